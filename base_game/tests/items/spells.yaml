# A low or negative stat on the hero lets a goblin last long enough, or hit hard enough, to show an ability.
name: The horn hits every foe in a straight line, and is refused off it
map: |
  ######
  #@.ab#
  #..c.#
  ######
legend: { a: goblin_warrior, b: goblin_warrior, c: goblin_warrior }
hero: { equip: [wraith_horn], stats: { mag: -2 } }
steps:
  - refused: use wraith_horn 3 2
  - expect: { said: straight line }
  - use wraith_horn 3 1
  - expect: { a: { hp: 2 }, b: { hp: 2 }, c: { hp: 5 } }
  - expect: { hero: { mana: 7 } }
---
name: The skull heals half of the health that it takes
map: |
  ######
  #@..w#
  ######
legend: { w: goblin_warrior }
hero: { equip: [leech_skull], stats: { mag: 9 }, hp: 3 }
steps:
  - use leech_skull 4 1
  - expect: { w: dead, hero: { hp: 5, mana: 6 } }
---
name: The orb burns everyone in 3 by 3, the hero too
map: |
  #######
  #@.abc#
  #######
legend: { a: goblin_warrior, b: goblin_warrior, c: goblin_warrior }
hero: { equip: [pyre_orb], stats: { mag: 0 } }
steps:
  - use pyre_orb 3 1
  - expect: { a: { hp: 1 }, b: { hp: 1 }, c: { hp: 5 }, hero: { hp: 10 } }
  - use pyre_orb 2 1
  - expect: { a: dead, b: dead, hero: { hp: 7, mana: 2 } }
---
name: The drum needs a foe close by, hurts it and throws it two cells
map: |
  ########
  #@.w...#
  ########
legend: { w: goblin_warrior }
hero: { equip: [thunder_drum], stats: { mag: 0 } }
steps:
  - refused: use thunder_drum
  - wait
  - use thunder_drum
  - expect: { w: { hp: 1, at: [3, 1] }, hero: { hp: 10, mana: 7 } }
---
name: The fork leaps twice, to the nearest foe each time
map: |
  ###########
  #@.a.b..cd#
  ###########
legend: { a: goblin_warrior, b: goblin_warrior, c: goblin_warrior, d: goblin_warrior }
hero: { equip: [storm_fork], stats: { mag: -3 } }
steps:
  - use storm_fork 3 1
  - expect: { a: { hp: 1 }, b: { hp: 1 }, c: { hp: 1 }, d: { hp: 5 } }
  - expect: { hero: { mana: 6 } }
---
name: The fork leaps no further than 3 steps
map: |
  #########
  #@.a...b#
  #########
legend: { a: goblin_warrior, b: goblin_warrior }
hero: { equip: [storm_fork] }
steps:
  - use storm_fork 3 1
  - expect: { a: dead, b: { hp: 5 } }
---
name: The sceptre freezes for two turns, and cannot keep a foe frozen
map: |
  ####
  #@w#
  ####
legend: { w: goblin_warrior }
hero: { equip: [winter_sceptre], stats: { mag: -5, mana: 20 } }
steps:
  - use winter_sceptre 2 1
  - use winter_sceptre 2 1
  - expect: { w: { hp: 3 }, hero: { hp: 10 } }
  - use winter_sceptre 2 1
  - expect: { hero: { hp: 9 } }
  - wait
  - expect: { hero: { hp: 8 } }
  - use winter_sceptre 2 1
  - expect: { w: { hp: 1 }, hero: { hp: 8, mana: 4 } }
---
name: The tome deals MAG plus 11 in 3 by 3, for 7 mana
map: |
  #######
  #@..ab#
  #######
legend: { a: goblin_warrior, b: goblin_warrior }
hero: { equip: [comet_tome], stats: { mag: -7 } }
steps:
  - use comet_tome 4 1
  - expect: { a: { hp: 1 }, b: { hp: 1 } }
  - expect: { hero: { mana: 3 } }
  - refused: use comet_tome 4 1
---
name: The beads stop three hits at MAG 4
map: |
  ####
  #@w#
  ####
legend: { w: goblin_warrior }
hero: { equip: [knuckle_beads], stats: { mag: 4, def: -2 } }
steps:
  - use knuckle_beads
  - wait
  - wait
  - expect: { hero: { hp: 10, mana: 6 } }
  - wait
  - expect: { hero: { hp: 6 } }
---
name: The candle halves damage for MAG plus 2 rounds
map: |
  ####
  #@w#
  ####
legend: { w: goblin_warrior }
hero: { equip: [ghost_candle], stats: { def: -1 } }
steps:
  - use ghost_candle
  - wait
  - wait
  - expect: { hero: { hp: 7, mana: 6 } }
  - wait
  - expect: { hero: { hp: 4 } }
---
name: The mirror absorbs a spell and hurts its caster, but stops no blow
map: |
  ######
  #w@.s#
  ######
legend: { s: goblin_sorcerer, w: goblin_warrior }
hero: { equip: [spite_mirror] }
steps:
  - use spite_mirror
  - expect: { s: { hp: 1 }, hero: { hp: 9, mana: 7, effects: { mirrored: 3 } } }
