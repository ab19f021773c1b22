items:
  spark_wand:
    name: Spark Wand
    description: Reaches any enemy that you see within 5 steps.
    sprite: spark_wand
    slot: quick
    target: enemy
    range: 5
    traits: { spell: { power: 2, cost: 3 } }

  ward_stone:
    name: Ward Stone
    description: For 3 mana, absorbs 2 of all damage for 4 rounds.
    sprite: ward_stone
    slot: quick
    traits: { grants: { effect: warded, cost: 3 } }
