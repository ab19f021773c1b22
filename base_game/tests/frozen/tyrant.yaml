name: In winter the Tyrant marks every other row
map: |
  ######
  #@T###
  #.####
  #.####
  ######
legend: { T: rime_tyrant }
cast: { T: { stats: { hp: 72, atk: 9, def: 5, mag: 6, res: 4 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - wait
  - expect: { T: { phase: winter }, said: Lances stir }
  - expect: { cell: [{ at: [1, 1], effects: { tyrant_lances: 1 } }, { at: [1, 2], effects: { tyrant_lances: 0 } }, { at: [1, 3], effects: { tyrant_lances: 1 } }] }
  - wait
  - expect: { hero: { hp: 11 } }
---
name: One step escapes the lances
map: |
  ####
  #@T#
  #.##
  #.##
  ####
legend: { T: rime_tyrant }
cast: { T: { stats: { hp: 72, atk: 9, def: 5, mag: 6, res: 4 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - wait
  - down
  - expect: { hero: { hp: 20 } }
---
name: The Tyrant marks nothing when the hero has nowhere to step
map: |
  ####
  #@T#
  ####
legend: { T: rime_tyrant }
cast: { T: { stats: { hp: 72, atk: 9, def: 5, mag: 6, res: 4 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - wait
  - expect: { hero: { hp: 16 } }
  - expect: { cell: [{ at: [1, 1], effects: { tyrant_lances: 0 } }] }
---
name: In the eclipse he retreats, looses two shadows, and marks the diagonals
map: |
  #########
  #@T.....#
  #.#######
  #########
legend: { T: rime_tyrant }
cast: { T: { stats: { hp: 72, atk: 9, def: 5, mag: 6, res: 4 } } }
hero: { hp: 20, stats: { hp: 20, atk: 34, def: 5, res: 3 } }
steps:
  - right
  - expect: { T: { phase: eclipse, at: [5, 1] }, actors: { shadow: 2 } }
  - wait
  - expect: { said: Claws reach }
  - expect: { cell: [{ at: [1, 1], effects: { tyrant_claws: 1 } }, { at: [1, 2], effects: { tyrant_claws: 0 } }] }
  - down
  - expect: { hero: { hp: 20 }, actors: { shadow: 2 } }
---
name: In the blizzard he marks chequers and strikes in one turn, and the hail freezes
map: |
  ####
  #@T#
  #.##
  ####
legend: { T: rime_tyrant }
cast: { T: { stats: { hp: 72, atk: 9, def: 5, mag: 6, res: 4 } } }
hero: { hp: 20, stats: { hp: 20, atk: 59, def: 5, res: 3 } }
steps:
  - right
  - expect: { T: { phase: blizzard }, hero: { hp: 16 }, said: Hail gathers }
  - wait
  - expect: { hero: { hp: 7, effects: { frostbound: 1 } } }
---
name: The Tyrant's death restores the hero
map: |
  ####
  #@T#
  ####
legend: { T: rime_tyrant }
cast: { T: { stats: { hp: 72, atk: 9, def: 5, mag: 6, res: 4 } } }
hero: { hp: 20, stats: { hp: 20, atk: 99, def: 5, res: 3 } }
steps:
  - wait
  - right
  - expect: { T: dead, hero: { hp: 20 } }
