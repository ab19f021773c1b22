# The scenery of the caves: fungus, crystals, and what the goblins have built.
props:
  # Levels lay the terrains of these two ids. The props are for the saves and mods that name them.
  tall_fungus:
    name: Tall Fungus
    description: Blocks the view until someone treads it down.
    sprite: tall_fungus
    glyph: "♣"
    opaque: true
    script: caves/scripts/tall_fungus.rhai

  trodden_fungus:
    name: Trodden Fungus
    description: It hides nothing now.
    sprite: trodden_fungus
    glyph: ","
    color: "#77738a"

  # These three block the way but not the view, so shots and spells cross them.
  cave_crystal:
    name: Crystal
    description: It blocks the way, but not a shot.
    sprite: cave_crystal
    glyph: "*"
    solid: true

  goblin_totem:
    name: Goblin Totem
    description: Meant to look like the shaman. It flatters him.
    sprite: goblin_totem
    glyph: "|"
    solid: true

  stew_pot:
    name: Stew Pot
    description: Something in it is still swimming.
    sprite: stew_pot
    glyph: "&"
    solid: true
