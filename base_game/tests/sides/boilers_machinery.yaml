name: A belt carries the hero who waits, and not the hero who walks, even against it
map: |
  ########
  #@eeee.#
  ########
legend: { e: { terrain: boiler_belt_east } }
steps:
  - right
  - expect: { hero: { at: [2, 1] } }
  - wait
  - expect: { hero: { at: [3, 1] } }
  - wait
  - expect: { hero: { at: [4, 1] } }
  - left
  - expect: { hero: { at: [3, 1] } }
---
name: Two who fight on a belt ride it together
map: |
  #########
  #@egeee.#
  #########
legend: { e: { terrain: boiler_belt_east }, g: { actor: goblin, terrain: boiler_belt_east } }
hero: { hp: 30, stats: { hp: 30, atk: 5, def: 5, res: 2 } }
cast: { g: { stats: { hp: 30, atk: 1 } } }
steps:
  - right
  - expect: { hero: { at: [2, 1] }, g: { at: [4, 1] } }
  - wait
  - expect: { hero: { at: [2, 1] }, g: { at: [3, 1] } }
  - right
  - expect: { hero: { at: [3, 1] }, g: { at: [4, 1] } }
---
name: A drawn ring gets its directions, and the lever turns it about, corners and all
level: boilers
map: |
  ######
  #Rb==#
  #@=.=#
  #.===#
  #+####
  #...x#
  ######
legend:
  R: { prop: boiler_reverser }
  b: { terrain: boiler_belt_head }
  "=": { terrain: boiler_belt_tail }
  x: goblin
steps:
  - right
  - repeat: 2 wait
  - expect: { hero: { at: [3, 3] } }
  - repeat: 6 wait
  - expect: { hero: { at: [2, 2] } }
  - left
  - up
  - right
  - repeat: 2 wait
  - expect: { hero: { at: [3, 1] } }
  - repeat: 6 wait
  - expect: { hero: { at: [2, 2] } }
---
name: A hammer rises, is marked, and falls on the beat
level: boilers
map: |
  #######
  #@A.|x#
  #######
legend: { A: { terrain: boiler_anvil }, "|": { terrain: portcullis }, x: goblin }
hero: { hp: 30, stats: { hp: 30, atk: 5, def: 5, res: 2 } }
steps:
  - right
  - wait
  - wait
  - expect: { cell: { at: [2, 1], effects: { boiler_hammer_rises: 1 } } }
  - wait
  - expect: { cell: { at: [2, 1], effects: { boiler_hammer_falls: 1 } }, hero: { hp: 30 } }
  - wait
  - expect: { hero: { hp: 26 } }
  - repeat: 3 wait
  - left
  - expect: { hero: { hp: 26 } }
---
name: The hammers rest while no enemy is awake
level: boilers
map: |
  #######
  #@..+x#
  #######
legend: { "@": { terrain: boiler_anvil }, x: goblin }
hero: { hp: 30, stats: { hp: 30 } }
steps:
  - repeat: 9 wait
  - expect: { hero: { hp: 30 } }
---
name: A hammer deals triple to clockwork
level: boilers
map: |
  #####
  #.@w#
  #####
legend: { w: { actor: windup_imp, terrain: boiler_anvil } }
hero: { hp: 30, stats: { hp: 30, atk: 5, def: 5, res: 2 } }
cast: { w: { stats: { hp: 20, atk: 0 } } }
steps:
  - repeat: 5 wait
  - expect: { w: { hp: 8 } }
---
name: A hammer spares a hero who cannot step off
level: boilers
map: |
  ####
  #@g#
  ####
legend: { "@": { terrain: boiler_anvil }, g: goblin }
hero: { hp: 30, stats: { hp: 30, atk: 5, def: 5, res: 2 } }
cast: { g: { stats: { hp: 20, atk: 1 } } }
steps:
  - repeat: 5 wait
  - expect: { hero: { hp: 25 } }
---
name: A hammer spares the hero's only way out of other harm
level: boilers
map: |
  #######
  #A.A@g#
  #######
legend: { A: { terrain: boiler_anvil }, "@": { terrain: boiler_firebox }, g: goblin }
hero: { hp: 30, stats: { hp: 30, def: 5 } }
steps:
  - repeat: 4 wait
  - expect: { cell: { at: [1, 1], effects: { boiler_hammer_falls: 1 } } }
  - expect: { cell: { at: [3, 1], effects: { boiler_hammer_falls: 0 } } }
---
name: A valve vents steam, which scalds and melts ice
map: |
  ########
  #@V.i..#
  ########
legend: { V: { prop: boiler_valve }, i: { terrain: ice } }
hero: { hp: 30, stats: { hp: 30, atk: 5, def: 5, res: 2 } }
steps:
  - right
  - expect: { reacted: boiler_scald_melts_ice }
  - expect: { cell: { at: [4, 1], terrain: shallow_water } }
  - right
  - right
  - expect: { hero: { hp: 28 } }
---
name: Frost turns steam to ice, and leaves a belt a belt
map: |
  #######
  #@..e.#
  #######
legend: { e: { terrain: boiler_belt_east } }
fields: { boiler_scald: [[3, 1, 90], [4, 1, 90]], frost: [[3, 1, 60]] }
steps:
  - wait
  - expect: { reacted: boiler_scald_freezes }
  - expect: { cell: [{ at: [3, 1], terrain: ice }, { at: [4, 1], terrain: boiler_belt_east }] }
  - expect: { cell: { at: [4, 1], fields: { boiler_scald: 0 } } }
---
name: A belt feeds the firebox
map: |
  ######
  #@eF.#
  ######
legend: { e: { terrain: boiler_belt_east }, F: { terrain: boiler_firebox } }
hero: { hp: 30, stats: { hp: 30, atk: 5, def: 5, res: 2 } }
steps:
  - right
  - wait
  - expect: { hero: { at: [3, 1], hp: 30 } }
  - wait
  - expect: { hero: { hp: 28 } }
