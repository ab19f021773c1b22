# The god has 120 health and 5 DEF. Where the hero has only one free step, the pattern is certain.
name: Stirring, it marks every other lane, and the marks land a round later
map: |
  #######
  #.....#
  #.###.#
  #..@G.#
  #######
legend: { G: elder_god }
cast: { G: { stats: { hp: 120, atk: 10, def: 5, mag: 7 } } }
hero: { stats: { def: 99, res: 5 } }
steps:
  - wait
  - expect: { G: { phase: stirring }, hero: { hp: 10 }, said: Its arms rise }
  - expect: { cell: [{ at: [3, 3], effects: { elder_lash: 1 } }, { at: [2, 3], effects: { elder_lash: 0 } }, { at: [1, 3], effects: { elder_lash: 1 } }] }
  - wait
  - expect: { hero: { hp: 6 } } # 1 from its blow, and 7 + 1 - 5 from the lash
---
name: One step escapes the lash
map: |
  #######
  #.....#
  #.###.#
  #..@G.#
  #######
legend: { G: elder_god }
cast: { G: { stats: { hp: 120, atk: 10, def: 5, mag: 7 } } }
steps: [wait, left, expect: { hero: { hp: 10 } }]
---
name: It marks nothing when the hero has nowhere to step
map: |
  ####
  #@G#
  ####
legend: { G: elder_god }
cast: { G: { stats: { hp: 120, atk: 10, def: 5, mag: 7 } } }
hero: { stats: { def: 99 } }
steps: [wait, expect: { hero: { hp: 9 }, cell: { at: [1, 1], effects: { elder_lash: 0 } } }]
---
name: Watching, it sprouts two tentacles, and then marks rings round itself
map: |
  #########
  #.......#
  #.......#
  #...@G..#
  #.......#
  #.......#
  #########
legend: { G: elder_god }
cast: { G: { stats: { hp: 120, atk: 10, def: 5, mag: 7 } } }
hero: { stats: { atk: 54, def: 99 } }
steps:
  - right
  - expect: { G: { phase: watching, hp: 70 }, actors: { elder_tentacle: 2 } }
  - wait
  - expect: { actors: { elder_tentacle: 2 }, said: Its gaze ripples out }
  - expect: { cell: [{ at: [4, 3], effects: { elder_gaze: 1 } }, { at: [3, 3], effects: { elder_gaze: 0 } }, { at: [2, 3], effects: { elder_gaze: 1 } }] }
---
name: Unmaking, it sprouts three tentacles
map: |
  #########
  #.......#
  #.......#
  #...@G..#
  #.......#
  #.......#
  #########
legend: { G: elder_god }
cast: { G: { stats: { hp: 120, atk: 10, def: 5, mag: 7 } } }
hero: { stats: { atk: 94, def: 99 } }
steps: [right, expect: { G: { phase: unmaking, hp: 30 }, actors: { elder_tentacle: 3 } }]
---
name: Unmaking, it marks all but one step
map: |
  ######
  #..@G#
  ######
legend: { G: elder_god }
cast: { G: { stats: { hp: 120, atk: 10, def: 5, mag: 7 } } }
hero: { stats: { atk: 94 } }
steps:
  - right
  - expect: { cell: [{ at: [3, 1], effects: { elder_starfall: 1 } }, { at: [2, 1], effects: { elder_starfall: 0 } }, { at: [1, 1], effects: { elder_starfall: 1 } }] }
  - left
  - expect: { hero: { hp: 10 } }
---
name: It sinks and rises three steps from a hero who keeps away
map: |
  ############
  #@........G#
  ############
legend: { G: elder_god }
cast: { G: { stats: { hp: 120, atk: 10, def: 5, mag: 7 } } }
steps: [wait, expect: { G: { at: [4, 1] }, hero: { hp: 10 } }]
---
name: A tentacle stays rooted, and strikes two cells away
map: |
  ######
  #@..t#
  ######
legend: { t: elder_tentacle }
cast: { t: { stats: { hp: 8, atk: 9, def: 1 } } }
hero: { stats: { def: 99 } }
steps:
  - wait
  - expect: { t: { at: [4, 1] }, hero: { hp: 10 } }
  - right
  - expect: { hero: { hp: 9 } }
---
name: Its death takes every other enemy with it, and opens no portal
level: labyrinth_10
map: |
  ######
  #@Gtg#
  ######
legend: { G: elder_god, t: elder_tentacle, g: corrupted_goblin }
cast:
  G: { stats: { hp: 120, atk: 10, def: 5, mag: 7 } }
  t: { stats: { hp: 8, atk: 9, def: 1 } }
  g: { stats: { hp: 16, atk: 9, def: 2 } }
hero: { hp: 4, stats: { atk: 999 } }
steps: [right, expect: { G: dead, enemies: 0, hero: { hp: 10 }, props: { portal: 0 } }]
