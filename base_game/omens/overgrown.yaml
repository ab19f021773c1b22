# Good for fire and for the wounded, and bad for whoever needs a clear shot. Burn the grass, or draw foes off it.
variants:
  overgrown:
    description: |-
      Risk: tall grass blocks the view. Foes standing in grass deal 1 more.
      Reward: it burns under them, and 2 Poultices lie about.
    sprite: omen_overgrown
    tags: [omen]
    # Small patches, so that a fire stops at the edge of one.
    steps:
      omen_grass: { patches: { terrain: tall_grass, percent: 30, size: 3 } }
    loot: { omen_poultice: 2 }
    traits:
      fiercer_foes: { bonus: 1, from: [tall_grass, trampled_grass] }
