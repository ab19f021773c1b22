# Run with `delvers test mods/drowned_works`. Lines of `---` divide scenarios.
name: A soldier strikes four times, runs down for two turns of double damage, and starts again
map: |
  ####
  #@s#
  ####
legend: { s: soldier }
hero: { stats: { hp: 15, atk: 9, def: 10 } } # with the sword, a blow takes 4; the soldier's takes 2
steps:
  - repeat: 4 wait
  - expect: { hero: { hp: 7 } }
  - wait
  - expect: { said: runs down, hero: { hp: 7 } }
  - repeat: 2 right
  - expect: { s: { hp: 8 }, hero: { hp: 7 } }
  - right
  - expect: { s: { hp: 4 }, hero: { hp: 5 } }
---
name: An eel soaks the floor under the hero, and shocks one who stays
map: |
  #######
  #.@.e.#
  #######
legend: { e: eel }
steps:
  - wait
  - expect: { said: charges the water, cell: { at: [2, 1], prop: floodwater, effects: { live_water: 1 } } }
  - wait
  - expect: { hero: { hp: 6 } }
---
name: The shock runs through the pool, spares the dry step, and catches the eel's own crew
map: |
  ########
  #.@~~~e#
  ###c####
  ########
legend: { e: eel, c: crab, "~": { prop: floodwater } }
steps:
  - wait
  - expect: { cell: [{ at: [5, 1], effects: { live_water: 1 } }, { at: [1, 1], prop: none }] }
  - left
  - expect: { hero: { hp: 10 }, e: { hp: 18 }, c: { hp: 10 } }
---
name: An eel does not spark at a hero who has nowhere to step
map: |
  ####
  #@e#
  ####
legend: { e: eel }
hero: { stats: { def: 11 } }
steps:
  - wait
  - expect: { hero: { hp: 9 }, props: { floodwater: 0 } }
---
name: A diver's anchor drags in a hero who stays in line
map: |
  #######
  #.....#
  #@...d#
  #######
legend: { d: diver }
hero: { stats: { hp: 15, def: 11 } }
steps:
  - wait
  - expect: { cell: { at: [1, 2], effects: { anchor_line: 1 } } }
  - wait
  - expect: { hero: { at: [4, 2], hp: 12 } }
---
name: A crab mends a soldier
map: |
  ######
  #@s.c#
  ######
legend: { s: soldier, c: crab }
hero: { stats: { atk: 15, def: 13 } } # a blow takes 10
steps:
  - right
  - expect: { s: { hp: 22 }, c: { mana: 4 } }
---
name: A steam vent scalds once, and hides its surroundings
map: |
  #####
  #@v.#
  #####
legend: { v: { prop: steam_vent } }
steps:
  - right
  - expect: { hero: { hp: 7 }, props: { steam_vent: 0 }, cell: { at: [3, 1], effects: { steam_cloud: 2 } } }
