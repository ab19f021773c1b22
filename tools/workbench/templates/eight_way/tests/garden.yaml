name: A diagonal neighbour is within reach
map: |
  #####
  #@..#
  #.b.#
  #####
legend: { b: beetle }
steps:
  - repeat: 2 down_right
  - expect: { enemies: 0 }
  - down_right
  - expect: { hero: { at: [2, 2] } }
---
name: Three shards open the gate
hero: { items: { moon_shard: 3 } }
steps:
  - walk: 8 1
  - expect: { outcome: won }
