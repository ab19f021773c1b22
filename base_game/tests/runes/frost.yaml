# With its sword the hero has 6 ATK, so ATK/4 and ATK/3 are 2, and ATK/2 is 3.
name: "Rime: each blow takes 1 DEF, and the third freezes for two turns"
map: |
  ####
  #@a#
  ####
legend: { a: goblin }
cast:
  a: { stats: { hp: 30, atk: 3, def: 1 } }
hero:
  stats: { hp: 30, atk: 5, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [rime_rune] }]
steps:
  - right
  - right
  - expect: { a: { hp: 19, strengths: { chilled: 2 } }, hero: { hp: 24 } }
  - right
  - wait
  - expect: { a: { hp: 12 }, hero: { hp: 24 } }
  - wait
  - expect: { hero: { hp: 21 } }
---
name: "Rime: a thawed foe cannot be frozen again at once"
map: |
  ####
  #@a#
  ####
legend: { a: goblin }
cast:
  a: { stats: { hp: 99, atk: 1, def: 0 } }
hero:
  stats: { hp: 30, atk: 5, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [rime_rune] }]
steps:
  - repeat: 8 right
  - expect: { hero: { hp: 24 } }
---
name: "Rime: a second copy adds no dose"
map: |
  ####
  #@a#
  ####
legend: { a: goblin }
cast:
  a: { stats: { hp: 30, atk: 3, def: 0 } }
hero:
  stats: { hp: 30, atk: 5, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [rime_rune] }, { id: hide_jerkin, affixes: [rime_rune] }]
steps:
  - right
  - expect: { a: { strengths: { chilled: 1 } } }
---
name: "Rime: chill spares the fire of the same blow"
map: |
  ####
  #@a#
  ####
legend: { a: goblin }
cast:
  a: { stats: { hp: 30, atk: 3, def: 0 } }
hero:
  stats: { hp: 30, atk: 5, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [ember_rune, rime_rune] }]
steps:
  - right
  - expect: { a: { effects: { alight: 2, chilled: 4 } } }
---
name: "Hoarfrost: a foe that hits three times freezes"
map: |
  ####
  #@a#
  ####
legend: { a: goblin }
cast:
  a: { stats: { hp: 30, atk: 3, def: 0 } }
hero:
  stats: { hp: 30, atk: 5, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [hoar_rune] }]
steps:
  - repeat: 3 wait
  - expect: { a: { effects: { frostbound: 1 } }, hero: { hp: 21 } }
  - wait
  - expect: { hero: { hp: 21 } }
---
name: "Icicle: a kill hurts and chills the nearest foe only"
map: |
  ########
  #@x..ab#
  ########
legend: { a: goblin, b: goblin, x: goblin }
cast:
  a: { stats: { hp: 30, atk: 3, def: 0 } }
  b: { stats: { hp: 30, atk: 3, def: 0 } }
  x: { stats: { hp: 1, atk: 3, def: 0 } }
hero:
  stats: { hp: 30, atk: 5, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [icicle_rune] }]
steps:
  - right
  - expect: { a: { hp: 28, strengths: { chilled: 1 } }, b: { hp: 30 }, animated: frost_dart }
---
name: "Shatter: the fifth blow freezes, and the next deals ATK/2 more"
map: |
  ####
  #@a#
  ####
legend: { a: goblin }
cast:
  a: { stats: { hp: 50, atk: 3, def: 0 } }
hero:
  stats: { hp: 30, atk: 5, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [shatter_rune] }]
steps:
  - repeat: 5 right
  - expect: { a: { hp: 20, effects: { frostbound: 1 } }, hero: { hp: 18 } }
  - right
  - expect: { a: { hp: 11 }, animated: ice_shatter }
---
name: "Ice Shell: stops a hit and chills its maker, and does so again after 30 rounds"
map: |
  ####
  #@a#
  ####
legend: { a: goblin }
cast:
  a: { stats: { hp: 30, atk: 1, def: 0 } }
hero:
  stats: { hp: 99, atk: 5, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [ice_shell_rune] }]
steps:
  - wait
  - expect: { hero: { hp: 99 }, a: { strengths: { chilled: 1 } }, animated: ice_shatter }
  - repeat: 29 wait
  - expect: { hero: { hp: 70 } }
  - wait
  - expect: { hero: { hp: 70 } }
---
name: "Midwinter: blows do not chill, but a step away does, and the second freezes"
map: |
  ######
  #..@a#
  ######
legend: { a: goblin }
cast:
  a: { stats: { hp: 30, atk: 3, def: 0 } }
hero:
  stats: { hp: 30, atk: 5, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [midwinter_rune] }]
steps:
  - right
  - expect: { a: { effects: { chilled: 0 } } }
  - left
  - expect: { a: { at: [3, 1], strengths: { chilled: 2 } } }
  - left
  - expect: { a: { at: [3, 1], effects: { frostbound: 1 } } }
---
name: "Midwinter: it freezes the water under the foe, and no other"
map: |
  ######
  #.@aw#
  ######
legend: { a: { actor: goblin, terrain: shallow_water }, w: { terrain: shallow_water } }
cast:
  a: { stats: { hp: 30, atk: 3, def: 0 } }
hero:
  stats: { hp: 30, atk: 5, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [midwinter_rune] }]
steps:
  - left
  - expect: { cell: [{ at: [3, 1], terrain: ice }, { at: [4, 1], terrain: shallow_water }] }
---
name: "Glacier: a foe slides down the lane, and into the chasm at its end"
map: |
  ########
  #@a..._#
  #......#
  ########
legend: { "_": { terrain: chasm }, a: goblin }
cast:
  a: { stats: { hp: 30, atk: 3, def: 0 } }
hero:
  stats: { hp: 30, atk: 5, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [glacier_rune] }]
steps:
  - refused: invoke glacier_lane 3 2
  - invoke glacier_lane 2 1
  - expect: { a: dead, cell: { at: [4, 1], terrain: ice } }
---
name: "Glacier: the lane hurts and freezes, but leaves other water alone"
map: |
  #######
  #@a...#
  #=#####
  #######
legend: { "=": { terrain: deep_water }, a: goblin }
cast:
  a: { stats: { hp: 30, atk: 3, def: 0 } }
hero:
  stats: { hp: 30, atk: 5, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [glacier_rune] }]
steps:
  - invoke glacier_lane 2 1
  - expect: { a: { hp: 28, at: [5, 1], effects: { frostbound: 1 } }, hero: { hp: 30 } }
  - expect: { cell: { at: [1, 2], terrain: deep_water } }
---
name: "Glacier: the lane bridges deep water"
map: |
  ########
  #@.==.a#
  ########
legend: { "=": { terrain: deep_water }, a: goblin }
cast:
  a: { stats: { hp: 30, atk: 3, def: 0 } }
hero:
  stats: { hp: 30, atk: 5, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [glacier_rune] }]
steps:
  - invoke glacier_lane 4 1
  - expect: { cell: [{ at: [3, 1], terrain: thin_ice }, { at: [4, 1], terrain: thin_ice }] }
---
name: "Rime: just after a freeze, chill stops short of the next"
map: |
  #####
  #a@b#
  #####
legend: { a: goblin, b: goblin }
cast:
  a: { stats: { hp: 30, atk: 3, def: 0 } }
  b: { stats: { hp: 30, atk: 3, def: 0 } }
hero:
  stats: { hp: 30, atk: 5, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [rime_rune] }]
steps:
  - repeat: 3 left
  - repeat: 3 right
  - expect: { b: { strengths: { chilled: 2 }, effects: { frostbound: 0 } } }
---
name: "Frost: Rime and Midwinter together freeze a foe with a blow and a step"
map: |
  #####
  #.@a#
  #####
legend: { a: goblin }
cast:
  a: { stats: { hp: 30, atk: 3, def: 0 } }
hero:
  stats: { hp: 30, atk: 5, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [rime_rune, midwinter_rune] }]
steps:
  - right
  - left
  - expect: { a: { hp: 24, effects: { frostbound: 1 } } }
