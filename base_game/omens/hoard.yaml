# Good for the poor, and for whoever likes a crowd. The gold cannot be left until it is safe.
variants:
  hoard:
    description: |-
      Risk: a hoard wakes 3 foes when taken, and sinks when the last foe dies.
      Reward: 3 hoards on your map, each of 4 gold per depth.
    sprite: omen_hoard
    tags: [omen]
    props: { omen_hoard: 3 }
    script: omens/scripts/hoard.rhai
    params: { prop: omen_hoard }
    types: { prop: prop id }

props:
  omen_hoard:
    name: Hoard
    description: Walk into it to take it. The noise wakes 3 foes.
    sprite: omen_hoard_heap
    glyph: "$"
    color: "#fff09a"
    solid: true
    hints: { visit: 1 }
    script: omens/scripts/hoard_heap.rhai
    params: { gold_per_depth: 4, wakes: 3 }
