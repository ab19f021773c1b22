name: A boar marks its lane, and then hits and shoves the hero
map: |
  #########
  #...@..b#
  #.......#
  #########
legend: { b: cave_boar }
cast: { b: { stats: { atk: 2 } } }
steps:
  - wait
  - expect: { said: paws the ground, cell: { at: [4, 1], effects: { boar_run: 1 } } }
  - wait
  - expect: { hero: { hp: 6, at: [2, 1] }, b: { at: [5, 1] } }
---
name: A boar's shove stops at the brink
map: |
  ########
  #:.@..b#
  #......#
  ########
legend: { b: cave_boar, ":": { terrain: chasm } }
steps:
  - repeat: 2 wait
  - expect: { hero: { at: [2, 1] }, outcome: none }
---
name: A boar that is dodged runs into the chasm
map: |
  ########
  #:.@..b#
  #......#
  ########
legend: { b: cave_boar, ":": { terrain: chasm } }
steps:
  - wait
  - down
  - expect: { b: dead, hero: { hp: 10 }, said: runs out of floor }
---
name: A boar that is dodged on firm ground loses a turn
map: |
  ######
  #@..b#
  #....#
  ######
legend: { b: cave_boar }
steps:
  - wait
  - down
  - expect: { b: { at: [1, 1] }, said: skids }
  - wait
  - expect: { hero: { hp: 10 } }
