# What is drawn depends on the seed, so a change to the loot tables may call for other seeds here.
name: A casket gives a magic item
map: |
  ####
  #@C#
  ####
legend: { C: { prop: humming_casket } }
steps:
  - right
  - expect: { hero: { items: { ward_stone: 1 } }, cell: { at: [2, 1], prop: silent_casket } }
---
name: The same casket gives another magic item to a hero who has that one
map: |
  ####
  #@C#
  ####
legend: { C: { prop: humming_casket } }
hero: { equip: [ward_stone] }
steps:
  - right
  - expect: { hero: { items: { ward_stone: 1, hail_pebble: 1 } } }
---
name: What the hero has dropped is not found again
map: |
  #####
  #.@C#
  #####
legend: { C: { prop: humming_casket } }
hero: { items: { ward_stone: 1 } }
steps:
  - drop ward_stone
  - right
  - expect: { hero: { items: { ward_stone: 0, hail_pebble: 1 } } }
---
name: A hero who has them all finds gold instead
map: |
  ####
  #@C#
  ####
legend: { C: { prop: humming_casket } }
hero: { items: { spark_wand: 1, ward_stone: 1, tinder_pipe: 1, hail_pebble: 1, imp_bellows: 1 } }
steps:
  - right
  - expect: { hero: { items: { ward_stone: 1, gold: 12 } } }
---
name: A kill drops another weapon for a hero who has had that one
seed: 54
remember: { run: { gear_had: [base:fang_dagger] } }
map: |
  ######
  #@a+b#
  ######
legend: { a: goblin, b: goblin }
cast: { a: { stats: { hp: 3 } }, b: { stats: { hp: 30 } } }
steps:
  - repeat: 2 right
  - expect: { cell: { at: [2, 1], items: { fang_dagger: 0, flint_spear: 1 } } }
---
name: A dropped weapon may have an affix, and is then no second copy
seed: 30
remember: { run: { gear_had: [base:rootwood_staff] } }
map: |
  ######
  #@a+b#
  ######
legend: { a: goblin, b: goblin }
cast: { a: { stats: { hp: 3 } }, b: { stats: { hp: 30 } } }
steps:
  - repeat: 3 right
  - expect: { hero: { gear: { id: rootwood_staff, affixes: [brutish] } } }
---
name: The first labyrinth has one casket, on seed 0
level: labyrinth_1
seed: 0
steps:
  - expect: { props: { humming_casket: 1 } }
---
name: The first labyrinth has one casket, on seed 1
level: labyrinth_1
seed: 1
steps:
  - expect: { props: { humming_casket: 1 } }
---
name: The first labyrinth has one casket, on seed 2
level: labyrinth_1
seed: 2
steps:
  - expect: { props: { humming_casket: 1 } }
---
name: The second labyrinth has no casket
level: labyrinth_2
steps:
  - expect: { props: { humming_casket: 0 } }
---
name: The casket takes the place of the nearest chest that can be reached
level: labyrinth_1
map: |
  #########
  #CI@...C#
  ###....C#
  #########
legend: { "I": { terrain: portcullis }, C: { prop: chest } }
steps:
  - expect: { props: { chest: 2 }, cell: { at: [7, 1], prop: humming_casket } }
