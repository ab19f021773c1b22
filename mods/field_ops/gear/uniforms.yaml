# A uniform hides its wearer on the terrain that it is tagged with.
items:
  uniform_jungle:
    name: Leaf pattern
    description: In the jungle, enemies must come 2 cells closer to see you.
    sprite: uniform_jungle
    slot: uniform
    bound: true
    tags: [jungle]

  uniform_desert:
    name: Sand pattern
    description: In the desert, enemies must come 2 cells closer to see you.
    sprite: uniform_desert
    slot: uniform
    bound: true
    tags: [desert]

  uniform_tundra:
    name: Snow pattern
    description: On the tundra, enemies must come 2 cells closer to see you.
    sprite: uniform_tundra
    slot: uniform
    bound: true
    tags: [tundra]

  uniform_armour:
    name: Plate armour
    description: Takes 2 off every hit, but enemies see you from 1 cell further.
    sprite: uniform_armour
    slot: uniform
    bound: true
    tags: [bulky]
    stats: { armour: 2 }
