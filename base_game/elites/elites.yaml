# An elite is an ordinary enemy with one lasting effect from kinds.yaml.
traits:
  # For levels: on the first visit, `count` of the sleeping enemies become elites, each of another kind if possible.
  elites:
    script: elites/scripts/promotes.rhai
    params:
      count: 1
      kinds: {} # the weight of each effect
      spared: [goblin, goblin_warrior, goblin_sorcerer] # never elites, like anything with the tag `boss`
      # A creature with the tag does much the same by nature, or could not use the trick, so it never gets that kind.
      unless_tagged:
        elite_blazing: fiery
        elite_rimed: chilling
        elite_charged: bursting
        elite_hulking: heavy_handed
        elite_swift: oddly_paced
        elite_leeching: self_healing
        elite_shielded: blocking
        elite_rallying: rallying
        elite_barbed: thorny
        elite_fuming: gassy
      # What an elite drops, on top of its usual loot.
      table: cave_chest
      least_gold: 6
      most_gold: 10
    ids: { table: loot }
    types:
      kinds: { each effect id: int }
      spared: [actor id]
      unless_tagged: { each effect id: string }

  # For effects: the bearer is an elite, and gains `health_percent` of its health, and at least `least_health`.
  elite:
    script: elites/scripts/elite.rhai
    params: { health_percent: 50, least_health: 2 }

patch:
  # The later labyrinths of each region extend these. Labyrinth 1 has no elites.
  levels:
    labyrinth_2:
      traits:
        elites:
          count: 1
          kinds:
            elite_blazing: 2
            elite_charged: 3
            elite_hulking: 3
            elite_swift: 3
            elite_leeching: 2
            elite_shielded: 2
            elite_rallying: 3
    labyrinth_4:
      traits:
        elites:
          count: 2
          table: catacomb_chest
          least_gold: 12
          most_gold: 18
          kinds:
            elite_blazing: 2
            elite_rimed: 2
            elite_charged: 3
            elite_hulking: 2
            elite_swift: 2
            elite_leeching: 3
            elite_shielded: 2
            elite_rallying: 2
            elite_barbed: 2
            elite_fuming: 3
    labyrinth_7:
      traits:
        elites:
          count: 3
          table: frozen_chest
          least_gold: 20
          most_gold: 30
          kinds:
            elite_blazing: 3
            elite_rimed: 3
            elite_charged: 2
            elite_hulking: 3
            elite_swift: 2
            elite_leeching: 2
            elite_shielded: 2
            elite_rallying: 2
            elite_barbed: 2
            elite_fuming: 1
