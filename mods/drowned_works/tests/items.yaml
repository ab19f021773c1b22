name: The hammer drives a foe back
map: |
  #####
  #@d.#
  #####
legend: { d: diver }
hero: { stats: { def: 13 }, equip: [piston_hammer] }
steps:
  - right
  - expect: { d: { hp: 25, at: [3, 1] } }
---
name: Against a wall, the hammer crushes
map: |
  ####
  #@d#
  ####
legend: { d: diver }
hero: { stats: { def: 13 }, equip: [piston_hammer] }
steps:
  - right
  - expect: { d: { hp: 22 } }
---
name: The diving suit is proof against live water
map: |
  ########
  #.@...e#
  ########
legend: { e: eel }
hero: { equip: [diving_suit] }
steps:
  - wait
  - expect: { cell: { at: [2, 1], effects: { live_water: 1 } } }
  - wait
  - expect: { hero: { hp: 10 } }
---
name: A storm jar strikes its target and all in the same pool, but nobody on dry floor
map: |
  #########
  #@..a~bc#
  #########
legend:
  a: { actor: soldier, prop: floodwater }
  b: { actor: soldier, prop: floodwater }
  c: soldier
  "~": { prop: floodwater }
hero: { items: { storm_jar: 1 } }
steps:
  - use storm_jar 4 1
  - expect: { a: { hp: 12 }, b: { hp: 12 }, c: { hp: 24 }, hero: { items: { storm_jar: 0 } } }
---
name: A storm jar strikes a thrower who stands in the pool
map: |
  ######
  #@~~a#
  ######
legend: { a: { actor: crab, prop: floodwater }, "~": { prop: floodwater } }
hero: { stats: { hp: 20, def: 13 }, items: { storm_jar: 1 } }
steps:
  - right
  - use storm_jar 3 1
  - expect: { a: { hp: 2 }, hero: { hp: 8 } }
