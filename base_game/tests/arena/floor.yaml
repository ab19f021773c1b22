name: The first wave's oil is laid with its omen, and a fire bowl lights it
level: labyrinth_10
hero: { stats: { atk: 999, def: 99 } }
steps:
  - repeat: 2 up
  - expect: { cell: { at: [8, 10], terrain: none } }
  - up
  - expect:
      said: Wave 1 of 3
      cell: [{ at: [8, 10], terrain: oil }, { at: [8, 4], terrain: oil }, { at: [8, 12], terrain: none }]
  - walk: 5 12
  - walk: 5 10
  - up
  - expect: { reacted: oil_flares, cell: { at: [6, 8], terrain: ash } }
---
name: Each wave replaces the floor and gives a respite, and the god rises on the nine cells that were marked
level: labyrinth_10
map: |
  #############
  #########...#
  #@........E.#
  #########...#
  #############
legend: { E: { prop: arena_eye } }
hero: { hp: 900, stats: { hp: 999, atk: 999, def: 99, res: 99 } }
steps:
  - wait
  - expect: { said: Wave 1 of 3, hero: { hp: 900 }, cell: { at: [7, 2], terrain: oil } }
  - repeat: 8 wait
  - repeat: 3 right
  - repeat: 2 wait
  - expect:
      said: Wave 2 of 3
      hero: { hp: 901 } # 5 lost to the husk's burst, and 6 regained
      cell: [{ at: [9, 2], terrain: holy_ground }, { at: [7, 2], terrain: shallow_water }]
  - repeat: 10 wait
  - repeat: 3 right
  - repeat: 2 wait
  - expect: { said: Wave 3 of 3, cell: [{ at: [9, 2], terrain: defiled_ground }, { at: [7, 2], terrain: ice }] }
  - repeat: 9 wait
  - right
  - left
  - repeat: 2 right
  - repeat: 2 wait
  - expect:
      said: The Elder God wakes
      cell:
        - { at: [9, 1], terrain: defiled_ground, effects: { arena_rift: 2 } }
        - { at: [11, 3], effects: { arena_rift: 2 } }
        - { at: [7, 2], terrain: none, effects: { arena_rift: 0 } }
  - repeat: 2 wait
  - expect: { actors: { elder_god: 1 }, cell: { at: [7, 2], terrain: shallow_water } }
---
name: Each phase of the god replaces the floor, and the god's death clears it
map: |
  #######
  #.....#
  #.G..@#
  #..E..#
  #.....#
  #.....#
  #.....#
  #.....#
  #######
legend: { E: { prop: arena_eye }, G: elder_god }
cast: { G: { hp: 119, stats: { hp: 120, atk: 10, def: 5, mag: 7 } } }
hero: { hp: 999, stats: { hp: 999, atk: 44 } } # with the sword, 40 a blow
steps:
  - expect: { G: { phase: stirring }, cell: { at: [3, 7], terrain: shallow_water } }
  - left
  - expect:
      G: { phase: watching }
      cell: [{ at: [3, 6], terrain: rime }, { at: [3, 7], terrain: arena_mirror_ice }]
  - left
  - left
  - expect: { G: { phase: unmaking }, cell: { at: [3, 7], terrain: oil } }
  - left
  - expect: { G: dead, cell: { at: [3, 7], terrain: none } }
