# What grows or has been spilt on the floor. Fire runs through all that is `flammable`, and leaves ash.
terrains:
  tall_grass:
    name: Tall Grass
    description: Blocks the view until trampled. It burns well.
    sprite: tall_grass
    glyph: '"'
    color: "#6fae4a"
    sound: step_grass
    tags: [flammable, grassy]
    opaque: true
  trampled_grass:
    name: Trampled Grass
    description: It hides nothing now, but still burns.
    sprite: trampled_grass
    glyph: "'"
    color: "#7c8a48"
    sound: step_grass
    tags: [flammable]
  tall_fungus:
    name: Tall Fungus
    description: Blocks the view until someone treads it down.
    sprite: tall_fungus
    glyph: "♣"
    color: "#b08ac8"
    tags: [fungal]
    opaque: true
  trodden_fungus:
    name: Trodden Fungus
    description: It hides nothing now.
    sprite: trodden_fungus
    glyph: ","
    color: "#77738a"
  glow_moss:
    name: Glow Moss
    description: Shows who is near it, even from afar.
    sprite: glow_moss
    glyph: ":"
    color: "#58d8b0"
    light: { color: "#40e0b0", radius: 1 }
    tags: [mossy]
  web:
    name: Web
    description: Holds the first to walk into it. It burns.
    sprite: web
    glyph: "#"
    color: "#c8c8d8"
    tags: [flammable, sticky]
    avoid: true
  oil:
    name: Oil
    description: One spark, and the whole pool goes up.
    sprite: oil
    edges: oil_edges
    glyph: "≈"
    color: "#8a6a9a"
    sound: step_mud
    tags: [flammable, oily]
  ash:
    name: Ash
    description: Nothing is left to burn.
    sprite: ash
    edges: ash_edges
    glyph: ","
    color: "#77738a"
