name: The first wave's oil is laid with its omen, and a fire bowl lights it
level: labyrinth_10
steps:
  - repeat: 2 up
  - expect: { cell: { at: [8, 10], terrain: none } }
  - up
  - expect: { said: Wave 1 of 3, cell: [{ at: [8, 10], terrain: oil }, { at: [8, 4], terrain: oil }, { at: [8, 12], terrain: none }] }
  - walk: 7 12
  - up
  - expect: { reacted: oil_flares, cell: { at: [8, 10], terrain: ash } }
---
name: Each wave replaces the floor of the last
level: labyrinth_10
map: |
  ###########
  #@.......E#
  ###########
legend: { E: { prop: arena_eye } }
hero: { hp: 999, stats: { hp: 999, atk: 999 } }
steps:
  - wait
  - expect: { said: Wave 1 of 3, cell: [{ at: [6, 1], terrain: oil }, { at: [8, 1], terrain: none }] }
  - repeat: 6 wait
  - repeat: 2 right
  - repeat: 3 wait
  - right
  - repeat: 2 wait
  - expect: { said: Wave 2 of 3, cell: [{ at: [8, 1], terrain: holy_ground }, { at: [6, 1], terrain: shallow_water }] }
  - repeat: 8 wait
  - right
  - repeat: 2 wait
  - repeat: 2 right
  - repeat: 2 wait
  - expect: { said: Wave 3 of 3, cell: [{ at: [8, 1], terrain: defiled_ground }, { at: [6, 1], terrain: ice }] }
  - repeat: 3 wait
  - left
  - right
  - repeat: 4 wait
  - repeat: 2 right
  - repeat: 2 wait
  - expect: { said: The Elder God wakes, cell: [{ at: [7, 1], terrain: defiled_ground }, { at: [6, 1], terrain: none }] }
---
name: Each phase of the god replaces the floor, no vent opens under the hero, and the god's death clears the floor
map: |
  #########
  #E..@G..#
  #.#######
  #.#######
  #.#######
  #########
legend: { E: { prop: arena_eye }, G: elder_god }
hero: { hp: 999, stats: { hp: 999, atk: 44 } } # with the sword, 40 a blow
cast: { G: { hp: 119, stats: { hp: 120, atk: 10, def: 5, mag: 7 } } }
steps:
  - expect: { G: { phase: stirring }, cell: [{ at: [2, 1], terrain: shallow_water }, { at: [5, 1], terrain: shallow_water }] }
  - right
  - expect: { G: { phase: watching }, cell: [{ at: [2, 1], terrain: rime }, { at: [5, 1], terrain: none }, { at: [6, 1], terrain: snowdrift }] }
  - right
  - right
  - expect:
      G: { phase: unmaking }
      cell: [{ at: [2, 1], terrain: defiled_ground }, { at: [1, 4], terrain: hellfire_vent }, { at: [4, 1], terrain: none }]
  - right
  - expect: { G: dead, cell: [{ at: [2, 1], terrain: none }, { at: [1, 4], terrain: none }] }
