# Good for summoning, and for whoever presses forward. Bad for bows and doorways.
variants:
  lost_souls:
    description: |-
      Risk: every 3rd foe slain leaves a soul, which rises in 3 turns to fight.
      Reward: step on it first, and it is your ally for 20 turns.
    sprite: omen_lost_souls
    tags: [omen]
    script: omens/scripts/lost_souls.rhai
    params: { effect: omen_soul, every: 3, health_percent: 50 }
    types: { effect: effect id }

effects:
  omen_soul:
    name: Stirring Soul
    description: Step on it, or it rises against you.
    sprite: omen_soul
    sound: shadow_wail
    rounds: 4 # the round of the death, and three in which to reach it
    script: omens/scripts/soul.rhai
    params: { actor: omen_ghost, serves_for: 20 }
    types: { actor: actor id }

actors:
  # It takes the ATK of the one who died, and a share of the health, where those are more than its own.
  omen_ghost:
    extends: enemy
    name: Lost Soul
    description: Easily led.
    sprite: omen_ghost
    glyph: "'"
    color: "#94f2f0"
    sounds: { death: smoke }
    stats: { hp: 2, atk: 2 }
    traits: { sure_footed: {} }
