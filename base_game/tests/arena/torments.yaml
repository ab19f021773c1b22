# The god's undodgeable attacks, and what each floor does to it.
name: Stirring, it hurts a hero who wades
map: |
  #########
  #@~..G..#
  #.......#
  #.......#
  #########
legend: { G: elder_god, "~": { terrain: shallow_water } }
cast: { G: { stats: { hp: 120, atk: 10, def: 5, mag: 7 } } }
hero: { hp: 30, stats: { hp: 30, atk: 1, def: 99, res: 4 } }
steps:
  - right
  - expect: { said: The water drags, hero: { hp: 27 } }
---
name: A storm spire stuns the god in the water, and cancels its marks
map: |
  ##########
  #.@S~G...#
  #...~....#
  #...~....#
  ##########
legend:
  G: { actor: elder_god, terrain: shallow_water }
  S: { prop: arena_spire }
  "~": { terrain: shallow_water }
cast: { G: { stats: { hp: 120, atk: 10, def: 5, mag: 7 } } }
hero: { hp: 30, stats: { hp: 30, atk: 1, def: 99, res: 4 } }
steps:
  - wait
  - expect: { cell: { at: [2, 1], effects: { elder_lash: 1 } } }
  - right
  - expect: { G: { hp: 111, effects: { elder_reeling: 2 } }, hero: { hp: 30 }, props: { arena_spent_spire: 1 } }
  - repeat: 2 wait
  - expect: { G: { at: [5, 1], effects: { elder_reeling: 0 } }, hero: { hp: 30 } }
---
name: Watching, its stare is thrown back by mirror ice, which breaks
map: |
  ######
  #@G..#
  ##...#
  ##...#
  ######
legend: { G: elder_god, "@": { terrain: arena_mirror_ice } }
cast: { G: { stats: { hp: 120, atk: 10, def: 5, mag: 7 } } }
hero: { hp: 30, stats: { hp: 30, atk: 54, def: 99, res: 4 } }
steps:
  - right
  - expect: { G: { hp: 61, effects: { elder_reeling: 2 } }, hero: { hp: 30 }, cell: { at: [1, 1], terrain: none } }
---
name: Watching, it cannot stare through smoke
map: |
  #########
  #@...G..#
  #.......#
  #.......#
  #########
legend: { G: elder_god }
cast: { G: { hp: 70, stats: { hp: 120, atk: 10, def: 5, mag: 7 } } }
fields: { smoke: [[1, 1, 900]] }
hero:
  stats: { def: 99, res: 4 }
steps:
  - wait
  - expect: { G: { phase: watching }, hero: { hp: 10 } }
---
name: Unmaking, it hurts a hero whom it cannot see
map: |
  #########
  #@...G..#
  #.......#
  #.......#
  #########
legend: { G: elder_god }
cast: { G: { hp: 20, stats: { hp: 120, atk: 10, def: 5, mag: 7 } } }
fields: { smoke: [[1, 1, 900]] }
hero:
  stats: { def: 99, res: 4 }
steps:
  - wait
  - expect: { G: { phase: unmaking }, said: It unmakes a little }
---
name: Unmaking, it reels once when a fire bowl lights the oil under it
map: |
  ##########
  #@BooG...#
  #...o....#
  #...o....#
  ##########
legend:
  G: { actor: elder_god, terrain: oil }
  B: { prop: fire_bowl }
  o: { terrain: oil }
cast: { G: { hp: 38, stats: { hp: 120, atk: 10, def: 5, mag: 7 } } }
hero: { hp: 30, stats: { hp: 30, atk: 1, def: 99, res: 4 } }
steps:
  - wait
  - expect: { G: { phase: unmaking, hp: 38 } }
  - right
  - expect: { reacted: oil_flares, G: { hp: 31 }, said: reels }
  - wait
  - expect: { G: { hp: 29 } }
---
name: A phase tells a first-time player how to use its floor
map: |
  ######
  #@G..#
  ##...#
  ##...#
  ######
legend: { G: elder_god }
cast: { G: { stats: { hp: 120, def: 5 } } }
hero: { stats: { atk: 54, def: 99, res: 99 } }
steps: [right, expect: { said: Stand on Mirror Ice }]
