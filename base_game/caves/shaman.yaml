actors:
  goblin_shaman:
    extends: goblin
    name: Goblin Shaman
    description: Backs off as he chants, and howls for kin when hurt.
    sprite: goblin_shaman
    glyph: G
    music: shaman
    sounds: { wake: boss_roar, death: boss_death }
    tags: [goblin, boss]
    stats: { hp: 10, mana: 10, atk: 3, def: 2, mag: 3, res: 2 }
    behaviour: caves/scripts/shaman.rhai
    params: { kin: goblin, kin_count: 2, calls_kin_in: war_cry, fearless_in: inferno }
    types: { kin: actor id }
    traits:
      boss: {}
      leaves: { item: candle_crook } # so that a hero who chose MAG never enters the catacombs without a staff
      totem_bound: {}
      breaks_jars: { in_phase: war_cry }
      kindles_oil: { in_phase: inferno, mark: kindling_oil }
    phases:
      chant:
        name: Chanting
        at_percent: 100
        traits:
          announces: { effect: falling_rocks, shape: line, radius: 2, cost: 2, message: The roof cracks! Step aside! }
      war_cry:
        name: Calling his kin
        at_percent: 70
        message: The shaman howls for his kin!
        traits:
          announces: { effect: falling_rocks, shape: line, radius: 2, cost: 2, message: The roof cracks! Step aside! }
      inferno:
        name: Ablaze with rage
        at_percent: 40
        message: His mask splits, and fire pours out!
        traits:
          announces: { effect: spirit_fire, shape: square, cooldown: 1, cost: 2, message: Fire gathers! Get clear! }
          wades_in_fire: {}

# These warnings last two rounds: one in which the cells are marked, and one in which the hero can leave them.
effects:
  falling_rocks:
    name: Falling Rocks
    description: Step off the marks.
    sprite: falling_rock
    rounds: 2
    warning: true
    traits:
      lands: { power: 1, sprite: rubble }
      leaves_rubble: {}

  spirit_fire:
    name: Spirit Fire
    description: Step off the marks.
    sprite: flame
    rounds: 2
    warning: true
    strikes: flame
    traits: { lands: { power: 2, sound: fire } }

  kindling_oil:
    name: Smoking Oil
    description: It will burn. Get off the oil.
    sprite: mark_flame
    rounds: 4 # three turns, since it takes three steps to leave the middle of a jar's pool
    warning: true
    strikes: flame

# The first three traits work on a lair's totems, jars and oil, and do nothing in a plain room.
traits:
  # Each phase uses up a totem. With `most` at 3, no blow can carry the shaman past a phase while one stands.
  totem_bound:
    description: Totems shield him.
    script: caves/scripts/totem_bound.rhai
    params: { totem: spirit_totem, leaves: toppled_totem, most: 3, mana: 4, sprite: spirit_wisp }
    ids: { totem: props, leaves: props, sprite: sprites }

  breaks_jars:
    script: caves/scripts/breaks_jars.rhai
    params: { in_phase: , jar: oil_jar }
    ids: { jar: props }

  kindles_oil:
    script: caves/scripts/kindles_oil.rhai
    params: { in_phase: , mark: }
    ids: { mark: effects }

  wades_in_fire:
    description: Fireproof.
    script: caves/scripts/shrugs_off.rhai
    params: { kind: burn }

  # For an effect on a line of cells.
  leaves_rubble:
    script: caves/scripts/leaves_rubble.rhai
    params: { terrain: scree, prop: stalagmite }
    ids: { terrain: terrains, prop: props }
