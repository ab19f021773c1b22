name: A fire flask lights a cell and the four beside it
map: |
  #######
  #.....#
  #@....#
  #.....#
  #######
hero: { equip: [fire_flask] }
steps:
  - use fire_flask 4 2
  - expect:
      hero: { items: { fire_flask: 0 } }
      cell:
        - { at: [4, 2], fields: { fire: 65 } }
        - { at: [3, 2], fields: { fire: 65 } }
        - { at: [5, 2], fields: { fire: 65 } }
        - { at: [4, 1], fields: { fire: 65 } }
        - { at: [4, 3], fields: { fire: 65 } }
        - { at: [3, 1], fields: { fire: 0 } }
---
name: A frost flask freezes a bridge across deep water
map: |
  #######
  #@WWW.#
  #######
legend: { W: { terrain: deep_water } }
hero: { equip: [frost_flask] }
steps:
  - use frost_flask 3 1
  - expect: { reacted: deeps_freeze }
  - right
  - right
  - right
  - right
  - expect: { hero: { at: [5, 1], hp: 10 } }
---
name: A frost flask crusts a way across lava
map: |
  #######
  #@LLL.#
  #######
legend: { L: { terrain: lava } }
hero: { equip: [frost_flask] }
steps:
  - use frost_flask 3 1
  - expect: { reacted: lava_crusts }
  - right
  - right
  - right
  - right
  - expect: { hero: { at: [5, 1], hp: 10 } }
---
name: On dry ground a storm flask hits one cell for 4
map: |
  #######
  #@..wg#
  #######
legend: { w: goblin_warrior, g: goblin }
hero: { equip: [storm_flask] }
cast: { w: { awake: false }, g: { awake: false } }
steps:
  - use storm_flask 4 1
  - expect: { reacted: none, w: { hp: 1 }, g: { hp: 3 } }
---
name: A storm flask shocks its thrower too, in the same water
map: |
  ######
  #@~~~#
  ######
legend: { "@": { terrain: shallow_water }, "~": { terrain: shallow_water } }
hero: { equip: [storm_flask] }
steps:
  - use storm_flask 4 1
  - expect: { reacted: lightning_runs_through_water, hero: { hp: 6 } }
---
name: A target in water takes both the storm flask and its lightning
map: |
  ######
  #@..G#
  ######
legend: { G: { terrain: shallow_water, actor: goblin } }
hero: { equip: [storm_flask] }
cast: { G: { hp: 20, stats: { hp: 20 } } }
steps:
  - use storm_flask 4 1
  - expect: { G: { hp: 12 } }
