name: The four goblins have their fixed stats and carry no weapon
map: |
  ########
  #@+gwsS#
  ########
legend: { g: goblin, w: goblin_warrior, s: goblin_sorcerer, S: goblin_shaman }
steps:
  - expect: { g: { stats: { hp: 3, mana: 0, atk: 1, def: 0, mag: 0, res: 0 }, equipped: { weapon: none } } }
  - expect: { w: { stats: { hp: 5, mana: 0, atk: 2, def: 1, mag: 0, res: 0 }, equipped: { weapon: none } } }
  - expect: { s: { stats: { hp: 4, mana: 5, atk: 1, def: 1, mag: 2, res: 1 }, equipped: { weapon: none } } }
  - expect: { S: { stats: { hp: 10, mana: 10, atk: 3, def: 2, mag: 3, res: 2 }, equipped: { weapon: none } } }
---
name: A new hero beats a goblin in two blows, for 1 health
map: |
  ####
  #@g#
  ####
legend: { g: goblin }
steps:
  - right
  - expect: { g: { hp: 1 } }
  - right
  - expect: { g: dead, hero: { hp: 9 } }
---
name: A new hero beats a warrior in five blows, for 4 health
map: |
  ####
  #@w#
  ####
legend: { w: goblin_warrior }
steps:
  - right
  - right
  - right
  - right
  - expect: { w: { hp: 1 } }
  - right
  - expect: { w: dead, hero: { hp: 6 } }
---
name: A sorcerer pays for two bolts, and then fights hand to hand
map: |
  #####
  #@.s#
  #####
legend: { s: goblin_sorcerer }
steps:
  - wait
  - expect: { hero: { hp: 8 }, s: { mana: 3, at: [3, 1] } }
  - wait
  - expect: { hero: { hp: 6 }, s: { mana: 1, at: [3, 1] } }
  - wait
  - expect: { hero: { hp: 6 }, s: { at: [2, 1] } }
  - wait
  - expect: { hero: { hp: 5 }, s: { mana: 1 } }
---
name: A sorcerer comes within 5 steps before it casts
map: |
  #########
  #@.....s#
  #########
legend: { s: goblin_sorcerer }
steps:
  - wait
  - expect: { hero: { hp: 10 }, s: { at: [6, 1], mana: 5 } }
  - wait
  - expect: { hero: { hp: 8 }, s: { at: [6, 1] } }
---
name: A sorcerer's range is counted in steps, not as light is
map: |
  ######
  #@...#
  #....#
  #....#
  #...s#
  ######
legend: { s: goblin_sorcerer }
steps:
  - wait
  - expect: { hero: { hp: 10 }, s: { mana: 5 } }
  - wait
  - expect: { hero: { hp: 8 } }
---
name: A sorcerer cannot cast through a wall
map: |
  #####
  #@#s#
  #.#.#
  #...#
  #####
legend: { s: goblin_sorcerer }
steps:
  - wait
  - expect: { hero: { hp: 10 }, s: { mana: 5, at: [3, 2] } }
---
name: A sorcerer with mana casts even when adjacent
map: |
  ####
  #@s#
  ####
legend: { s: goblin_sorcerer }
steps:
  - wait
  - expect: { hero: { hp: 8 }, s: { mana: 3 } }
