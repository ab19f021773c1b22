# The way to the Boiler Rooms, whose engines keep hell frozen.
systems:
  boilers_way:
    traits:
      base:side_way:
        level: boilers
        key: boilers_key
        key_in: base:labyrinth_7
        way_in: base:labyrinth_8
        locked: boilers_locked_hatch
        open: boilers_open_hatch
        prompt: boilers_way

items:
  boilers_key:
    name: Hatch Wheel
    description: Fits a hatch in the Halls of Rime.
    sprite: boilers_key
    glyph: "-"
    color: "#e84c40"
    pocket: true
    bound: true

props:
  boilers_locked_hatch:
    extends: base:locked_way
    name: Staff Hatch
    sprite: boilers_locked_hatch

  boilers_open_hatch:
    extends: base:open_way
    name: Open Hatch
    sprite: boilers_open_hatch

prompts:
  boilers_way:
    extends: base:side_way
    title: The Boiler Rooms
    text: Belts, hammers and steam keep hell frozen. Beat the Foreman for his watch, and a rune.
