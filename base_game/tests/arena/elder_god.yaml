# Where the hero has only one free step, the pattern is certain.
name: It fills three cells by three, and any of them can be struck
map: |
  ######
  #G...#
  #....#
  #...@#
  ######
legend: { G: elder_god }
cast: { G: { stats: { hp: 120, atk: 10, def: 5, mag: 7 } } }
hero: { stats: { atk: 14 } }
steps:
  - left
  - expect: { G: { size: 3, hp: 110 } }
---
name: Stirring, it marks every other lane, and keeps still until the marks land
map: |
  #########
  #..@G...#
  ####....#
  ####....#
  #########
legend: { G: elder_god }
cast: { G: { stats: { hp: 120, atk: 10, def: 5, mag: 7 } } }
hero: { stats: { def: 1, res: 5 } }
steps:
  - wait
  - expect: { G: { phase: stirring }, hero: { hp: 10 }, said: Its arms rise }
  - expect:
      cell:
        - { at: [3, 1], effects: { elder_lash: 1 } }
        - { at: [2, 1], effects: { elder_lash: 0 } }
        - { at: [1, 1], effects: { elder_lash: 1 } }
  - wait
  - expect: { hero: { hp: 7 } } # 7 + 1 - 5 from the lash, and no blow
---
name: One step escapes the lash
map: |
  #########
  #..@G...#
  ####....#
  ####....#
  #########
legend: { G: elder_god }
cast: { G: { stats: { hp: 120, atk: 10, def: 5, mag: 7 } } }
steps:
  - wait
  - left
  - expect: { hero: { hp: 10 } }
---
name: It marks nothing when the hero has nowhere to step
map: |
  ######
  #@G..#
  ##...#
  ##...#
  ######
legend: { G: elder_god }
cast: { G: { stats: { hp: 120, atk: 10, def: 5, mag: 7 } } }
hero: { stats: { def: 99 } }
steps:
  - wait
  - expect: { hero: { hp: 9 }, cell: { at: [1, 1], effects: { elder_lash: 0 } } }
---
name: Watching, it stares, sprouts two tentacles, and then marks rings round its middle
map: |
  ###########
  #.........#
  #.........#
  #....G....#
  #...@.....#
  #.........#
  #.........#
  #.........#
  ###########
legend: { G: elder_god }
cast: { G: { stats: { hp: 120, atk: 10, def: 5, mag: 7 } } }
hero: { hp: 30, stats: { hp: 30, atk: 54, def: 99, res: 5 } }
steps:
  - right
  - expect: { G: { phase: watching, hp: 70 }, said: It stares at, hero: { hp: 28 } }
  - wait
  - expect: { actors: { elder_tentacle: 2 } }
  - wait
  - expect: { actors: { elder_tentacle: 2 }, said: Its gaze ripples out }
  - expect:
      cell:
        - { at: [4, 4], effects: { elder_gaze: 1 } }
        - { at: [3, 4], effects: { elder_gaze: 0 } }
        - { at: [2, 4], effects: { elder_gaze: 1 } }
        - { at: [6, 2], effects: { elder_gaze: 1 } }
        - { at: [6, 1], effects: { elder_gaze: 0 } }
---
name: Unmaking, it sprouts tentacles too
map: |
  ###########
  #.........#
  #.........#
  #....G....#
  #...@.....#
  #.........#
  #.........#
  #.........#
  ###########
legend: { G: elder_god }
cast: { G: { stats: { hp: 120, atk: 10, def: 5, mag: 7 } } }
hero: { hp: 30, stats: { hp: 30, atk: 94, def: 99, res: 5 } }
steps:
  - right
  - wait
  - expect: { G: { phase: unmaking, hp: 30 }, actors: { elder_tentacle: 2 } }
---
name: Unmaking, it marks all but one step
map: |
  ########
  #..@G..#
  ####...#
  ####...#
  ########
legend: { G: elder_god }
cast: { G: { stats: { hp: 120, atk: 10, def: 5, mag: 7 } } }
hero: { hp: 30, stats: { hp: 30, atk: 94, def: 99, res: 5 } }
steps:
  - right
  - wait
  - expect:
      cell:
        - { at: [3, 1], effects: { elder_starfall: 1 } }
        - { at: [2, 1], effects: { elder_starfall: 0 } }
        - { at: [1, 1], effects: { elder_starfall: 1 } }
  - left
  - expect: { hero: { hp: 28 } } # from its torment alone
---
name: It sinks and rises three steps from a hero who keeps away
map: |
  ##############
  #@........G..#
  #............#
  #............#
  ##############
legend: { G: elder_god }
cast: { G: { stats: { hp: 120, atk: 10, def: 5, mag: 7 } } }
steps:
  - wait
  - expect: { G: { at: [4, 1] }, hero: { hp: 10 }, said: rises nearer }
---
name: It sinks under pillars that it is too large to pass
map: |
  ###########
  #....OG...#
  #...@.....#
  #....O....#
  ###########
legend: { G: elder_god, O: { prop: arena_obelisk } }
cast: { G: { stats: { hp: 120, atk: 10, def: 5, mag: 7 } } }
hero: { stats: { def: 99, res: 99 } }
steps:
  - repeat: 3 wait
  - expect: { G: { at: [1, 1] }, said: rises nearer }
---
name: In each later phase it goes back to the eye
map: |
  ############
  #....@G....#
  #.E........#
  #..........#
  ############
legend: { G: elder_god, E: { prop: arena_eye } }
cast: { G: { stats: { hp: 120, atk: 10, def: 5, mag: 7 } } }
hero: { hp: 30, stats: { hp: 30, atk: 54, def: 99, res: 5 } }
steps:
  - right
  - expect: { G: { phase: watching, at: [1, 1] }, said: rises at the eye }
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
  ########
  #@G..tg#
  #......#
  #......#
  ########
legend: { G: elder_god, t: elder_tentacle, g: corrupted_goblin }
cast: { G: { stats: { hp: 120, atk: 10, def: 5, mag: 7 } } }
hero: { hp: 4, stats: { atk: 999 } }
steps:
  - right
  - expect: { G: dead, enemies: 0, hero: { hp: 10 }, props: { portal: 0 } }
