name: A firebug marks the oil under the hero, who has time to leave before it burns
map: |
  ########
  #......#
  #.o@..f#
  #......#
  ########
legend: { f: goblin_firebug, o: { terrain: oil }, "@": { terrain: oil } }
steps:
  - wait
  - expect: { said: throws a torch, cell: { at: [3, 2], effects: { falling_torch: 1 } } }
  - up
  - expect: { reacted: sparks_ignite }
  - left
  - expect: { hero: { hp: 10 }, cell: { at: [2, 2], terrain: ash } }
---
name: A firebug prefers a keg, whose fuse gives its own warning
map: |
  ########
  #.k....#
  #..@..f#
  #......#
  ########
legend: { f: goblin_firebug, k: { prop: keg }, "@": { terrain: oil } }
steps:
  - wait
  - expect: { cell: { at: [2, 1], effects: { falling_torch: 1 } } }
  - wait
  - expect: { props: { lit_keg: 1 }, hero: { hp: 10 } }
---
name: A firebug keeps its torches when nothing by the hero burns
map: |
  #######
  #.@..f#
  #######
legend: { f: goblin_firebug }
cast: { f: { mana: 1 } }
steps:
  - wait
  - expect: { f: { at: [4, 1], mana: 1 } }
---
name: A firebug throws nothing at a hero on a rope bridge
map: |
  #######
  #.@g.f#
  #######
legend: { f: goblin_firebug, g: { terrain: trampled_grass }, "@": { terrain: rope_bridge } }
cast: { f: { mana: 1 } }
steps:
  - wait
  - expect: { f: { mana: 1 } }
