name: A wind-up imp's blows grow until it has to move
map: |
  ######
  #..@w#
  ######
legend: { w: windup_imp }
hero: { hp: 30, stats: { hp: 30, atk: 5, def: 5, res: 2 } }
cast: { w: { stats: { atk: 6 } } }
steps:
  - wait
  - expect: { hero: { hp: 29 } }
  - wait
  - expect: { hero: { hp: 26 } }
  - wait
  - expect: { hero: { hp: 21 } }
  - left
  - wait
  - expect: { hero: { hp: 20 } }
---
name: A kettle devil spouts a lane, which stays scalding
map: |
  #######
  #.@..k#
  #.....#
  #######
legend: { k: kettle_devil }
hero: { hp: 30, stats: { hp: 30, atk: 5, def: 5, res: 2 } }
cast: { k: { stats: { atk: 6, mag: 5 } } }
steps:
  - wait
  - expect: { said: comes to the boil }
  - down
  - expect: { hero: { hp: 30 }, cell: { at: [2, 1], fields: { boiler_scald: 90 } } }
  - up
  - expect: { hero: { hp: 28 } }
---
name: Steam does not scald a kettle devil
map: |
  ####
  #@k#
  ####
legend: { k: kettle_devil }
hero: { hp: 30, stats: { hp: 30, atk: 5, def: 5, res: 2 } }
cast: { k: { stats: { hp: 20 } } }
fields: { boiler_scald: [[2, 1, 90]] }
steps:
  - wait
  - expect: { k: { hp: 20 } }
---
name: A fitter lays a belt toward a hammer, and it moves a turn later
map: |
  ######
  #@..f#
  #....#
  #A...#
  ######
legend: { A: { terrain: boiler_anvil }, f: belt_fitter }
hero: { hp: 30, stats: { hp: 30, atk: 5, def: 5, res: 2 } }
cast: { f: { stats: { mag: 1 } } }
steps:
  - wait
  - expect: { hero: { at: [1, 1] }, cell: { at: [1, 2], terrain: boiler_belt_south } }
  - repeat: 2 wait
  - expect: { hero: { at: [1, 3] } }
---
name: A stamper marks the cells around it, and lands with the hammers
level: boilers
map: |
  #######
  #.....#
  #..@S.#
  #.....#
  #######
legend: { S: boiler_stamper }
hero: { hp: 30, stats: { hp: 30, atk: 5, def: 5, res: 2 } }
cast: { S: { stats: { atk: 6 } } }
steps:
  - repeat: 4 wait
  - expect: { hero: { hp: 27 }, cell: { at: [3, 1], effects: { boiler_stamp: 1 } } }
  - wait
  - expect: { hero: { hp: 23 } }
  - repeat: 3 wait
  - left
  - expect: { hero: { hp: 21 } }
---
name: A shoveller flings whoever stays onto the coals
map: |
  #######
  #F..@s#
  #.....#
  #######
legend: { s: boiler_shoveller, F: { terrain: boiler_firebox } }
hero: { hp: 30, stats: { hp: 30, atk: 5, def: 5, res: 2 } }
cast: { s: { stats: { atk: 6 } } }
steps:
  - wait
  - expect: { said: digs in }
  - wait
  - expect: { hero: { at: [1, 1], hp: 26 } }
---
name: A step avoids the shovel
map: |
  #######
  #F..@s#
  #.....#
  #######
legend: { s: boiler_shoveller, F: { terrain: boiler_firebox } }
hero: { hp: 30, stats: { hp: 30, atk: 5, def: 5, res: 2 } }
cast: { s: { stats: { atk: 6 } } }
steps:
  - wait
  - down
  - expect: { hero: { at: [4, 2], hp: 30 } }
