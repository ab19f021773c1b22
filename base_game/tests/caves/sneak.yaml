name: A sneak passes up the open front of a doorway, and runs round to the back
map: |
  #########
  #...#...#
  #...@..k#
  #...#...#
  #.......#
  #########
legend: { k: goblin_sneak }
steps:
  - wait
  - expect: { said: slips round behind }
  - repeat: 2 wait
  - expect: { k: { at: [3, 2] }, hero: { hp: 10 } }
---
name: A sneak behind the hero stabs harder while a goblin holds the front
map: |
  #########
  #...#...#
  #...@g.k#
  #...#...#
  #.......#
  #########
legend: { k: goblin_sneak, g: goblin }
cast: { k: { stats: { atk: 2 } } }
steps:
  - repeat: 3 wait
  - expect: { k: { at: [3, 2] }, hero: { hp: 7 } }
  - wait
  - expect: { hero: { hp: 3 } } # 1 from the goblin, and 2 + 2 - 1 from the sneak
---
name: With no other way, a sneak comes by the front
map: |
  #########
  #...#...#
  #...@..k#
  #...#...#
  #########
legend: { k: goblin_sneak }
steps:
  - repeat: 2 wait
  - expect: { k: { at: [5, 2] } }
---
name: In the open, a sneak walks straight up
map: |
  #######
  #.....#
  #.@..k#
  #.....#
  #######
legend: { k: goblin_sneak }
steps:
  - repeat: 2 wait
  - expect: { k: { at: [3, 2] } }
