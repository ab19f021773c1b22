# The rules of what the hero finds, besides the loot tables.
systems:
  # No second plain copy of a weapon, armour, amulet or magic item in one run.
  fresh_finds:
    script: items/fresh_finds.rhai
    params: { redraws: 4, gold: 5 }

  # One chest of the first labyrinth is sure to hold a magic item.
  first_magic:
    script: items/first_magic.rhai
    params: { level: labyrinth_1, from: chest, to: humming_casket }
    types: { level: level id, from: prop id, to: prop id }

props:
  humming_casket:
    name: Humming Casket
    description: Something magic wants to get out.
    sprite: humming_casket
    glyph: "="
    color: "#b967e6"
    solid: true
    traits:
      container: { table: cave_magic, opened: silent_casket, least_gold: 4, most_gold: 10 }

  silent_casket:
    name: Silent Casket
    sprite: silent_casket
    glyph: "_"
    color: "#77738a"
    solid: true
