name: On dry rock a slag brute shrugs off a blow, and marks a heavy one
map: |
  #####
  #.@B#
  #...#
  #####
legend: { B: slag_brute }
cast: { B: { stats: { hp: 30, atk: 7, def: 8, res: 5 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - right
  - expect: { B: { hp: 28 }, hero: { hp: 20 }, cell: { at: [2, 1], effects: { heavy_blow: 1 } } }
---
name: A slag brute melts the ice that it steps on, which cracks its hide
map: |
  #####
  #@=B#
  #####
legend: { B: slag_brute, "=": { terrain: ice } }
cast: { B: { stats: { hp: 30, atk: 7, def: 8, res: 5 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - wait
  - expect: { said: hisses and cracks, cell: { at: [2, 1], terrain: shallow_water } }
  - right
  - expect: { B: { hp: 20 } }
---
name: A slag brute goes through thin ice at its first step
map: |
  #####
  #@-B#
  #####
legend: { B: slag_brute, "-": { terrain: thin_ice } }
cast: { B: { stats: { hp: 30, atk: 7, def: 8, res: 5 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - wait
  - expect: { B: dead }
---
name: A frost flask cracks a slag brute too
map: |
  #######
  #@...B#
  #######
legend: { B: slag_brute }
cast: { B: { stats: { hp: 30, atk: 7, def: 8, res: 5 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 }, equip: [frost_flask] }
steps:
  - use frost_flask 4 1
  - expect: { said: hisses and cracks }
