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
