name: A slinger walks into range, and then shoots every other turn
map: |
  ########
  #@....s#
  ########
legend: { s: goblin_slinger }
steps:
  - wait
  - expect: { s: { at: [5, 1] }, hero: { hp: 10 } }
  - wait
  - expect: { hero: { hp: 9 } }
  - wait
  - expect: { s: { at: [5, 1] }, hero: { hp: 9 } }
  - wait
  - expect: { hero: { hp: 8 } }
---
name: A slinger hops two cells away twice, and then stands and fights
map: |
  ##########
  #@s......#
  ##########
legend: { s: goblin_slinger }
steps:
  - wait
  - expect: { s: { at: [4, 1] }, hero: { hp: 10 } }
  - right # it shoots
  - right
  - expect: { s: { at: [6, 1] }, hero: { hp: 9 } }
  - right # it reloads
  - right
  - expect: { s: { at: [6, 1] }, hero: { hp: 8 } }
---
name: A cornered slinger strikes every turn
map: |
  ####
  #@s#
  ####
legend: { s: goblin_slinger }
steps:
  - wait
  - wait
  - expect: { hero: { hp: 8 } }
---
name: A slinger shoots over a crystal
map: |
  #####
  #@xs#
  #...#
  #####
legend: { s: goblin_slinger, x: { prop: cave_crystal } }
steps:
  - wait
  - expect: { s: { at: [3, 1] }, hero: { hp: 9 } }
