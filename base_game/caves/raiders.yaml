# The goblins who will not queue up at a doorway.
actors:
  goblin_lobber:
    extends: goblin
    name: Goblin Lobber
    description: Three pots of oil, and no lids.
    sprite: goblin_lobber
    glyph: p
    stats: { hp: 2, mana: 3, atk: 1, def: 0, mag: 1, res: 0 } # its mana counts its pots
    escort: { goblin: 1 }
    traits:
      lobs_pots: { effect: falling_pot }

  goblin_drummer:
    extends: goblin
    name: Goblin Drummer
    description: Knows one tune. Everyone comes.
    sprite: goblin_drummer
    glyph: d
    stats: { hp: 2, mana: 0, atk: 1, def: 0, mag: 0, res: 0 }
    escort: { goblin: 1 }
    traits:
      drums_up: { minion: roused_goblin }

  # Only drummers bring it, so it drops nothing.
  roused_goblin:
    extends: goblin
    name: Roused Goblin
    description: Was asleep. Blames you.
    sprite: roused_goblin
    glyph: z
    stats: { hp: 2, mana: 0, atk: 2, def: 0, mag: 0, res: 0 }
    traits: { $replace: {} }

  goblin_sneak:
    extends: goblin
    name: Goblin Sneak
    description: Has never used a front door.
    sprite: goblin_sneak
    glyph: k
    stats: { hp: 3, mana: 0, atk: 2, def: 0, mag: 0, res: 0 }
    escort: { goblin: 1 }
    traits:
      sneaks_round: {}
      gangs_up: { bonus: 2 }

  goblin_firebug:
    extends: goblin
    name: Goblin Firebug
    description: Misses its eyebrows.
    sprite: goblin_firebug
    glyph: f
    stats: { hp: 3, mana: 3, atk: 2, def: 0, mag: 1, res: 0 } # its mana counts its torches
    escort: { goblin_lobber: 1 } # who brings the oil
    traits:
      throws_torches: { effect: falling_torch }

effects:
  falling_pot:
    name: Falling Pot
    description: It hurts, and spills oil. Step away.
    sprite: mark_oil_pot
    rounds: 2
    warning: true
    traits:
      lands: { power: 2, sprite: pot_shards, sound: pot_smash }
      splashes_oil: {}

  falling_torch:
    name: Falling Torch
    description: It lights whatever burns. Get clear.
    sprite: mark_flame
    rounds: 2
    warning: true
    strikes: flame
    traits: { lands: { power: 2, sprite: flame, sound: ignite } }

traits:
  lobs_pots:
    description: Lobs pots at where you stand.
    script: caves/scripts/lobs_pots.rhai
    needs: { mana: cost }
    params: { effect: , range: 4, cost: 1, cooldown: 2, sprite: flying_pot }
    ids: { effect: effects, sprite: sprites }

  throws_torches:
    description: Lights grass, oil and kegs by you.
    script: caves/scripts/throws_torches.rhai
    needs: { mana: cost }
    params: { effect: , range: 5, cost: 1, cooldown: 2, sprite: flying_torch }
    ids: { effect: effects, sprite: sprites }

  # `beats` is the turns of drumming for each minion, and `earshot` is in steps on foot.
  drums_up:
    description: Drums up {times} more unless reached.
    script: caves/scripts/drums_up.rhai
    params: { minion: , times: 2, beats: 4, earshot: 9, sound: war_drum }
    ids: { minion: actors, sound: sounds }

  # `longest` is the most steps that a way round may take, and `pace` is the steps in a turn.
  sneaks_round:
    description: Runs round behind you in a passage.
    script: caves/scripts/sneaks_round.rhai
    params: { longest: 36, pace: 3, tries: 2 }

  # For an effect on cells.
  splashes_oil:
    script: caves/scripts/splashes_oil.rhai
    params: { steps: 1 }

sounds:
  war_drum:
    step: 70
    vary: 40
    volume: 75
    layers:
      skin: { notes: "D2!:2 A2 A2 D2!:3", instrument: sfx_thud }
      stick: { notes: "D4:2 A4 A4 D4:3", instrument: sfx_knock, volume: 35 }

  pot_smash:
    step: 35
    vary: 120
    volume: 65
    layers:
      crack: { notes: "X:2 x", instrument: sfx_crack }
      shards: { notes: ". B5 F5 . G#5", instrument: sfx_knock, volume: 60 }
      oil: { notes: ".:3 E3:2 C3:2", instrument: sfx_bubble, volume: 70 }
