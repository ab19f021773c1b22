# The Necromancer's lairs. He can come within reach of every cell in them.
rooms:
  # His second phase floods the middle and draws him back to it. The jars are for then, from the dry walk.
  necromancer_baptistry:
    map: |
      ##......##
      #........#
      ..J....J..
      ...d..d...
      ..........
      ..........
      ...d..d...
      ..J....J..
      #........#
      ##..ss..##
    legend:
      J: { prop: storm_jar }
      d: { terrain: crypt_drain }
      s: { terrain: plague_seal }

  # He burns on the holy ground until he defiles it, and the censers hallow it again. The bowls are for the gas.
  necromancer_choir:
    map: |
      ##.......##
      #....B....#
      .hh.....hh.
      .hhs....hh.
      .C.......C.
      .hh....shh.
      .hh.....hh.
      #....B....#
      ##.......##
    legend:
      h: { terrain: holy_ground }
      s: { terrain: plague_seal }
      C: { prop: standing_censer }
      B: { prop: fire_bowl }

terrains:
  crypt_drain:
    name: Drain
    description: It gurgles. It could easily back up.
    sprite: crypt_drain
    glyph: "o"
    color: "#4f9ac8"

  plague_seal:
    name: Plague Seal
    description: It holds back rot gas, so far.
    sprite: plague_seal
    glyph: "o"
    color: "#a8b048"

props:
  storm_jar:
    name: Storm Jar
    description: Walk into it to loose lightning ahead. Keep dry.
    sprite: storm_jar
    glyph: "!"
    color: "#c8b8ff"
    solid: true
    traits: { looses_lightning: { leaves: broken_storm_jar } }

  broken_storm_jar:
    name: Broken Jar
    sprite: broken_storm_jar
    glyph: ","
    color: "#77738a"

  standing_censer:
    name: Censer
    description: Walk into it to spill holy mist ahead.
    sprite: standing_censer
    glyph: "!"
    color: "#ffe8a0"
    solid: true
    traits: { spills: { field: holy_mist, amount: 40, length: 3, leaves: tipped_censer } }

  tipped_censer:
    name: Tipped Censer
    sprite: tipped_censer
    glyph: ","
    color: "#77738a"

traits:
  looses_lightning:
    script: catacombs/props/looses_lightning.rhai
    params: { leaves: , damage: 4, length: 6 }
    ids: { leaves: props }
