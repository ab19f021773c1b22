# What the kinds of elite are made of. The traits are for effects.
traits:
  elite_blazes:
    script: elites/scripts/blazes.rhai
    params: { fire: 70 } # burns for two rounds on bare floor

  elite_rimes:
    script: elites/scripts/rimes.rhai
    params: { doses: 1, terrain: ice }
    ids: { terrain: terrains }

  elite_discharges:
    script: elites/scripts/discharges.rhai
    params: { effect: elite_discharge, radius: 1, through_water: 4 }
    ids: { effect: effects }

  elite_rushes:
    script: elites/scripts/rushes.rhai

  elite_leeches:
    script: elites/scripts/leeches.rhai
    params: { percent: 25, times: 4 } # of its health for each blow; `times` is a limit, so that it can always be killed

  elite_blocks:
    script: elites/scripts/blocks.rhai
    params: { effect: shield_lowered, rounds: 6 }
    ids: { effect: effects }

  elite_rallies:
    script: elites/scripts/rallies.rhai
    params: { effect: elite_rallied, steps: 3, percent: 34 } # of the bearer's own ATK, and at least 1
    ids: { effect: effects }

  elite_fumes:
    script: elites/scripts/fumes.rhai
    params: { field: poison_gas, amount: 50 }
    ids: { field: fields }

  # For a warning effect, listed after `lands_heavily`.
  elite_lands_shoving:
    script: elites/scripts/lands_shoving.rhai
    params: { cells: 2 }

abilities:
  elite_haymaker:
    name: Haymaker
    description: Marks three cells, then strikes and shoves.
    sprite: mark_heavy_blow
    target: enemy
    range: 1
    cooldown: 2
    script: elites/scripts/haymaker.rhai
    params: { effect: elite_haymaker }
    types: { effect: effect id }

effects:
  elite_haymaker:
    extends: heavy_blow
    name: Haymaker
    description: It shoves 2 cells. Step off the marks.
    traits: { lands_heavily: { power: 2 }, elite_lands_shoving: {} }

  # It does not strike the ground, since lightning that ran on through water would hurt beyond the marks.
  elite_discharge:
    name: Discharge
    description: 4 damage. Step off the marks.
    sprite: mark_elite_discharge
    rounds: 2
    warning: true
    traits: { lands: { power: 4, sprite: lightning_arc, sound: lightning } }

  elite_rallied:
    name: Rallied
    description: More ATK and MAG.
    sprite: icon_elite_rallied
    rounds: 2
    sustained: true
    stats: { atk: 1, mag: 1 }
