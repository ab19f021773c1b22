name: The shaman steps back while his rocks fall, and comes on again after
map: |
  #######
  #@S...#
  #.#####
  #######
legend: { S: goblin_shaman }
steps:
  - wait
  - down
  - expect: { S: { at: [3, 1] }, hero: { hp: 10 } }
  - wait
  - expect: { S: { at: [2, 1] } }
---
name: Ablaze with rage, the shaman gives no ground
map: |
  #######
  ###...#
  #.@S..#
  ###...#
  #######
legend: { S: goblin_shaman }
hero: { stats: { atk: 7 } }
steps:
  - right
  - wait
  - left
  - expect: { S: { phase: inferno, at: [2, 2] } }
