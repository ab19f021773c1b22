# The magic items of every region. They cost mana, and are never used up.
items:
  spark_wand:
    name: Spark Wand
    description: Reaches any enemy that you see within 5 steps.
    sprite: spark_wand
    glyph: "/"
    sound: bolt
    slot: quick
    tags: [magic]
    target: enemy
    range: 5
    strikes: shock
    traits: { spell: { power: 2, cost: 3 } }

  ward_stone:
    name: Ward Stone
    description: For 3 mana, absorbs 2 of all damage for 4 rounds.
    sprite: ward_stone
    glyph: "/"
    sound: ward
    slot: quick
    tags: [magic]
    hints: { guard: 2 }
    traits: { grants: { effect: warded, cost: 3 } }

  wraith_horn:
    name: Wraith Horn
    description: It knows one note.
    sprite: wraith_horn
    glyph: "/"
    sound: shadow_wail
    slot: quick
    tags: [magic]
    target: enemy
    range: 5
    traits: { spell_line: { power: 5, cost: 3 } }

  leech_skull:
    name: Leech Skull
    description: A messy eater, but it shares.
    sprite: leech_skull
    glyph: "/"
    sound: bolt
    slot: quick
    tags: [magic]
    target: enemy
    range: 5
    traits: { spell_drain: { power: 3, cost: 4 } }

  pyre_orb:
    name: Pyre Orb
    description: Stand well back.
    sprite: pyre_orb
    glyph: "/"
    sound: fire
    slot: quick
    tags: [magic]
    target: cell
    range: 5
    strikes: flame
    traits: { spell_area: { power: 4, cost: 4 } }

  thunder_drum:
    name: Thunder Drum
    description: It clears any dance floor.
    sprite: thunder_drum
    glyph: "/"
    sound: lightning
    slot: quick
    tags: [magic]
    traits: { spell_nova: { power: 4, cost: 3 } }

  storm_fork:
    name: Storm Fork
    description: Serves three.
    sprite: storm_fork
    glyph: "/"
    sound: lightning
    slot: quick
    tags: [magic]
    target: enemy
    range: 5
    strikes: shock
    traits: { spell_chain: { power: 7, cost: 4, leaps: 2 } }

  winter_sceptre:
    name: Winter Sceptre
    description: Two turns of peace and quiet.
    sprite: winter_sceptre
    glyph: "/"
    sound: frost
    slot: quick
    tags: [magic]
    target: enemy
    range: 5
    strikes: frost
    traits: { spell_freeze: { power: 6, cost: 4 } }

  comet_tome:
    name: Comet Tome
    description: The ending comes out of nowhere.
    sprite: comet_tome
    glyph: "?"
    sound: blast
    slot: quick
    tags: [magic]
    target: cell
    range: 5
    strikes: blast
    traits: { spell_area: { power: 11, cost: 7, sprite: blast } }

  knuckle_beads:
    name: Knuckle Beads
    description: Old hands at this.
    sprite: knuckle_beads
    glyph: "/"
    sound: ward
    slot: quick
    tags: [magic]
    traits: { spell_shield: { cost: 4 } }

  ghost_candle:
    name: Ghost Candle
    description: Halves all damage. You are only half there.
    sprite: ghost_candle
    glyph: "/"
    sound: ward
    slot: quick
    tags: [magic]
    traits: { spell_ward: { effect: half_ghost, rounds: 2, cost: 4 } }

  spite_mirror:
    name: Spite Mirror
    description: Absorbs spells, and replies with 3 damage.
    sprite: spite_mirror
    glyph: "/"
    sound: ward
    slot: quick
    tags: [magic]
    hints: { guard: 1 } # no help against blows
    traits: { spell_ward: { effect: mirrored, rounds: 3, cost: 3 } }

  tinder_pipe:
    name: Tinder Pipe
    description: Bad for other people's health.
    sprite: tinder_pipe
    glyph: "/"
    slot: quick
    tags: [magic]
    sound: fire
    target: enemy
    range: 4
    strikes: flame
    hints: { damage: 2 }
    traits: { spell: { power: 0, cost: 3, sprite: flame }, also_kindles: {} }

  hail_pebble:
    name: Hail Pebble
    description: A very small winter.
    sprite: hail_pebble
    glyph: "/"
    slot: quick
    tags: [magic]
    sound: frost
    target: enemy
    range: 5
    strikes: frost
    traits: { spell: { power: 1, cost: 2, sprite: frost_dart }, also_frosts: {} }

  imp_bellows:
    name: Imp Bellows
    description: The imp is paid by the puff.
    sprite: imp_bellows
    glyph: "/"
    slot: quick
    tags: [magic]
    sound: smoke
    target: enemy
    range: 3
    traits: { spell: { power: 1, cost: 3, sprite: dust_puff }, also_shoves: { amount: 2 } }
