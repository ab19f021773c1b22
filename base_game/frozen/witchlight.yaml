# Light in the floor, by which the hero sees across open ground.
terrains:
  witchlight:
    name: Witchlight
    description: A flame that froze, and kept shining.
    sprite: witchlight
    glyph: "*"
    color: "#94f2f0"
    light: { color: "#70c8e8", radius: 4 }
    sound: step_ice

  snuffed_witchlight:
    name: Snuffed Light
    description: The Tyrant has put it out.
    sprite: snuffed_witchlight
    glyph: ","
    color: "#7a3bb3"
    sound: step_ice
