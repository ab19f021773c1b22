name: A fire trap burns for 2, and lights the grass beside it
map: |
  #####
  #@T"#
  #####
legend: { T: { prop: fire_trap }, '"': { terrain: tall_grass } }
steps:
  - right
  - expect: { hero: { hp: 8 }, props: { fire_trap: 0 }, cell: { at: [3, 1], terrain: ash } }
  - left
  - expect: { hero: { hp: 8 } }
---
name: An oil trap spills oil on bare floor only
map: |
  ######
  #@T~.#
  #....#
  ######
legend: { T: { prop: oil_trap }, "~": { terrain: shallow_water } }
steps:
  - right
  - expect:
      hero: { hp: 10 }
      cell:
        - { at: [1, 1], terrain: oil }
        - { at: [3, 2], terrain: oil }
        - { at: [3, 1], terrain: shallow_water }
        - { at: [4, 2], terrain: none }
---
name: An alarm wakes the enemies within 12 steps
map: |
  #################
  #@T...........gw#
  #################
legend: { T: { prop: alarm_trap }, g: goblin, w: goblin_warrior }
cast: { g: { awake: false }, w: { awake: false } }
steps:
  - right
  - expect: { g: { awake: true }, w: { awake: false } }
  - wait
  - expect: { g: { at: [12, 1] } }
---
name: Rocks fall two turns after the step
map: |
  #####
  #@T.#
  #####
legend: { T: { prop: rockfall_trap } }
steps:
  - right
  - expect: { hero: { hp: 10 }, cell: { at: [3, 1], effects: { caving_in: 2 } } }
  - wait
  - expect: { hero: { hp: 10 } }
  - wait
  - expect: { hero: { hp: 5 }, cell: { at: [2, 1], terrain: scree } }
---
name: A hero who keeps walking escapes the rocks
map: |
  ######
  #@T..#
  ######
legend: { T: { prop: rockfall_trap } }
steps:
  - right
  - right
  - right
  - expect: { hero: { hp: 10 }, cell: { at: [3, 1], effects: { caving_in: 0 } } }
---
name: A net holds for a turn, and leaves webs round it
map: |
  ######
  #@T..#
  ######
legend: { T: { prop: net_trap } }
steps:
  - right
  - expect: { cell: [{ at: [1, 1], terrain: web }, { at: [3, 1], terrain: web }, { at: [4, 1], terrain: none }] }
  - refused: right
  - wait
  - right
  - expect: { reacted: webs_tear }
---
name: A slumber trap makes its victim drowsy
map: |
  #####
  #@T.#
  #####
legend: { T: { prop: slumber_trap } }
steps:
  - right
  - expect: { hero: { hp: 10, effects: { drowsy: 3 } } }
---
name: A gas trap costs a hero who walks on little health
map: |
  #########
  #@T.....#
  #########
legend: { T: { prop: gas_trap } }
steps:
  - right
  - expect: { hero: { hp: 9 } }
  - right
  - right
  - right
  - right
  - expect: { hero: { hp: 8 } }
---
name: A gas trap does not kill a healthy hero who stays in a small room
map: |
  #####
  #...#
  #@T.#
  #...#
  #####
legend: { T: { prop: gas_trap } }
steps:
  - right
  - repeat: 20 wait
  - expect: { hero: alive }
---
name: The gas of a rot trap is harmless until a spark
map: |
  ######
  #@T..#
  ######
legend: { T: { prop: rot_trap } }
hero: { equip: [storm_flask] }
steps:
  - right
  - expect: { hero: { hp: 10 } }
  - use storm_flask 3 1
  - expect: { reacted: rot_gas_is_struck, hero: { hp: 4 } }
---
name: A flood trap floods 5 by 5
map: |
  #######
  #@T...#
  #######
legend: { T: { prop: flood_trap } }
steps:
  - right
  - expect:
      hero: { hp: 10 }
      cell:
        - { at: [1, 1], terrain: shallow_water }
        - { at: [4, 1], terrain: shallow_water }
        - { at: [5, 1], terrain: none }
---
name: A shock trap strikes a turn late
map: |
  ####
  #@T#
  ####
legend: { T: { prop: shock_trap } }
steps:
  - right
  - expect: { hero: { hp: 10 }, cell: { at: [2, 1], effects: { gathering_charge: 1 } } }
  - wait
  - expect: { hero: { hp: 7 } }
---
name: The lightning of a shock trap runs through water
map: |
  ######
  #@T~G#
  ######
legend:
  T: { prop: shock_trap, terrain: shallow_water }
  "~": { terrain: shallow_water }
  G: { terrain: shallow_water, actor: goblin_warrior }
cast: { G: { awake: false } }
steps:
  - right
  - left
  - expect: { reacted: lightning_runs_through_water, hero: { hp: 10 }, G: { hp: 1 } }
---
name: A censer burns the undead that tips it
map: |
  #####
  #@Tu#
  #####
legend: { T: { prop: censer_trap }, u: skeleton }
cast: { u: { stats: { hp: 7 } } }
steps:
  - wait
  - expect: { hero: { hp: 10 }, u: { hp: 4 }, props: { censer_trap: 0 } }
---
name: A geyser scalds for 2, and leaves water and steam
map: |
  #######
  #@T...#
  #######
legend: { T: { prop: geyser_trap } }
steps:
  - right
  - expect:
      hero: { hp: 8 }
      cell: [{ at: [3, 1], terrain: shallow_water }, { at: [4, 1], terrain: none, visible: false }]
---
name: A hellfire rune warns for two turns, then deals 6 and leaves fire
map: |
  #####
  #@T.#
  #####
legend: { T: { prop: hellfire_rune } }
steps:
  - right
  - expect: { hero: { hp: 10 }, cell: { at: [3, 1], effects: { rising_hellfire: 2 } } }
  - wait
  - expect: { hero: { hp: 10 } }
  - wait
  - expect: { hero: { hp: 4 }, cell: { at: [3, 1], fields: { fire: 70 } } }
---
name: A hero who keeps walking escapes the hellfire
map: |
  ######
  #@T..#
  ######
legend: { T: { prop: hellfire_rune } }
steps:
  - right
  - right
  - right
  - repeat: 4 wait
  - expect: { hero: { hp: 10 } }
---
name: A blizzard lays rime, and freezes water
map: |
  ######
  #@T~W#
  ######
legend: { T: { prop: blizzard_trap }, "~": { terrain: shallow_water }, W: { terrain: deep_water } }
steps:
  - right
  - expect:
      hero: { hp: 10, effects: { rime_numbed: 1 } }
      cell: [{ at: [1, 1], terrain: rime }, { at: [3, 1], terrain: ice }, { at: [4, 1], terrain: thin_ice }]
---
name: A murk trap hides the room
map: |
  #######
  #@T...#
  #######
legend: { T: { prop: murk_trap } }
steps:
  - expect: { cell: { at: [4, 1], visible: true } }
  - right
  - expect: { hero: { hp: 10 }, cell: { at: [4, 1], visible: false } }
