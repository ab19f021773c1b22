# Good for frost and shove, and for whoever wants to make camp. Fire melts a place to stand.
variants:
  cold_snap:
    description: |-
      Risk: ice spreads. While you stand on it, a foe's blow chills you.
      Reward: yours chills foes on ice, and 2 Firewood lie about.
    sprite: omen_cold_snap
    tags: [omen]
    steps:
      omen_ice: { patches: { terrain: ice, percent: 45, size: 5 } }
    loot: { omen_firewood: 2 }
    script: omens/scripts/cold_snap.rhai
    params: { ground: icy, doses: 1 }
