name: Stoked, the king's pistons miss a hero who takes the gap
map: |
  #####
  #.###
  #@K.#
  #####
legend: { K: boiler_king }
steps:
  - wait
  - expect: { K: { phase: stoked }, cell: { at: [1, 2], effects: { pistons: 1 } } }
  - up
  - expect: { hero: { hp: 10 }, K: { at: [2, 2] } }
---
name: Leaking, he calls his crabs and electrifies the floor
map: |
  ########
  ###..###
  #.@K...#
  ###..###
  ########
legend: { K: boiler_king }
hero: { stats: { atk: 65, def: 13 } } # with the sword, and against his DEF, a blow takes 60
steps:
  - right
  - expect: { K: { phase: leaking }, actors: { crab: 2 } }
  - wait
  - expect: { cell: { at: [2, 2], prop: floodwater, effects: { live_water: 1 } } }
---
name: Bursting, he scalds the floor, and then runs down
map: |
  ######
  #.@K.#
  ######
legend: { K: boiler_king }
hero: { stats: { hp: 50, atk: 106, def: 13, res: 10 } }
steps:
  - right
  - expect: { K: { hp: 49, phase: bursting }, cell: { at: [2, 1], effects: { scalding_steam: 1 } } }
  - repeat: 5 wait
  - expect: { said: runs down, K: { effects: { run_down: 2 } } }
