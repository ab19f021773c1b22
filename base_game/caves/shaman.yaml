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

# These warnings last two rounds: one in which the cells are marked, and one in which the hero can leave them.
effects:
  falling_rocks:
    name: Falling Rocks
    description: Step off the marks.
    sprite: falling_rock
    rounds: 2
    warning: true
    traits: { lands: { power: 1, sprite: rubble } }

  spirit_fire:
    name: Spirit Fire
    description: Step off the marks.
    sprite: flame
    rounds: 2
    warning: true
    traits: { lands: { power: 2, sound: fire } }
