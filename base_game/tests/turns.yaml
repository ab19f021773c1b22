name: A step in any of the four directions moves one cell and takes one turn
map: |
  ####
  #@.#
  #..#
  ####
steps:
  - right
  - expect: { turn: 1, hero: { at: [2, 1] } }
  - down
  - expect: { turn: 2, hero: { at: [2, 2] } }
  - left
  - expect: { turn: 3, hero: { at: [1, 2] } }
  - up
  - expect: { turn: 4, hero: { at: [1, 1] } }
---
name: Attacking, waiting, using, equipping and opening each give the enemy one action
map: |
  #####
  #C@w#
  #####
legend: { C: { prop: chest }, w: goblin_warrior }
hero: { items: { hide_jerkin: 1 } }
steps:
  - right
  - expect: { turn: 1, hero: { hp: 9 } }
  - wait
  - expect: { turn: 2, hero: { hp: 8 } }
  - equip hide_jerkin
  - expect: { turn: 3, hero: { hp: 7 } }
  - use poultice
  - expect: { turn: 4, hero: { hp: 9 } }
  - left
  - expect: { turn: 5, hero: { hp: 8 } }
---
name: A refused action says why and gives the enemy no turn
map: |
  #######
  #@g..h#
  #######
legend: { g: goblin, h: goblin }
hero: { mana: 2, equip: [spark_wand] }
steps:
  - refused: up
  - expect: { said: blocked }
  - refused: use spark_wand 2 1
  - expect: { said: needs 3 mana }
  - refused: attack 5 1
  - expect: { said: out of range }
  - refused: use blast_bomb 2 1
  - expect: { said: You have no Blast Bomb }
  - expect: { turn: 0, hero: { hp: 10, mana: 2 }, h: { at: [5, 1] } }
---
name: The hero acts before the enemies, so one that is slain does not strike back
map: |
  ####
  #@g#
  ####
legend: { g: goblin }
hero: { stats: { atk: 2 } }
steps:
  - right
  - expect: { g: dead, hero: { hp: 10, at: [1, 1] } }
---
name: An enemy moves or attacks in a round, never both
map: |
  #####
  #@.g#
  #####
legend: { g: goblin }
steps:
  - wait
  - expect: { g: { at: [2, 1] }, hero: { hp: 10 } }
  - wait
  - expect: { g: { at: [2, 1] }, hero: { hp: 9 } }
---
name: No blow is struck diagonally, by either side
map: |
  ####
  #@.#
  ##g#
  ####
legend: { g: goblin }
steps:
  - refused: attack 2 2
  - wait
  - expect: { g: { at: [2, 1], hp: 3 }, hero: { hp: 10 } }
