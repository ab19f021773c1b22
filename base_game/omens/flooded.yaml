variants:
  flooded:
    tags: [omen]
    description: "Risk: the water carries lightning. Reward: flasks have washed up."
    steps:
      omen_flood: { patches: { terrain: shallow_water, percent: 35, size: 6 } }
    loot: { flasks: 3 }
  hoard:
    tags: [omen]
    description: "Risk: traps. Reward: two more chests."
    props: { chest: 2, spike_trap: 4 }
