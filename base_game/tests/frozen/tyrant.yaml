name: The Tyrant fills four cells, and can be struck on any
map: |
  #####
  ##T.#
  #@..#
  #####
legend: { T: rime_tyrant }
cast: { T: { stats: { hp: 90, atk: 9, def: 4, mag: 6, res: 4 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - right
  - expect: { T: { size: 2, hp: 84 } }
---
name: In winter he marks every other row
map: |
  ######
  #@.T.#
  #.#..#
  #.####
  ######
legend: { T: rime_tyrant }
cast: { T: { stats: { hp: 90, atk: 9, def: 4, mag: 6, res: 4 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - wait
  - expect: { T: { phase: winter }, said: Lances stir }
  - expect: { cell: [{ at: [1, 1], effects: { tyrant_lances: 1 } }, { at: [1, 2], effects: { tyrant_lances: 0 } }] }
  - wait
  - expect: { hero: { hp: 15 } }
---
name: One step escapes the lances
map: |
  ######
  #@.T.#
  #.#..#
  #.####
  ######
legend: { T: rime_tyrant }
cast: { T: { stats: { hp: 90, atk: 9, def: 4, mag: 6, res: 4 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - wait
  - down
  - expect: { hero: { hp: 20 } }
---
name: He marks nothing when the hero has nowhere to step
map: |
  #####
  #@T.#
  ##..#
  #####
legend: { T: rime_tyrant }
cast: { T: { stats: { hp: 90, atk: 9, def: 4, mag: 6, res: 4 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - wait
  - expect: { hero: { hp: 16 }, cell: { at: [1, 1], effects: { tyrant_lances: 0, demon_charge: 0 } } }
---
name: His charge is two cells wide, and hits a hero who stays in it
map: |
  ########
  #....T.#
  #.@....#
  #......#
  ########
legend: { T: rime_tyrant }
cast: { T: { stats: { hp: 90, atk: 9, def: 4, mag: 6, res: 4 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - wait
  - expect: { said: lowers his horns, cell: { at: [1, 1], effects: { demon_charge: 1 } } }
  - wait
  - expect: { T: { at: [3, 1] }, hero: { hp: 13 } }
---
name: He does not slide past the end of his marks
map: |
  ###########
  #=======T.#
  #====@==..#
  #.........#
  ###########
legend: { T: rime_tyrant, "=": { terrain: ice } }
cast: { T: { stats: { hp: 90, atk: 9, def: 4, mag: 6, res: 4 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - wait
  - down
  - expect: { T: { at: [2, 1] }, hero: { hp: 20 } }
---
name: A dodged charge brings a cracked pillar down on him
map: |
  ########
  #....T.#
  #P.@...#
  #......#
  ########
legend: { T: rime_tyrant, P: { prop: cracked_ice_pillar } }
cast: { T: { stats: { hp: 90, atk: 9, def: 4, mag: 6, res: 4 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - wait
  - down
  - expect: { T: { at: [2, 1], hp: 78, effects: { tyrant_reeling: 2 } }, props: { cracked_ice_pillar: 0 } }
  - up
  - up
  - expect: { T: { hp: 60 }, hero: { hp: 20 } }
---
name: A tipped cauldron burns him, and leaves him reeling
map: |
  #######
  #@C.T.#
  #.....#
  #######
legend: { T: rime_tyrant, C: { prop: hellfire_cauldron } }
cast: { T: { stats: { hp: 90, atk: 9, def: 4, mag: 6, res: 4 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - right
  - expect: { T: { hp: 76, at: [4, 1], effects: { tyrant_reeling: 2 } }, props: { hellfire_cauldron: 0 } }
---
name: When he wakes, the water freezes and the lava crusts
map: |
  #######
  #@.T.~#
  #....L#
  #######
legend: { T: rime_tyrant, "~": { terrain: shallow_water }, "L": { terrain: lava } }
cast: { T: { stats: { hp: 90, atk: 9, def: 4, mag: 6, res: 4 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - expect: { cell: [{ at: [5, 1], terrain: ice }, { at: [5, 2], terrain: lava_crust }] }
---
name: In the eclipse he retreats, looses two shadows, blackens the ice and marks the diagonals
map: |
  ##########
  #@T......#
  #........#
  #........#
  #........#
  #=......*#
  ##########
legend: { T: rime_tyrant, "=": { terrain: ice }, "*": { terrain: witchlight } }
cast: { T: { stats: { hp: 90, atk: 9, def: 4, mag: 6, res: 4 } } }
hero: { hp: 20, stats: { hp: 20, atk: 34, def: 5, res: 3 } }
steps:
  - right
  - expect: { T: { phase: eclipse }, actors: { tyrant_shadow: 2 }, hero: { hp: 20 } }
  - expect: { cell: [{ at: [1, 5], terrain: tyrant_black_ice }, { at: [8, 5], terrain: snuffed_witchlight }] }
  - refused: attack 2 1
  - wait
  - right
  - expect: { said: Claws reach, cell: { at: [1, 1], effects: { tyrant_claws: 1 } } }
---
name: Black ice feeds a shadow, and dims the lantern
map: |
  #######
  #@..bs#
  #######
legend: { s: shadow, "b": { terrain: tyrant_black_ice }, "@": { terrain: tyrant_black_ice } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - wait
  - expect: { s: { effects: { night_fed: 1 } }, hero: { effects: { shadow_gloom: 1 } } }
---
name: In the blizzard he marks chequers and strikes in one turn, and the hail freezes
map: |
  ######
  #.@T.#
  ###..#
  ######
legend: { T: rime_tyrant }
cast: { T: { stats: { hp: 90, atk: 9, def: 4, mag: 6, res: 4 } } }
hero: { hp: 20, stats: { hp: 20, atk: 64, def: 5, res: 3 } }
steps:
  - right
  - expect: { T: { phase: blizzard }, hero: { hp: 16 }, said: Hail gathers }
  - wait
  - expect: { hero: { hp: 7, effects: { frostbound: 1 } } }
---
name: In the blizzard the floor breaks up, but not under the hero
map: |
  #######
  #@T.L.#
  #...=v#
  #######
legend:
  T: rime_tyrant
  "=": { terrain: ice }
  "L": { terrain: lava }
  "@": { terrain: lava_crust }
  "v": { terrain: capped_vent }
cast: { T: { stats: { hp: 90, atk: 9, def: 4, mag: 6, res: 4 } } }
hero: { hp: 20, stats: { hp: 20, atk: 64, def: 5, res: 3 } }
steps:
  - right
  - expect: { cell: [{ at: [4, 1], terrain: lava }, { at: [4, 2], terrain: shallow_water }] }
  - expect: { cell: [{ at: [5, 2], terrain: hellfire_vent }, { at: [1, 1], terrain: lava_crust }] }
---
name: The cold finds a hero who keeps out of his reach
map: |
  ########
  #@#.T..#
  #.#....#
  #.#.####
  #...####
  ########
legend: { T: rime_tyrant }
cast: { T: { stats: { hp: 90, atk: 9, def: 4, mag: 6, res: 4 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - repeat: 8 wait
  - expect: { said: The cold closes in, hero: { hp: 20 } }
  - repeat: 4 wait
  - expect: { hero: { hp: 17 } }
---
name: A wound lifts the cold
map: |
  #####
  #@T.#
  ##..#
  #####
legend: { T: rime_tyrant }
cast: { T: { stats: { hp: 90, atk: 6, def: 4 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - repeat: 8 wait
  - expect: { said: The cold closes in }
  - right
  - expect: { hero: { effects: { tyrant_cold: 0 } } }
---
name: His death restores the hero, his shadows vanish, and the portal opens at once
map: |
  #######
  #@T..s#
  ##....#
  #######
legend: { T: rime_tyrant, s: tyrant_shadow }
cast: { T: { stats: { hp: 90, atk: 9, def: 4, mag: 6, res: 4 } } }
hero: { hp: 20, stats: { hp: 20, atk: 99, def: 5, res: 3 } }
steps:
  - wait
  - expect: { hero: { hp: 16 } }
  - right
  - expect: { T: dead, hero: { hp: 20 }, enemies: 0, props: { portal: 1 } }
