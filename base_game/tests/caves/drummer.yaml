name: A drummer keeps its place, gains a goblin every fourth turn, and stops at two
map: |
  #########
  #@....d.#
  #.......#
  #########
legend: { d: goblin_drummer }
hero: { stats: { hp: 90 } }
steps:
  - repeat: 3 wait
  - expect: { enemies: 1, said: starts to drum }
  - wait
  - expect: { actors: { roused_goblin: 1 }, d: { at: [6, 1] } }
  - repeat: 4 wait
  - expect: { actors: { roused_goblin: 2 }, d: { at: [6, 1] } }
  - wait
  - expect: { d: { at: [5, 1] } }
  - repeat: 9 wait
  - expect: { actors: { roused_goblin: 2 } }
---
name: A drummer who is reached stops drumming
map: |
  #######
  #@..d.#
  #######
legend: { d: goblin_drummer }
steps:
  - repeat: 2 right
  - repeat: 4 wait
  - expect: { enemies: 1 }
---
name: A drummer out of earshot walks closer first
map: |
  ##############
  #@..........d#
  ##############
legend: { d: goblin_drummer }
steps:
  - repeat: 4 wait
  - expect: { d: { at: [10, 1] }, enemies: 1 }
