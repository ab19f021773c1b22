name: Bone spears mark every other row, and a step escapes them
map: |
  #######
  #@N...#
  #.#...#
  #.....#
  #######
legend: { N: necromancer }
hero: { stats: { hp: 30, atk: 1, def: 20 } }
cast: { N: { stats: { hp: 42, atk: 5, def: 2, mag: 4 } } }
steps:
  - wait
  - expect: { N: { phase: spears }, cell: [{ at: [1, 1], effects: { bone_spears: 1 } }, { at: [1, 2], effects: { bone_spears: 0 } }, { at: [1, 3], effects: { bone_spears: 1 } }] }
  - down
  - expect: { hero: { hp: 30 }, N: { at: [2, 1] } }
---
name: Bone spears strike a hero who stays
map: |
  #######
  #@N...#
  #.#...#
  #.....#
  #######
legend: { N: necromancer }
hero: { stats: { hp: 30, atk: 1, def: 20 } }
cast: { N: { stats: { hp: 42, atk: 5, def: 2, mag: 4 } } }
steps:
  - wait
  - wait
  - expect: { hero: { hp: 25 } }
---
name: He marks nothing while the hero has no step to take
map: |
  #####
  #@N.#
  #####
legend: { N: necromancer }
hero: { stats: { hp: 30, atk: 1, def: 20 } }
cast: { N: { stats: { hp: 42, atk: 5, def: 2, mag: 4 } } }
steps:
  - wait
  - expect: { hero: { hp: 29 }, cell: { at: [1, 1], effects: { bone_spears: 0 } } }
---
name: In his second phase he slips away, raises servants, and calls up hands
map: |
  ##########
  #@N......#
  #........#
  #........#
  ##########
legend: { N: necromancer }
hero: { stats: { hp: 30, atk: 16, def: 20 } }
cast: { N: { stats: { hp: 42, atk: 5, def: 2, mag: 4 } } }
steps:
  - right
  - expect: { N: { phase: procession, at: [5, 1] }, actors: { bone_servant: 2 } }
  - wait
  - expect: { cell: [{ at: [1, 1], effects: { grasping_hands: 1 } }, { at: [2, 2], effects: { grasping_hands: 1 } }, { at: [1, 2], effects: { grasping_hands: 0 } }] }
  - down
  - expect: { hero: { hp: 30 } }
---
name: A servant takes 3 off a blow in his second phase
map: |
  #####
  #@Nv#
  #####
legend: { N: necromancer, v: bone_servant }
hero: { stats: { hp: 30, atk: 16, def: 20 } }
cast: { N: { stats: { hp: 42, atk: 5, def: 2, mag: 4 } }, v: { stats: { hp: 6, atk: 4, res: 4 } } }
steps:
  - right
  - expect: { N: { hp: 27, phase: procession } }
  - right
  - expect: { N: { hp: 15 } }
---
name: His last phase marks all but one step
map: |
  #####
  #.@N#
  #####
legend: { N: necromancer }
hero: { stats: { hp: 30, atk: 31, def: 20 } }
cast: { N: { stats: { hp: 42, atk: 5, def: 2, mag: 4 } } }
steps:
  - right
  - expect: { N: { phase: requiem }, cell: [{ at: [2, 1], effects: { soul_storm: 1 } }, { at: [1, 1], effects: { soul_storm: 0 } }] }
  - left
  - expect: { hero: { hp: 30 } }
---
name: His death takes his servants along and restores the hero
map: |
  #####
  #@Nv#
  #####
legend: { N: necromancer, v: bone_servant }
hero: { stats: { hp: 30, atk: 60, def: 20 }, hp: 5 }
cast: { N: { stats: { hp: 42, atk: 5, def: 2, mag: 4 } }, v: { stats: { hp: 6, atk: 4, res: 4 } } }
steps:
  - right
  - expect: { N: dead, enemies: 0, hero: { hp: 30 } }
