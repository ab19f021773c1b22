name: A demon marks its lane, then charges a hero who stays in it
map: |
  #######
  #.@..d#
  #.#####
  #######
legend: { d: demon }
cast: { d: { stats: { hp: 15, atk: 8, def: 2, res: 2 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - left
  - expect: { d: { at: [5, 1] }, said: lowers its horns }
  - expect: { cell: [{ at: [4, 1], effects: { demon_charge: 1 } }, { at: [1, 1], effects: { demon_charge: 1 } }, { at: [1, 2], effects: { demon_charge: 0 } }] }
  - wait
  - expect: { d: { at: [2, 1] }, hero: { hp: 14 } }
---
name: A dodged demon runs past and loses a turn
map: |
  #######
  #.@..d#
  ##.####
  #######
legend: { d: demon }
cast: { d: { stats: { hp: 15, atk: 8, def: 2, res: 2 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - wait
  - down
  - expect: { d: { at: [1, 1] }, hero: { hp: 20 }, said: skids }
  - wait
  - expect: { d: { at: [1, 1] } }
  - wait
  - expect: { d: { at: [2, 1] } }
---
name: A demon does not charge a hero with nowhere to step
map: |
  #######
  #@...d#
  #######
legend: { d: demon }
cast: { d: { stats: { hp: 15, atk: 8, def: 2, res: 2 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - wait
  - expect: { d: { at: [4, 1] } }
  - expect: { cell: [{ at: [1, 1], effects: { demon_charge: 0 } }] }
---
name: A frost rune stops a charge
map: |
  #######
  #@.r.d#
  #.#####
  #######
legend: { d: demon, r: { prop: frost_rune } }
cast: { d: { stats: { hp: 15, atk: 8, def: 2, res: 2 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - wait
  - wait
  - expect: { d: { at: [3, 1], effects: { frostbound: 1 } }, hero: { hp: 20 } }
---
name: A chain demon drags in a hero who stays in the lane
map: |
  #######
  #@...c#
  #.#####
  #######
legend: { c: chain_demon }
cast: { c: { stats: { hp: 16, atk: 8, def: 3, res: 2 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - wait
  - expect: { said: whirls its hook }
  - wait
  - expect: { hero: { at: [4, 1], hp: 16 }, c: { at: [5, 1] } }
---
name: One step aside escapes the hook
map: |
  #######
  #@...c#
  #.#####
  #######
legend: { c: chain_demon }
cast: { c: { stats: { hp: 16, atk: 8, def: 3, res: 2 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - wait
  - down
  - expect: { hero: { at: [1, 2], hp: 20 } }
---
name: A sleet imp casts from afar
map: |
  #######
  #@...i#
  #######
legend: { i: sleet_imp }
cast: { i: { stats: { hp: 12, mana: 6, atk: 6, def: 1, mag: 4, res: 4 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - wait
  - expect: { hero: { hp: 18 }, i: { at: [5, 1], mana: 4 } }
---
name: A hurt imp blinks away, but only once
map: |
  ##########
  #@i......#
  ##########
legend: { i: sleet_imp }
cast: { i: { stats: { hp: 12, mana: 6, atk: 6, def: 1, mag: 4, res: 4 } } }
hero: { hp: 20, stats: { hp: 20, atk: 1, def: 5, res: 3 } }
steps:
  - right
  - expect: { i: { at: [4, 1] } }
  - right
  - right
  - right
  - expect: { i: { at: [4, 1] }, hero: { at: [3, 1] } }
---
name: A demon that charges over cracked ice drowns
map: |
  #######
  #@.%.d#
  #.#####
  #######
legend: { d: demon, "%": { terrain: cracked_ice } }
cast: { d: { stats: { hp: 15, atk: 8, def: 2 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - wait
  - down
  - expect: { d: dead, hero: { hp: 20 } }
---
name: The hero freezes a bridge, and melts it under a demon
map: |
  ########
  #@.wwwd#
  ########
legend: { d: demon, "w": { terrain: deep_water } }
cast: { d: { stats: { hp: 15, atk: 8, def: 2 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 }, equip: [frost_flask, fire_flask] }
steps:
  - use frost_flask 4 1
  - expect: { cell: { at: [4, 1], terrain: thin_ice } }
  - wait
  - expect: { d: { at: [5, 1] } }
  - use fire_flask 5 1
  - expect: { d: dead, hero: { hp: 20 } }
---
name: A sleet imp freezes the water that it flies over
map: |
  ##########
  #@.....wi#
  ##########
legend: { i: sleet_imp, "w": { terrain: deep_water } }
cast: { i: { stats: { mana: 0 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - wait
  - expect: { i: { at: [7, 1] }, cell: { at: [7, 1], terrain: thin_ice } }
