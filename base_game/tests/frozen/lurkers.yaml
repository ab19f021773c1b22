name: A floe lurker breaks the ice under a hero who stays
map: |
  #######
  #.@..l#
  #.....#
  #######
legend: { l: floe_lurker, "@": { terrain: ice } }
cast: { l: { stats: { hp: 12, atk: 8, def: 1 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - wait
  - expect: { said: knocks from below }
  - wait
  - expect: { hero: { hp: 15 }, cell: { at: [2, 1], terrain: deep_water } }
---
name: A dodged lurker comes up in the hole, where it can be struck
map: |
  #######
  #.@..l#
  #.....#
  #######
legend: { l: floe_lurker, "@": { terrain: snowdrift } }
cast: { l: { stats: { hp: 12, atk: 8, def: 1 } } }
hero: { hp: 20, stats: { hp: 20, atk: 8, def: 5, res: 3 } }
steps:
  - wait
  - down
  - expect: { hero: { hp: 20 }, l: { at: [2, 1] }, cell: { at: [2, 1], terrain: deep_water } }
  - up
  - expect: { l: { hp: 4 } }
---
name: A lurker cannot come up through bare rock, but swims a river
map: |
  #######
  #@..wl#
  #...w.#
  #.....#
  #######
legend: { l: floe_lurker, "w": { terrain: deep_water } }
cast: { l: { stats: { hp: 12, atk: 8, def: 1 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - wait
  - expect: { l: { at: [4, 1] }, cell: { at: [1, 1], effects: { lurker_breach: 0 } } }
---
name: A lurker's hole never closes the only way
map: |
  #######
  #.@..l#
  #######
legend: { l: floe_lurker, "@": { terrain: ice } }
cast: { l: { stats: { hp: 12, atk: 8, def: 1 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - wait
  - left
  - expect: { cell: { at: [2, 1], terrain: shallow_water } }
