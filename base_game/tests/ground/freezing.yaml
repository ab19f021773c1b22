name: A frost spell leaves frost where it hits
map: |
  ######
  #@..w#
  ######
legend: { w: goblin_warrior }
hero: { equip: [winter_sceptre] }
cast: { w: { awake: false } }
steps:
  - use winter_sceptre 4 1
  - expect: { reacted: frost_settles, cell: { at: [4, 1], fields: { frost: 19 } } }
---
name: Frost turns shallow water to ice
map: |
  ######
  #@..~#
  ######
legend: { "~": { terrain: shallow_water } }
fields: { frost: [[3, 1, 100]] }
steps:
  - wait
  - expect: { reacted: shallows_freeze, cell: { at: [4, 1], terrain: ice } }
---
name: Frost turns deep water to thin ice
map: |
  ######
  #@..W#
  ######
legend: { W: { terrain: deep_water } }
fields: { frost: [[3, 1, 100]] }
steps:
  - wait
  - expect: { reacted: deeps_freeze, cell: { at: [4, 1], terrain: thin_ice } }
---
name: Frost mends cracked ice
map: |
  ######
  #@..c#
  ######
legend: { c: { terrain: cracked_ice } }
fields: { frost: [[4, 1, 100]] }
steps:
  - wait
  - expect: { reacted: cracks_refreeze, cell: { at: [4, 1], terrain: thin_ice } }
---
name: Frost puts out fire
map: |
  ######
  #@...#
  ######
fields: { frost: [[4, 1, 100]], fire: [[4, 1, 100]] }
steps:
  - wait
  - expect: { reacted: frost_quenches, cell: { at: [4, 1], fields: { fire: 0 } } }
---
name: Frost saves a burning bridge
map: |
  ######
  #@..b#
  ######
legend: { b: { terrain: burning_bridge } }
fields: { frost: [[4, 1, 100]], fire: [[4, 1, 65]] }
steps:
  - wait
  - expect:
      reacted: [frost_quenches, bridges_are_doused]
      cell: { at: [4, 1], terrain: rope_bridge, fields: { fire: 0 } }
  - repeat: 5 wait
  - expect: { cell: { at: [4, 1], terrain: rope_bridge } }
---
name: Frost crusts lava over, and the crust bears a walker
map: |
  #####
  #@L.#
  #####
legend: { L: { terrain: lava } }
fields: { frost: [[2, 1, 100]] }
steps:
  - refused: right
  - wait
  - expect: { reacted: lava_crusts, cell: { at: [2, 1], terrain: lava_crust } }
  - right
  - expect: { hero: { at: [2, 1], hp: 10 } }
---
name: A blast breaks the crust
map: |
  ######
  #@..C#
  ######
legend: { C: { terrain: lava_crust } }
hero: { equip: [blast_bomb] }
steps:
  - use blast_bomb 4 1
  - expect: { reacted: crust_breaks, cell: { at: [4, 1], terrain: lava } }
---
name: Fire melts ice, and goes out
map: |
  ######
  #@..i#
  ######
legend: { i: { terrain: ice } }
fields: { fire: [[4, 1, 100]] }
steps:
  - wait
  - expect: { reacted: ice_melts, cell: { at: [4, 1], terrain: shallow_water, fields: { fire: 0 } } }
---
name: Fire melts snow and rime
map: |
  ######
  #@.rs#
  ######
legend: { r: { terrain: rime }, s: { terrain: snowdrift } }
fields: { fire: [[3, 1, 100], [4, 1, 100]] }
steps:
  - wait
  - expect:
      reacted: snow_melts
      cell: [{ at: [3, 1], terrain: none, fields: { fire: 0 } }, { at: [4, 1], terrain: none, fields: { fire: 0 } }]
---
name: A blast breaks thin ice under an enemy
map: |
  #######
  #@..G.#
  #######
legend: { G: { terrain: thin_ice, actor: goblin } }
hero: { equip: [blast_bomb] }
cast: { G: { hp: 9, stats: { hp: 9 } } }
steps:
  - use blast_bomb 4 1
  - expect: { reacted: floes_give_way, G: { hp: 4 }, cell: { at: [4, 1], terrain: deep_water } }
---
name: Thin ice cracks under a walker
map: |
  #####
  #@t.#
  #####
legend: { t: { terrain: thin_ice } }
steps:
  - right
  - expect: { reacted: thin_ice_cracks, hero: { at: [2, 1], hp: 10 }, cell: { at: [2, 1], terrain: cracked_ice } }
---
name: Cracked ice breaks under a walker, who climbs out
map: |
  ####
  #@c#
  ####
legend: { c: { terrain: cracked_ice } }
steps:
  - right
  - expect: { reacted: cracked_ice_breaks, hero: { at: [1, 1], hp: 8 }, cell: { at: [2, 1], terrain: deep_water } }
---
name: A flier leaves thin ice whole
map: |
  ######
  #@.tk#
  ######
legend: { t: { terrain: thin_ice }, k: biting_skull }
steps:
  - wait
  - expect: { reacted: none, k: { at: [3, 1] }, cell: { at: [3, 1], terrain: thin_ice } }
