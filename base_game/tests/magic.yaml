name: A spark costs 3 mana and deals MAG plus 2, less the target's RES
map: |
  ######
  #@..S#
  ######
legend: { S: goblin_shaman }
hero: { equip: [spark_wand], stats: { mag: 2, atk: 9 } }
steps:
  - use spark_wand 4 1
  - expect: { S: { hp: 8 }, hero: { mana: 7, items: { spark_wand: 1 } } }
---
name: A spark ignores DEF
map: |
  ######
  #@..w#
  ######
legend: { w: goblin_warrior }
hero: { equip: [spark_wand] }
steps:
  - use spark_wand 4 1
  - expect: { w: { hp: 2 } }
---
name: A spark deals at least 1
map: |
  ######
  #@..S#
  ######
legend: { S: goblin_shaman }
hero: { equip: [spark_wand], stats: { mag: 0 } }
steps:
  - use spark_wand 4 1
  - expect: { S: { hp: 9 } }
---
name: A spark reaches 5 steps, and not a lit enemy at 6
map: |
  ########
  #@....g#
  #.....h#
  ########
legend: { g: goblin, h: goblin }
hero: { equip: [spark_wand] }
steps:
  - expect: { cell: { at: [6, 2], visible: true } }
  - refused: use spark_wand 6 2
  - use spark_wand 6 1
  - expect: { g: dead }
---
name: A spark needs an enemy in sight
map: |
  #####
  #@#g#
  #...#
  #####
legend: { g: goblin }
hero: { equip: [spark_wand] }
steps:
  - refused: use spark_wand 3 1
  - expect: { said: out of sight }
  - refused: use spark_wand 1 2
  - refused: use spark_wand 1 1
  - refused: use spark_wand
---
name: The last mana can be spent, but no more
map: |
  ######
  #@..w#
  ######
legend: { w: goblin_warrior }
hero: { mana: 3, equip: [spark_wand, ward_stone] }
steps:
  - use spark_wand 4 1
  - expect: { hero: { mana: 0 } }
  - refused: use spark_wand 3 1
  - refused: use ward_stone
---
name: Magic items work only from a quick slot
map: |
  #####
  #@.g#
  #####
legend: { g: goblin }
hero: { items: { spark_wand: 1, ward_stone: 1 } }
steps:
  - refused: use spark_wand 3 1
  - refused: use ward_stone
  - expect: { said: not equipped }
---
name: A ward costs 3 mana, and absorbs 2 of each blow for four rounds
map: |
  ####
  #@S#
  ####
legend: { S: goblin_shaman }
hero: { equip: [ward_stone], stats: { def: 0 } }
steps:
  - use ward_stone
  - expect: { hero: { hp: 9, mana: 7 } }
  - wait
  - wait
  - wait
  - expect: { hero: { hp: 6 } }
  - wait
  - expect: { hero: { hp: 3 } }
---
name: A ward can absorb a blow whole, and never heals
map: |
  ####
  #@g#
  ####
legend: { g: goblin }
hero: { hp: 5, equip: [ward_stone] }
steps:
  - use ward_stone
  - expect: { hero: { hp: 5 } }
---
name: A ward absorbs spells and blasts too
map: |
  #######
  #@...s#
  #######
legend: { s: goblin_sorcerer }
hero: { equip: [ward_stone, blast_bomb] }
steps:
  - use ward_stone
  - expect: { hero: { hp: 10 }, s: { mana: 3 } }
  - use blast_bomb 2 1
  - expect: { hero: { hp: 9 } }
