name: An abomination splits in two, and the portal waits for both
map: |
  ######
  #@a..#
  ######
legend: { a: abomination }
cast: { a: { stats: { hp: 18, atk: 8, def: 1, res: 1 } } }
hero: { hp: 20, stats: { hp: 20, atk: 30, def: 5, res: 3 } }
steps:
  - right
  - expect: { a: dead, actors: { ice_crawler: 2 }, props: { portal: 0 } }
---
name: A crawler does not split
map: |
  ######
  #@c..#
  ######
legend: { c: ice_crawler }
cast: { c: { stats: { hp: 5, atk: 6, def: 1, res: 1 } } }
hero: { hp: 20, stats: { hp: 20, atk: 30, def: 5, res: 3 } }
steps:
  - right
  - expect: { enemies: 0 }
---
name: The cold gaze takes one turn from a hero who stays, who then cannot be frozen again
map: |
  ######
  #@..e#
  #.####
  ######
legend: { e: cold_eye }
cast: { e: { stats: { hp: 12, atk: 7, def: 1, mag: 4, res: 4 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - wait
  - expect: { said: The eye opens }
  - wait
  - expect: { hero: { hp: 18, effects: { frostbound: 1, frost_hardened: 8 } } }
  - refused: down
  - wait
  - down
---
name: A glacier hulk acts every other turn
map: |
  ####
  #@h#
  ####
legend: { h: glacier_hulk }
cast: { h: { stats: { hp: 20, atk: 10, def: 5, res: 0 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - wait
  - expect: { hero: { hp: 15 } }
  - wait
  - expect: { hero: { hp: 15 } }
  - wait
  - expect: { hero: { hp: 10 } }
---
name: A slain hulk bursts a turn later
map: |
  #####
  #.@h#
  #####
legend: { h: glacier_hulk }
cast: { h: { stats: { hp: 20, atk: 10, def: 5, res: 0 } } }
hero: { hp: 20, stats: { hp: 20, atk: 30, def: 5, res: 3 } }
steps:
  - right
  - expect: { h: dead, hero: { hp: 20 }, said: about to burst }
  - wait
  - expect: { hero: { hp: 16 } }
---
name: A hulk does not burst on a cornered hero
map: |
  #####
  #@h.#
  #####
legend: { h: glacier_hulk }
cast: { h: { stats: { hp: 20, atk: 10, def: 5, res: 0 } } }
hero: { hp: 20, stats: { hp: 20, atk: 30, def: 5, res: 3 } }
steps:
  - right
  - wait
  - expect: { hero: { hp: 20 } }
---
name: The parts of an abomination lose their first turn
map: |
  ####
  #@a#
  #..#
  ####
legend: { a: abomination }
cast: { a: { stats: { hp: 5, def: 0 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - right
  - expect: { actors: { ice_crawler: 2 }, hero: { hp: 20 } }
---
name: An abomination slain in water does not split
map: |
  ####
  #@a#
  ####
legend: { a: { actor: abomination, terrain: shallow_water } }
cast: { a: { stats: { hp: 5, def: 0 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - right
  - expect: { enemies: 0, said: melts away whole }
---
name: An abomination marks a heavy blow, which one step escapes
map: |
  #####
  #.@a#
  #...#
  #...#
  #####
legend: { a: abomination }
cast: { a: { stats: { hp: 18, atk: 8 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - wait
  - expect: { said: rears up, cell: { at: [2, 1], effects: { heavy_blow: 1 } } }
---
name: The cold gaze freezes the water that it falls on
map: |
  ######
  #@..e#
  #.####
  ######
legend: { e: cold_eye, "@": { terrain: shallow_water } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - wait
  - down
  - wait
  - expect: { cell: { at: [1, 1], terrain: ice } }
---
name: Fire bites deep into a glacier hulk
map: |
  ####
  #@h#
  ####
legend: { h: glacier_hulk }
cast: { h: { stats: { hp: 20, atk: 6 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
fields: { fire: [[2, 1, 100]] }
steps:
  - wait
  - expect: { h: { hp: 8 } } # four times the fire's 2, as for any fiend, and 4 more
