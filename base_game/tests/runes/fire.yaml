# With its sword the hero has 6 ATK, so ATK/4 and ATK/3 are 2, and ATK/2 is 3.
name: "Ember: a blow burns its target for three rounds"
map: |
  ####
  #@a#
  ####
legend: { a: goblin }
cast:
  a: { stats: { hp: 30, atk: 3, def: 0 } }
hero:
  stats: { hp: 30, atk: 5, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [ember_rune] }]
steps:
  - right
  - expect: { a: { hp: 23, effects: { alight: 2 } }, animated: flame }
  - repeat: 3 wait
  - expect: { a: { hp: 21 } }
---
name: "Ember: a foe in water does not catch fire"
map: |
  ####
  #@W#
  ####
legend: { W: { actor: goblin, terrain: shallow_water } }
cast:
  W: { stats: { hp: 30, atk: 3, def: 0 } }
hero:
  stats: { hp: 30, atk: 5, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [ember_rune] }]
steps:
  - right
  - expect: { W: { hp: 24, effects: { alight: 0 } } }
---
name: "Ember: a foe lights the grass under it, and the player is told"
map: |
  ####
  #@a#
  ####
legend: { a: { actor: goblin, terrain: trampled_grass } }
cast:
  a: { stats: { hp: 30, atk: 3, def: 0 } }
hero:
  stats: { hp: 30, atk: 5, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [ember_rune] }]
steps:
  - right
  - expect: { said: Mind what you stand on, reacted: sparks_ignite }
---
name: "Ember: nothing is lit while the bearer stands in rot gas"
map: |
  ####
  #@a#
  ####
legend: { a: goblin }
cast:
  a: { stats: { hp: 30, atk: 3, def: 0 } }
hero:
  stats: { hp: 30, atk: 5, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [ember_rune] }]
fields: { rot_gas: [[1, 1, 100], [2, 1, 100]] }
steps:
  - right
  - expect: { a: { hp: 24 }, hero: { hp: 27 }, said: light nothing }
---
name: "Cinder: an attacker catches fire, and then deals 2 less"
map: |
  ####
  #@a#
  ####
legend: { a: goblin }
cast:
  a: { stats: { hp: 30, atk: 3, def: 0 } }
hero:
  stats: { hp: 30, atk: 5, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [cinder_rune] }]
steps:
  - wait
  - expect: { a: { hp: 29 }, hero: { hp: 27 } }
  - wait
  - expect: { a: { hp: 28 }, hero: { hp: 26 } }
---
name: "Cinder: a burning foe still deals 1"
map: |
  ####
  #@a#
  ####
legend: { a: goblin }
cast:
  a: { stats: { hp: 30, atk: 1, def: 0 } }
hero:
  stats: { hp: 30, atk: 5, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [cinder_rune] }]
steps:
  - repeat: 2 wait
  - expect: { hero: { hp: 28 } }
---
name: "Wildfire: a kill lights the foes within 2 steps, and no others"
map: |
  #######
  #@x.ab#
  #######
legend: { a: goblin, b: goblin, x: goblin }
cast:
  a: { stats: { hp: 30, atk: 3, def: 0 } }
  b: { stats: { hp: 30, atk: 3, def: 0 } }
  x: { stats: { hp: 1, atk: 3, def: 0 } }
hero:
  stats: { hp: 30, atk: 5, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [wildfire_rune] }]
steps:
  - right
  - expect: { x: dead, a: { hp: 29, effects: { alight: 2 } }, b: { hp: 30 } }
---
name: "Bellows: the third blow, shown beforehand, lights a fire of ATK/4"
map: |
  ####
  #@a#
  ####
legend: { a: goblin }
cast:
  a: { stats: { hp: 30, atk: 3, def: 0 } }
hero:
  stats: { hp: 30, atk: 5, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [bellows_rune] }]
steps:
  - repeat: 2 right
  - expect: { a: { hp: 18 }, hero: { effects: { bellows_ready: 999999 } } }
  - right
  - expect: { a: { hp: 10 }, hero: { effects: { bellows_ready: 0 } } }
---
name: "Bellows: its sign goes when its weapon does"
map: |
  ####
  #@a#
  ####
legend: { a: goblin }
cast:
  a: { stats: { hp: 30, atk: 3, def: 0 } }
hero:
  stats: { hp: 30, atk: 5, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [bellows_rune] }]
steps:
  - repeat: 2 right
  - unequip adventurer_sword
  - expect: { hero: { effects: { bellows_ready: 0 } } }
---
name: "Salamander: a step after a blow leaves a fire for the pursuer"
map: |
  ######
  #..@a#
  ######
legend: { a: goblin }
cast:
  a: { stats: { hp: 30, atk: 3, def: 0 } }
hero:
  stats: { hp: 30, atk: 5, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [salamander_rune] }]
steps:
  - right
  - left
  - expect: { a: { at: [3, 1], hp: 22, effects: { alight: 2 } } }
  - left
  - expect: { cell: { at: [2, 1], fields: { fire: 0 } } }
---
name: "Salamander: fire does not burn the bearer, and walking on after a kill lights none"
map: |
  #######
  #.@x#a#
  #.....#
  #######
legend: { a: goblin, x: goblin }
cast:
  a: { stats: { hp: 30, atk: 3, def: 0 } }
  x: { stats: { hp: 1, atk: 3, def: 0 } }
hero:
  stats: { hp: 30, atk: 5, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [salamander_rune] }]
fields: { fire: [[1, 1, 100]] }
steps:
  - right
  - left
  - expect: { hero: { hp: 30 }, cell: { at: [2, 1], fields: { fire: 0 } } }
---
name: "Comet: the third blow lights its target, and drops fire on the foe behind"
map: |
  ######
  #@ab.#
  ######
legend: { a: goblin, b: goblin }
cast:
  a: { stats: { hp: 30, atk: 3, def: 0 } }
  b: { stats: { hp: 30, atk: 3, def: 0 } }
hero:
  stats: { hp: 30, atk: 5, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [comet_rune] }]
steps:
  - repeat: 2 right
  - expect: { a: { hp: 18 }, b: { hp: 30 }, hero: { effects: { comet_ready: 999999 } } }
  - right
  - expect: { a: { at: [2, 1], hp: 11, effects: { alight: 2 } }, b: { hp: 24, effects: { alight: 2 } } }
  - expect: { cell: { at: [3, 1], fields: { fire: 65 } } }
---
name: "Comet: a foe with its back to a wall is still lit"
map: |
  ####
  #@a#
  ####
legend: { a: goblin }
cast:
  a: { stats: { hp: 30, atk: 3, def: 0 } }
hero:
  stats: { hp: 30, atk: 5, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [comet_rune] }]
steps:
  - repeat: 3 right
  - expect: { a: { hp: 11, effects: { alight: 2 } }, cell: { at: [3, 1], fields: { fire: 0 } } }
---
name: "Comet: no fire falls while the bearer stands on a rope bridge"
map: |
  ######
  #@=ab#
  ######
legend: { "=": { terrain: rope_bridge }, a: goblin, b: goblin }
cast:
  a: { stats: { hp: 30, atk: 3, def: 0 } }
  b: { stats: { hp: 30, atk: 3, def: 0 } }
hero:
  stats: { hp: 30, atk: 5, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [comet_rune] }]
steps:
  - right
  - repeat: 4 right
  - expect: { a: { hp: 6 }, b: { hp: 30 }, cell: { at: [4, 1], fields: { fire: 0 } } }
---
name: "Dragon: the breath burns a cone and its floor, and then must rest"
map: |
  #######
  #...b.#
  #@a...#
  #.....#
  #######
legend: { a: goblin, b: goblin }
cast:
  a: { stats: { hp: 30, atk: 3, def: 0 } }
  b: { stats: { hp: 30, atk: 3, def: 0 } }
hero:
  stats: { hp: 30, atk: 5, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [dragon_rune] }]
steps:
  - invoke dragon_breath 2 2
  - expect: { a: { hp: 25, effects: { alight: 2 } }, b: { effects: { alight: 2 } }, hero: { hp: 27 } }
  - expect: { cell: { at: [4, 3], fields: { fire: 65 } } }
  - refused: invoke dragon_breath 2 2
---
name: "Fire: Ember and Wildfire together blow up a foe that was lit and left"
map: |
  #####
  #a@x#
  #####
legend: { a: goblin, x: goblin }
cast:
  a: { stats: { hp: 30, atk: 3, def: 0 } }
  x: { stats: { hp: 1, atk: 3, def: 0 } }
hero:
  stats: { hp: 30, atk: 5, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [ember_rune, wildfire_rune] }]
steps:
  - left
  - expect: { a: { hp: 23 } }
  - right
  - expect: { x: dead, a: { hp: 20 } }
