name: After the Elder God, the hero may go on to the Sluices
level: base:labyrinth_10 # its rules, on this map
map: |
  #@G..#
  ##...#
  ##...#
legend: { G: base:elder_god }
hero: { stats: { atk: 200 } }
steps:
  - right
  - expect: { prompt: base:crossroads }
  - choose go_on
  - choose atk
  - expect: { level: sluices }
---
name: The Sluices lead to the Casting Floor
level: sluices
map: |
  ####
  #@O#
  ####
legend: { O: { prop: base:portal } }
steps:
  - right
  - choose atk
  - expect: { level: casting_floor }
---
name: The Casting Floor leads to the Tiled map, with its king and its merchant
level: casting_floor
map: |
  ####
  #@O#
  ####
legend: { O: { prop: base:portal } }
steps:
  - right
  - choose atk
  - expect: { level: boiler, hero: { at: [7, 15] }, actors: { boiler_king: 1, base:merchant: 1 }, props: { pump: 4 } }
---
name: The king's death opens a portal, which wins the run
level: boiler
map: |
  ####
  #@K#
  ####
legend: { K: boiler_king }
hero: { stats: { atk: 200 } }
steps:
  - right
  - right
  - expect: { outcome: won, ending: ending }
