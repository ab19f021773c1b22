name: An enemy takes the shorter of two ways
map: |
  #######
  #@....#
  #.###.#
  #...g.#
  #######
legend: { g: goblin }
steps:
  - wait
  - expect: { g: { at: [3, 3] } }
  - wait
  - wait
  - wait
  - expect: { g: { at: [1, 2] }, hero: { hp: 10 } }
---
name: An enemy walks away from the hero when the only way leads there
map: |
  #####
  #@#g#
  #.#.#
  #...#
  #####
legend: { g: goblin }
steps:
  - wait
  - expect: { g: { at: [3, 2] } }
  - wait
  - wait
  - wait
  - wait
  - expect: { g: { at: [1, 2] } }
---
name: An enemy goes round another creature if there is a way
map: |
  #####
  #@gh#
  #.#.#
  #...#
  #####
legend: { g: goblin, h: goblin }
steps:
  - wait
  - expect: { h: { at: [3, 2] } }
  - wait
  - wait
  - wait
  - wait
  - expect: { h: { at: [1, 2] }, hero: { hp: 5 } }
  - wait
  - expect: { hero: { hp: 3 } }
---
name: With no way round, an enemy closes up behind, and neither swaps nor passes
map: |
  #######
  #@g..h#
  #######
legend: { g: goblin, h: goblin }
steps:
  - wait
  - wait
  - expect: { h: { at: [3, 1] } }
  - wait
  - expect: { g: { at: [2, 1] }, h: { at: [3, 1] }, hero: { hp: 7 } }
---
name: The next in line steps into the place of the fallen
map: |
  #####
  #@gh#
  #####
legend: { g: goblin, h: goblin }
steps:
  - right
  - right
  - expect: { g: dead, h: { at: [2, 1] }, hero: { hp: 9 } }
---
name: An enemy follows through doorways from beyond the light
map: |
  ##############
  #g........@+.#
  ##############
legend: { g: goblin }
steps:
  - right
  - right
  - wait
  - wait
  - wait
  - wait
  - wait
  - wait
  - wait
  - wait
  - expect: { g: { at: [11, 1] }, hero: { hp: 10 } }
  - wait
  - expect: { hero: { hp: 9 } }
---
name: A stalagmite stops the hero, and an enemy walks round it
map: |
  #####
  #@Og#
  #...#
  #####
legend: { O: { prop: stalagmite }, g: goblin }
steps:
  - refused: right
  - wait
  - expect: { g: { at: [3, 2] } }
  - wait
  - wait
  - expect: { g: { at: [1, 2] } }
