# Good for the hungry, and for whoever has room to step aside. Bad for the poor.
variants:
  stampede:
    description: |-
      Risk: Tuskers replace some foes. They charge, and have no gold or gear.
      Reward: 2 Rations lie about. Tuskers may drop more.
    sprite: omen_stampede
    tags: [omen]
    spawns: { omen_tusker: 18 }
    loot: { omen_ration: 2 }

actors:
  omen_tusker:
    extends: cave_boar
    name: Tusker
    description: Dinner, if it misses.
    sprite: omen_tusker
    glyph: u
    stats: { hp: 5, mana: 0, atk: 2, def: 0, mag: 0, res: 0 }
    traits:
      drops: { table: omen_tusker_drops }
      stampedes: { power: 2 } # a herd marks several lanes at once
      grows_with_depth:
        stages:
          - { depth: 4, stats: { hp: 4, atk: 4, res: 1 } }
          - { depth: 7, stats: { hp: 5, atk: 4, def: 1, res: 1 } }

loot:
  omen_tusker_drops:
    items: { ration: 20, poultice: 15 }
    nothing: 65

traits:
  # For a creature that is met at any depth: it gains the `stats` of every stage whose `depth` the level has reached.
  grows_with_depth:
    script: omens/scripts/grows_with_depth.rhai
    params: { stages: [] }
    types: { stages: [{ depth: int, stats: { each stat: int } }] }
