name: An enemy in a room never entered does nothing
map: |
  #######
  #@.+.g#
  #######
legend: { g: goblin }
steps:
  - right
  - wait
  - wait
  - expect: { g: { at: [5, 1], awake: false } }
---
name: Standing in a doorway discovers the room, and its enemies act in that same round
map: |
  #######
  #@+..g#
  #######
legend: { g: goblin }
steps:
  - right
  - expect: { g: { at: [4, 1], awake: true } }
---
name: An enemy beside the doorway strikes in the round of its discovery
map: |
  #####
  #@+g#
  #####
legend: { g: goblin }
steps:
  - right
  - expect: { hero: { hp: 9 } }
---
name: Entering a room discovers enemies that are out of sight
map: |
  ########
  #@+....#
  ######.#
  ###g...#
  ########
legend: { g: goblin }
steps:
  - right
  - expect: { g: { at: [4, 3], awake: true }, cell: { at: [4, 3], visible: false } }
---
name: A doorway enters every room that it touches, and no other
map: |
  ########
  #@+.g+i#
  ##.#####
  ##h#####
  ########
legend: { g: goblin, i: goblin, h: goblin }
steps:
  - right
  - expect: { g: { awake: true }, h: { awake: true }, i: { awake: false } }
---
name: An enemy that is hurt is discovered and acts in that round, while its neighbour sleeps on
map: |
  #########
  #@..+w.g#
  #########
legend: { w: goblin_warrior, g: goblin }
hero: { equip: [blast_bomb] }
steps:
  - use blast_bomb 4 1
  - expect: { w: { hp: 2, awake: true, at: [4, 1] }, g: { awake: false, at: [7, 1] } }
