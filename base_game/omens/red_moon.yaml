# Good for whoever has no poultices, or finishes foes from afar. Bad for slow fire and for wounding a crowd.
variants:
  red_moon:
    description: |-
      Risk: foes rage at half health or less, with +2 ATK and MAG.
      Reward: each foe that dies raging heals you by 1.
    sprite: omen_red_moon
    tags: [omen]
    script: omens/scripts/red_moon.rhai
    params: { effect: omen_raging, at_percent: 50, heals: 1 }
    types: { effect: effect id }

effects:
  omen_raging:
    name: Raging
    sprite: icon_omen_raging
    aura: "#e84c40"
    rounds: 1000000
    sustained: true
    stats: { atk: 2, mag: 2 }
