# Good for storm and frost, and bad for fire. Fight from the bank.
variants:
  flooded:
    description: |-
      Risk: water covers much of the floor. Waders have 1 less DEF.
      Reward: foes wade too, and 3 Storm Flasks lie about.
    sprite: omen_flooded
    tags: [omen]
    steps:
      omen_flood: { patches: { terrain: omen_floodwater, percent: 50, size: 5 } }
    loot: { omen_storm_flask: 3 }

terrains:
  omen_floodwater:
    extends: shallow_water
    name: Floodwater
    description: Waders have 1 less DEF. It carries lightning.
    sprite: omen_floodwater
    edges: omen_floodwater_edges
    color: "#4faa98"
    traits: { affects_stander: { effect: omen_wading } }

effects:
  omen_wading:
    name: Wading
    description: 1 less DEF.
    sprite: icon_omen_wading
    rounds: 2
    sustained: true
    stats: { def: -1 }
