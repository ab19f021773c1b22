# Order shows in who gets a contested cell, or in who has moved by the time the hero dies.
name: Of enemies discovered together, the nearest goes first
map: |
  ###
  #h#
  #g#
  #.#
  #.#
  #@#
  ###
legend: { h: goblin, g: goblin }
steps:
  - wait
  - expect: { g: { at: [1, 3] }, h: { at: [1, 2] } } # had h gone first, g would have been in its way
---
name: Nearest is counted on foot, not through walls
map: |
  ######
  #hg..#
  ####.#
  #@...#
  ######
legend: { h: goblin, g: goblin }
steps:
  - wait
  - expect: { g: { at: [3, 1] }, h: { at: [2, 1] } }
---
name: Of two enemies equally near, the upper goes first, even if the other is further left
map: |
  #####
  ##g##
  #h.@#
  #####
legend: { g: goblin, h: goblin }
steps:
  - wait
  - expect: { g: { at: [2, 2] }, h: { at: [1, 2] } }
---
name: Of two enemies equally near in one row, the left goes first
map: |
  #####
  #g.h#
  ##@##
  #####
legend: { g: goblin, h: goblin }
steps:
  - wait
  - expect: { g: { at: [2, 1] }, h: { at: [3, 1] } }
---
name: A newcomer acts after those discovered earlier, however near it is
map: |
  #######
  #g.@+h#
  #######
legend: { g: goblin, h: goblin }
hero: { hp: 1 }
steps:
  - right
  - expect: { outcome: lost, g: { at: [2, 1] } }
---
name: The order stays as it was when another enemy becomes the nearest
map: |
  ##########
  #g...@..h#
  ##########
legend: { g: goblin, h: goblin }
hero: { hp: 2 }
steps:
  - left
  - left
  - expect: { hero: { hp: 1 }, g: { at: [2, 1] }, h: { at: [6, 1] } }
  - wait
  - expect: { outcome: lost, h: { at: [5, 1] } }
---
name: The dead leave the order, and the rest still act once each
map: |
  ########
  #g@w..h#
  ########
legend: { g: goblin, w: goblin_warrior, h: goblin }
hero: { stats: { atk: 2 } }
steps:
  - left
  - expect: { g: dead, hero: { hp: 9 }, h: { at: [5, 1] } }
  - wait
  - expect: { hero: { hp: 8 }, h: { at: [4, 1] } }
