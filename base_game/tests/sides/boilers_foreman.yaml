name: The Foreman builds a hammer where the hero stood, and it dents him when he follows
level: boilers
map: |
  ########
  #...@F.#
  #......#
  ########
legend: { F: boiler_foreman }
hero: { hp: 30, stats: { hp: 30, atk: 5, def: 5, res: 2 } }
cast: { F: { stats: { hp: 70, atk: 6 } } }
steps:
  - wait
  - expect: { said: another hammer }
  - left
  - expect: { cell: { at: [4, 1], terrain: boiler_anvil }, F: { at: [4, 1], hp: 62 } }
  - repeat: 3 wait
  - expect: { F: { hp: 54 }, said: dents }
---
name: In overtime the belts reverse and the hammers fall every other round
level: boilers
map: |
  ########
  #Ae.@F.#
  #......#
  ########
legend: { F: boiler_foreman, A: { terrain: boiler_anvil }, e: { terrain: boiler_belt_east } }
hero: { hp: 30, stats: { hp: 30, atk: 5, def: 5, res: 2 } }
cast: { F: { stats: { hp: 10, atk: 6, def: 0 } } }
steps:
  - right
  - expect: { F: { phase: overtime }, cell: { at: [2, 1], terrain: boiler_belt_west } }
  - down
  - expect: { cell: { at: [1, 1], effects: { boiler_hammer_falls: 1 } } }
  - repeat: 2 wait
  - expect: { cell: { at: [1, 1], effects: { boiler_hammer_falls: 1 } } }
---
name: The Foreman's death stops the hammers, and leaves his watch
level: boilers
map: |
  #######
  #A.@F.#
  #.....#
  #######
legend: { F: boiler_foreman, A: { terrain: boiler_anvil } }
hero: { hp: 30, stats: { hp: 30, atk: 5, def: 5, res: 2 } }
cast: { F: { stats: { hp: 5, def: 0 } } }
steps:
  - right
  - expect: { F: dead, cell: { at: [4, 1], items: { foreman_watch: 1 } } }
  - repeat: 3 wait
  - expect: { cell: { at: [1, 1], effects: { boiler_hammer_falls: 0 } } }
---
name: Three blows wind the watch, and a step back drops a hammer on the pursuer
map: |
  #######
  #...@g#
  #######
legend: { g: goblin }
hero: { stats: { atk: 5 }, equip: [foreman_watch] }
cast: { g: { stats: { hp: 40, atk: 0, def: 0 } } }
steps:
  - repeat: 2 right
  - left
  - expect: { g: { hp: 28 } }
  - right
  - left
  - expect: { g: { hp: 12 } }
  - left
  - expect: { g: { hp: 12 } }
