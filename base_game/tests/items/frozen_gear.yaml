# A low or negative stat on the hero lets a goblin last long enough, or hit hard enough, to show an ability.
name: The pike strikes two cells away, and the enemy behind
map: |
  ######
  #@.ab#
  ######
legend: { a: goblin_warrior, b: goblin_warrior }
hero: { equip: [icicle_pike], stats: { atk: -2 } }
steps:
  - attack 3 1
  - expect: { a: { hp: 2 }, b: { hp: 2 } }
---
name: The harpoon drags a far foe in, and it loses that turn
map: |
  #######
  #@...w#
  #######
legend: { w: goblin_warrior }
hero: { equip: [devil_harpoon], stats: { atk: -5 } }
steps:
  - attack 5 1
  - expect: { w: { hp: 4, at: [2, 1] }, hero: { hp: 10 } }
  - right
  - expect: { w: { hp: 3 }, hero: { hp: 9 } }
---
name: The rime bow rests five turns after a far shot
map: |
  ##########
  #@...w...#
  ##########
legend: { w: goblin_warrior }
hero: { equip: [rime_bow], stats: { atk: -4 } }
cast: { w: { stats: { hp: 30 }, effects: { icelocked: 9 } } }
steps:
  - attack 5 1
  - expect: { hero: { effects: { recovering: 5 } } }
  - repeat: 4 wait
  - refused: attack 5 1
  - wait
  - attack 5 1
  - expect: { w: { hp: 28 } }
---
name: The rime bow's fifth hit freezes its target
map: |
  ####
  #@w#
  ####
legend: { w: goblin_warrior }
hero: { equip: [rime_bow] }
cast: { w: { stats: { hp: 30 } } }
steps:
  - repeat: 4 right
  - expect: { w: { effects: { icelocked: 0 } } }
  - right
  - expect: { w: { effects: { icelocked: 1 } } }
---
name: The axe deals 3 more from half health down
map: |
  ####
  #a@#
  #.b#
  ####
legend: { a: goblin_warrior, b: goblin_warrior }
hero: { equip: [brimstone_axe], stats: { atk: -6 }, hp: 7 }
steps:
  - left
  - expect: { a: { hp: 4 }, hero: { hp: 5 } }
  - down
  - expect: { b: { hp: 1 } }
---
name: The hammer throws a foe two cells, and deals 3 more against a wall
map: |
  ########
  #a@b...#
  ########
legend: { a: goblin_warrior, b: goblin_warrior }
hero: { equip: [glacier_hammer], stats: { atk: -5 } }
steps:
  - right
  - expect: { b: { hp: 4, at: [4, 1] } }
  - left
  - expect: { a: { hp: 1 } }
---
name: The aurora staff adds half of MAG, its own included
map: |
  ####
  #@w#
  ####
legend: { w: goblin_warrior }
hero: { equip: [aurora_staff], stats: { atk: -4, mag: 2 } }
steps:
  - right
  - expect: { w: { hp: 2 } }
---
name: The yeti coat makes a poultice heal 5
map: |
  ####
  #@.#
  ####
hero: { equip: [yeti_coat], hp: 2 }
steps:
  - use poultice
  - expect: { hero: { hp: 7 } }
---
name: The mirror mail deals 3 to a caster
map: |
  ######
  #@..s#
  ######
legend: { s: goblin_sorcerer }
hero: { equip: [mirror_mail] }
steps:
  - wait
  - expect: { s: { hp: 1 }, hero: { hp: 8 } }
---
name: The cuirass shoves away whoever strikes it
map: |
  #####
  #@w.#
  #####
legend: { w: goblin_warrior }
hero: { equip: [horned_cuirass] }
steps:
  - wait
  - expect: { w: { at: [3, 1] }, hero: { hp: 9 } }
---
name: The ember heart burns the foes beside a kill, and not the hero
map: |
  ######
  #@gab#
  ######
legend: { a: goblin_warrior, b: goblin_warrior, g: goblin }
hero: { equip: [ember_heart], stats: { atk: 2 } }
steps:
  - right
  - expect: { g: dead, a: { hp: 1 }, b: { hp: 5 }, hero: { hp: 10 } }
---
name: The owl charm lights 7 cells, and not 8
map: |
  ############
  #@.........#
  ############
hero: { equip: [snow_owl_charm] }
steps:
  - wait
  - expect: { cell: [{ at: [8, 1], visible: true }, { at: [9, 1], visible: false }] }
---
name: The hourglass holds a blow to 4
map: |
  ####
  #@w#
  ####
legend: { w: goblin_warrior }
hero: { equip: [frozen_hourglass], stats: { def: -6 } }
steps:
  - wait
  - expect: { hero: { hp: 6 } }
