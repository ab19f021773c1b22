# Consumables. The affix that the last two scenarios roll depends on the seed and the weights.
name: Flash powder stuns the near foes for three turns
map: |
  #########
  #a@....b#
  #########
legend: { a: goblin, b: goblin }
hero: { equip: [flash_powder] }
cast: { a: { stats: { hp: 30 } }, b: { stats: { hp: 30 } } }
steps:
  - use flash_powder
  - repeat: 2 wait
  - expect: { hero: { hp: 10 }, b: { at: [4, 1] } }
  - wait
  - expect: { hero: { hp: 9 } }
---
name: Flash powder is kept when no foe is near
map: |
  #######
  #@...a#
  #######
legend: { a: goblin }
hero: { equip: [flash_powder] }
cast: { a: { stats: { hp: 30 } } }
steps:
  - refused: use flash_powder
---
name: The straw double takes four blows, however hard
map: |
  #####
  #@a.#
  #####
legend: { a: goblin }
hero: { equip: [straw_double] }
cast: { a: { stats: { hp: 30, atk: 6 } } }
steps:
  - use straw_double 3 1
  - repeat: 3 wait
  - expect: { hero: { hp: 10 }, actors: { straw_decoy: 0 } }
  - wait
  - expect: { hero: { hp: 5 } }
---
name: The cobweb ball spreads webs, and holds a foe for four turns
map: |
  #######
  #@...a#
  #######
legend: { a: goblin }
hero: { equip: [cobweb_ball] }
cast: { a: { stats: { hp: 30 } } }
steps:
  - use cobweb_ball 5 1
  - repeat: 3 wait
  - expect: { a: { at: [5, 1] }, cell: { at: [4, 1], terrain: web } }
  - wait
  - expect: { a: { at: [4, 1] } }
---
name: Font water hurts only the undead
map: |
  #####
  #z@a#
  #####
legend: { a: goblin, z: zombie }
hero: { equip: [font_water], stats: { hp: 30 } }
cast: { z: { stats: { hp: 30 } }, a: { stats: { hp: 30 } } }
steps:
  - use font_water 2 1
  - expect: { z: { hp: 27 }, a: { hp: 30 } }
---
name: The pepper sets a cone alight
map: |
  #####
  #..a#
  #@..#
  #..b#
  #####
legend: { a: goblin, b: goblin }
hero: { equip: [dragon_pepper] }
cast: { a: { stats: { hp: 30 } }, b: { stats: { hp: 30 } } }
steps:
  - use dragon_pepper 2 2
  - expect: { a: { effects: { alight: 2 } }, b: { effects: { alight: 2 } }, hero: { effects: { alight: 0 } } }
---
name: Smelling salts end ailments, and are kept when there are none
map: |
  ####
  #@.#
  ####
hero: { equip: [{ id: smelling_salts, count: 2 }], effects: { poisoned: 5, snared: 5 } }
steps:
  - use smelling_salts
  - right
  - expect: { hero: { hp: 10, at: [2, 1] } }
  - refused: use smelling_salts
---
name: The cordial gives two actions a round, and does not stack
map: |
  ##########
  #@.......#
  ##########
hero: { equip: [{ id: hare_cordial, count: 2 }] }
steps:
  - use hare_cordial
  - refused: use hare_cordial
  - repeat: 4 right
  - expect: { turn: 2 }
  - repeat: 2 right
  - expect: { hero: { speed: 100 } }
---
name: The whetstone swaps the weapon's affix for another
map: |
  ####
  #@.#
  ####
hero: { equip: [{ id: adventurer_sword, affixes: [sly] }], items: { fey_whetstone: 1 } }
steps:
  - use fey_whetstone
  - expect: { hero: { gear: { id: adventurer_sword, affixes: [wintry] } } }
---
name: The polish needs armour, and swaps its affix for one without a price
map: |
  ####
  #@.#
  ####
hero: { gear: [{ id: hide_jerkin, affixes: [spiteful] }], items: { saints_polish: 1 } }
steps:
  - refused: use saints_polish
  - equip hide_jerkin
  - use saints_polish
  - expect: { hero: { gear: { id: hide_jerkin, affixes: [nimble] } } }
