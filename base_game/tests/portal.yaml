name: The portal opens when the last enemy dies and no sooner, and there is only one
map: |
  #######
  #.g@h.#
  #######
legend: { g: goblin, h: goblin }
hero: { stats: { atk: 2 } }
steps:
  - left
  - expect: { props: { portal: 0 } }
  - right
  - expect: { props: { portal: 1 }, said: A portal opens }
  - wait
  - expect: { props: { portal: 1 } }
---
name: An undiscovered enemy keeps the portal shut
map: |
  ######
  #@g+h#
  ######
legend: { g: goblin, h: goblin }
steps:
  - right
  - right
  - wait
  - expect: { g: dead, props: { portal: 0 } }
---
name: The portal opens in the hero's room, wherever the enemy died
map: |
  ######
  #.@+g#
  ######
legend: { g: goblin }
hero: { stats: { atk: 2 } }
steps:
  - right
  - left
  - right
  - expect: { g: dead, cell: { at: [1, 1], prop: portal } }
---
name: In a doorway, the portal opens next to the hero
map: |
  #######
  #+@g..#
  #######
legend: { g: goblin }
hero: { stats: { atk: 2 } }
steps:
  - left
  - right
  - expect: { g: dead, cell: { at: [2, 1], prop: portal } }
---
name: In a corridor, the portal opens next to the hero
map: |
  ########
  #+++@g.#
  ########
legend: { g: goblin }
hero: { stats: { atk: 2 } }
steps:
  - left
  - left
  - left
  - right
  - expect: { g: dead, cell: { at: [2, 1], prop: portal } }
---
name: The portal opens when a trap kills the last enemy
map: |
  ######
  #@TTg#
  ######
legend: { T: { prop: spike_trap }, g: goblin }
steps:
  - wait
  - wait
  - expect: { g: dead, props: { portal: 1 } }
---
name: The portal opens in the round in which acid kills the last enemy
map: |
  #######
  #@...g#
  #######
legend: { g: goblin }
hero: { equip: [acid_bomb] }
steps:
  - use acid_bomb 4 1
  - wait
  - expect: { g: dead, props: { portal: 1 } }
