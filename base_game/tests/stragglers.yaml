name: Once most of a labyrinth's enemies are dead, the last come to the hero
level: labyrinth_1
map: |
  ############
  #.a.########
  #b@c+.....z#
  #.d.########
  ############
legend: { a: goblin, b: goblin, c: goblin, d: goblin, z: goblin }
hero: { stats: { atk: 9, hp: 30 }, hp: 30 }
steps:
  - up
  - left
  - expect: { z: { awake: false } }
  - down
  - right
  - expect: { z: { awake: true } }
  - repeat: 8 wait
  - expect: { z: { at: [3, 2] } }
---
name: On the proving ground, the last enemy sleeps on
map: |
  ############
  #.a.########
  #b@c+.....z#
  #.d.########
  ############
legend: { a: goblin, b: goblin, c: goblin, d: goblin, z: goblin }
hero: { stats: { atk: 9, hp: 30 }, hp: 30 }
steps: [up, left, down, right, wait, expect: { enemies: 1, z: { awake: false } }]
