# The solid props of the catacombs: containers, a font and scenery.
props:
  reliquary:
    name: Reliquary
    description: Walk into it to open it.
    sprite: reliquary
    glyph: "="
    color: "#ffc83d"
    solid: true
    traits:
      container: { table: catacomb_chest, opened: open_reliquary, least_gold: 8, most_gold: 16 }

  open_reliquary:
    name: Empty Reliquary
    sprite: reliquary_open
    glyph: "_"
    color: "#77738a"
    solid: true

  sarcophagus:
    name: Sarcophagus
    description: Holds treasure, and a knight who wakes if robbed.
    sprite: sarcophagus
    glyph: "="
    color: "#ffc83d"
    solid: true
    script: catacombs/props/sarcophagus.rhai
    params: { sleeper: tomb_knight }
    types: { sleeper: actor id }
    traits:
      container: { table: catacomb_chest, opened: open_sarcophagus, least_gold: 15, most_gold: 25 }

  open_sarcophagus:
    name: Empty Sarcophagus
    sprite: sarcophagus_open
    glyph: "_"
    color: "#77738a"
    solid: true

  blessed_font:
    name: Blessed Font
    description: One drink heals 6. It keeps until you are hurt.
    sprite: blessed_font
    glyph: "{"
    solid: true
    script: catacombs/props/blessed_font.rhai
    params: { amount: 6, emptied: dry_font }
    types: { emptied: prop id }
    hints: { visit: 1 }

  dry_font:
    name: Dry Font
    sprite: blessed_font_dry
    glyph: "_"
    color: "#77738a"
    solid: true

  crypt_pillar:
    name: Pillar
    description: It blocks the way, and arrows.
    sprite: crypt_pillar
    glyph: "0"
    solid: true
    opaque: true

  burial_urn:
    name: Burial Urn
    description: Only ashes.
    sprite: burial_urn
    glyph: "&"
    solid: true

  headstone:
    name: Headstone
    description: The name has been scratched out.
    sprite: headstone
    glyph: "†"
    solid: true

  crypt_brazier:
    name: Ghostfire
    description: It burns cold.
    sprite: crypt_brazier
    glyph: "*"
    solid: true
