name: Light reaches as far as dx² + dy² ≤ 30 and no further
map: |
  #########
  #@......#
  #.......#
  #.......#
  #.......#
  #.......#
  #.......#
  #.......#
  #########
steps:
  - expect: { cell: [{ at: [6, 1], visible: true }, { at: [7, 1], visible: false }] } # 25 and 36
  - expect: { cell: [{ at: [6, 3], visible: true }, { at: [3, 6], visible: true }] } # 29, the most within 30
  - expect: { cell: { at: [5, 5], visible: false, seen: false } } # 32, the least beyond it
  - expect: { cell: [{ at: [6, 4], visible: false }, { at: [1, 7], visible: false }] } # 34 and 36
---
name: A wall is lit, and hides what is behind it
map: |
  #####
  #@#.#
  #...#
  #####
steps:
  - expect: { cell: [{ at: [2, 1], visible: true }, { at: [3, 1], visible: false }] }
---
name: A stalagmite hides what is behind it
map: |
  #####
  #@O.#
  #####
legend: { O: { prop: stalagmite } }
steps:
  - expect: { cell: [{ at: [2, 1], visible: true }, { at: [3, 1], visible: false }] }
---
name: A room is unseen until the hero stands in its doorway
map: |
  ######
  #@+..#
  ######
steps:
  - expect: { cell: [{ at: [2, 1], visible: true }, { at: [3, 1], visible: false, seen: false }] }
  - right
  - expect: { cell: { at: [3, 1], visible: true, seen: true } }
---
name: Nothing in a room never entered can be shot, cast at or bombed
map: |
  ######
  #@+.w#
  ######
legend: { w: goblin_warrior }
hero: { equip: [short_bow, spark_wand, blast_bomb] }
steps:
  - refused: attack 4 1
  - refused: use spark_wand 4 1
  - refused: use blast_bomb 4 1
  - refused: use blast_bomb 3 1
  - right
  - use spark_wand 3 1
  - expect: { w: { hp: 2 } }
---
name: What was seen is remembered once out of sight
map: |
  #########
  #.....@.#
  #########
steps:
  - expect: { cell: { at: [1, 1], visible: true } }
  - right
  - expect: { cell: { at: [1, 1], visible: false, seen: true } }
---
name: A room once entered can be seen from outside it
map: |
  ######
  #@+..#
  ######
steps:
  - right
  - left
  - expect: { cell: { at: [4, 1], visible: true } }
