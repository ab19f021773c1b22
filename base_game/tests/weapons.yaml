name: The spear has ATK 2, and strikes two cells away but not three
map: |
  ########
  #v..@.w#
  ########
legend: { v: goblin_warrior, w: goblin_warrior }
hero: { equip: [flint_spear] }
steps:
  - refused: attack 1 1
  - attack 6 1
  - expect: { w: { hp: 3 }, hero: { at: [4, 1] } }
---
name: The spear strikes neither past a creature nor round a corner
map: |
  #####
  #@gw#
  #.h##
  #####
legend: { g: goblin, w: goblin_warrior, h: goblin }
hero: { equip: [flint_spear] }
steps:
  - refused: attack 3 1
  - refused: attack 2 2
  - right
  - expect: { g: dead }
---
name: The dagger has ATK 2, and 2 more against the unhurt
map: |
  ####
  #@S#
  ####
legend: { S: goblin_shaman }
hero: { equip: [fang_dagger] }
steps:
  - right
  - expect: { S: { hp: 7 } }
  - right
  - expect: { S: { hp: 6 } }
---
name: The bow has ATK 2, and shoots four steps but not five
map: |
  ########
  #@....w#
  ########
legend: { w: goblin_warrior }
hero: { equip: [short_bow] }
steps:
  - refused: attack 6 1
  - wait
  - attack 5 1
  - expect: { w: { hp: 3 } }
---
name: The bow deals 1 less to an adjacent enemy
map: |
  ####
  #@w#
  ####
legend: { w: goblin_warrior }
hero: { equip: [short_bow], stats: { atk: 3 } }
steps:
  - right
  - expect: { w: { hp: 2 } }
---
name: The bow shoots off the straight line, but not through a wall
map: |
  #####
  #@#w#
  #...#
  #.g.#
  #####
legend: { w: goblin_warrior, g: goblin }
hero: { equip: [short_bow] }
steps:
  - refused: attack 3 1
  - attack 2 3
  - expect: { g: dead }
---
name: The cleaver has ATK 3, and hits every adjacent enemy once but none on a diagonal
map: |
  #####
  ##gh#
  #v@w#
  #####
legend: { g: goblin, h: goblin, v: goblin_warrior, w: goblin_warrior }
hero: { equip: [cleaver] }
steps:
  - right
  - expect: { w: { hp: 2 }, v: { hp: 2 }, g: dead, h: { hp: 3 } }
---
name: The maul has ATK 4, and knocks its target back a cell, which costs it its blow
map: |
  ######
  #@w..#
  ######
legend: { w: goblin_warrior }
hero: { equip: [stone_maul] }
steps:
  - right
  - expect: { w: { hp: 1, at: [2, 1] }, hero: { hp: 10 } }
---
name: The maul knocks nobody into a wall
map: |
  ####
  #@w#
  ####
legend: { w: goblin_warrior }
hero: { equip: [stone_maul] }
steps:
  - right
  - expect: { w: { hp: 1, at: [2, 1] }, hero: { hp: 9 } }
---
name: The maul knocks nobody into another creature
map: |
  ######
  #@wg.#
  ######
legend: { w: goblin_warrior, g: goblin }
hero: { equip: [stone_maul] }
steps:
  - right
  - expect: { w: { hp: 1, at: [2, 1] }, g: { hp: 3, at: [3, 1] }, hero: { hp: 9 } }
---
name: The maul can knock an enemy onto a trap
map: |
  #####
  #@wT#
  #####
legend: { w: goblin_warrior, T: { prop: spike_trap } }
hero: { equip: [stone_maul] }
steps:
  - right
  - expect: { w: dead, props: { spike_trap: 0 } }
---
name: A pike reaches any cell of a large enemy, and skewers whoever stands behind it
map: |
  #######
  #..T..#
  #@...g#
  #######
legend: { T: rime_tyrant, g: goblin }
hero: { equip: [icicle_pike], stats: { hp: 99 }, hp: 99 }
cast: { T: { stats: { def: 0, hp: 99 }, hp: 99 } }
steps:
  - attack 3 2
  - expect: { T: { hp: 92 }, g: dead }
