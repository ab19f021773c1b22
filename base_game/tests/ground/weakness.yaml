name: Fire on the floor hurts the dead and the fiends four times as much as a goblin, but a blow does not
map: |
  #######
  #z@d.g#
  #######
legend: { z: zombie, d: demon, g: goblin }
hero: { hp: 99, stats: { hp: 99, atk: 1 } }
cast:
  z: { stats: { hp: 20, def: 0 }, effects: { snared: 9 } }
  d: { stats: { hp: 20 }, effects: { snared: 9 } }
  g: { stats: { hp: 20 }, effects: { snared: 9 } }
fields: { fire: [[1, 1, 100], [3, 1, 100], [5, 1, 100]] }
steps:
  - left
  - expect: { z: { hp: 10 }, d: { hp: 12 }, g: { hp: 18 } }
---
name: Whoever falls through cracked ice climbs out on firm ground, not on more cracked ice
map: "#%%@%%%.#"
legend: { "%": { terrain: cracked_ice }, "@": { terrain: thin_ice } }
steps:
  - right
  - expect: { hero: { hp: 8 } }
