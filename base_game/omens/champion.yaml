# Good for the wounded, and for whoever has a trick saved up. Choose the ground before the fourth kill.
variants:
  champion:
    description: |-
      Risk: a foe with double health and +2 ATK hunts you after 4 kills.
      Reward: its death refills health and mana. An elixir lies about.
    sprite: omen_champion
    tags: [omen]
    loot: { elixirs: 1 }
    script: omens/scripts/champion.rhai
    params:
      effect: omen_champion
      health_percent: 100 # more
      kills: 4
      spared: [goblin, goblin_warrior, goblin_sorcerer] # unless there is nobody else
    types: { effect: effect id, spared: [actor id] }

effects:
  omen_champion:
    name: Champion
    description: Its death heals you.
    sprite: icon_omen_champion
    aura: "#ffc83d"
    rounds: 1000000
    sustained: true
    stats: { atk: 2 }
