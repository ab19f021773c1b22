name: Bone spears mark every other row, and a step escapes them
map: |
  #######
  #@N...#
  #.....#
  #.....#
  #######
legend: { N: necromancer }
hero: { stats: { hp: 30, atk: 1, def: 5, res: 1 } }
cast: { N: { stats: { hp: 42, atk: 8, def: 2, mag: 4 } } }
steps:
  - wait
  - expect:
      N: { phase: spears, size: 2 }
      cell: [{ at: [1, 1], effects: { bone_spears: 1 } }, { at: [1, 2], effects: { bone_spears: 0 } }]
  - expect: { cell: { at: [1, 3], effects: { bone_spears: 1 } } }
  - down
  - expect: { hero: { hp: 30 }, N: { at: [2, 1] } }
---
name: Bone spears strike a hero who stays, and leave a bone pile
map: |
  #######
  #@N...#
  #.....#
  #.....#
  #######
legend: { N: necromancer }
hero: { stats: { hp: 30, atk: 1, def: 5, res: 1 } }
cast: { N: { stats: { hp: 42, atk: 8, def: 2, mag: 4 } } }
steps:
  - wait
  - wait
  - expect: { hero: { hp: 25 }, props: { bone_pile: 1 } }
---
name: He marks nothing while the hero has no step to take, and drains instead, every fourth turn
map: |
  #####
  #@N.#
  ##..#
  #####
legend: { N: necromancer }
hero: { stats: { hp: 30, atk: 1, def: 5, res: 1 } }
cast: { N: { stats: { hp: 42, atk: 8, def: 2, mag: 4 } } }
steps:
  - wait
  - expect: { hero: { hp: 24 }, said: drinks the life, cell: { at: [1, 1], effects: { bone_spears: 0 } } }
  - repeat: 3 wait
  - expect: { hero: { hp: 15 } }
  - wait
  - expect: { hero: { hp: 9 } }
---
name: In his second phase he raises up to three bone piles, and calls up hands
map: |
  ##########
  #@N....bb#
  #......bb#
  #........#
  ##########
legend: { N: necromancer, b: { prop: bone_pile } }
hero: { stats: { hp: 30, atk: 16, def: 5, res: 1 } }
cast: { N: { stats: { hp: 42, atk: 8, def: 2, mag: 4 } } }
steps:
  - right
  - expect: { N: { phase: procession }, actors: { bone_servant: 3 }, props: { bone_pile: 1 } }
  - wait
  - expect: { cell: [{ at: [1, 1], effects: { grasping_hands: 1 } }, { at: [1, 2], effects: { grasping_hands: 0 } }] }
---
name: With every pile scattered, he raises only one servant
map: |
  ########
  #@N....#
  #......#
  ########
legend: { N: necromancer }
hero: { stats: { hp: 30, atk: 16, def: 5, res: 1 } }
cast: { N: { stats: { hp: 42, atk: 8, def: 2, mag: 4 } } }
steps:
  - right
  - expect: { actors: { bone_servant: 1 } }
---
name: A phase draws him back to where he first stood
map: |
  #######
  #@..N.#
  #.....#
  #######
legend: { N: necromancer }
hero: { stats: { hp: 30, atk: 16 }, effects: { snared: 9 } }
cast: { N: { stats: { hp: 42, atk: 8, def: 2, mag: 4 } } }
steps:
  - repeat: 3 wait
  - expect: { N: { at: [2, 1] } }
  - right
  - expect: { N: { phase: procession, at: [4, 1] } }
---
name: A servant takes 3 off a blow in his second phase
map: |
  ######
  #@N.v#
  ##..##
  ######
legend: { N: necromancer, v: bone_servant }
hero: { stats: { hp: 30, atk: 16, def: 5, res: 1 } }
cast: { N: { stats: { hp: 42, atk: 8, def: 2, mag: 4 } } }
steps:
  - right
  - expect: { N: { hp: 27, phase: procession } }
  - right
  - expect: { N: { hp: 15 } }
---
name: His second phase floods the drains and defiles the holy ground
map: |
  ##########
  #@N.....h#
  #.....d..#
  #........#
  ##########
legend: { N: necromancer, d: { terrain: crypt_drain }, h: { terrain: holy_ground } }
hero: { stats: { hp: 30, atk: 16, def: 5, res: 1 } }
cast: { N: { stats: { hp: 42, atk: 8, def: 2, mag: 4 } } }
steps:
  - right
  - expect: { cell: [{ at: [6, 2], terrain: shallow_water }, { at: [5, 3], terrain: shallow_water }] }
  - expect: { cell: [{ at: [8, 1], terrain: defiled_ground }, { at: [8, 3], terrain: none }] }
---
name: His last phase cracks the seals, and marks all but one step
map: |
  #######
  #.@N.s#
  ###...#
  #######
legend: { N: necromancer, s: { terrain: plague_seal } }
hero: { stats: { hp: 30, atk: 31, def: 5, res: 1 } }
cast: { N: { stats: { hp: 42, atk: 8, def: 2, mag: 4 } } }
steps:
  - right
  - expect: { N: { phase: requiem }, cell: { at: [5, 1], terrain: rot_vent } }
  - expect: { cell: [{ at: [2, 1], effects: { soul_storm: 1 } }, { at: [1, 1], effects: { soul_storm: 0 } }] }
  - left
  - expect: { hero: { hp: 30 } }
---
name: Holy ground burns him
map: |
  #####
  #@N.#
  ##..#
  #####
legend: { N: { actor: necromancer, terrain: holy_ground } }
hero: { stats: { hp: 30, atk: 1, def: 5, res: 1 } }
cast: { N: { stats: { hp: 42, atk: 8, def: 2, mag: 4 } } }
steps:
  - wait
  - expect: { N: { hp: 39 } }
---
name: A storm jar hurts him double
map: |
  #######
  #@J.N.#
  #.....#
  #######
legend: { N: necromancer, J: { prop: storm_jar } }
hero: { stats: { hp: 30, atk: 1, def: 5, res: 1 } }
cast: { N: { stats: { hp: 42, atk: 8, def: 2, mag: 4 } } }
steps:
  - right
  - expect: { N: { hp: 34 }, props: { storm_jar: 0, broken_storm_jar: 1 } }
---
name: A storm jar reaches him through the water, and spares a dry hero
map: |
  #######
  #@J~~~#
  #...N.#
  #.....#
  #######
legend: { N: { actor: necromancer, terrain: shallow_water }, "~": { terrain: shallow_water }, J: { prop: storm_jar } }
hero: { stats: { hp: 30, atk: 1, def: 5, res: 1 } }
cast: { N: { stats: { hp: 42, atk: 8, def: 2, mag: 4 } } }
steps:
  - right
  - expect: { N: { hp: 34 }, hero: { hp: 30 } }
---
name: A censer hallows defiled ground
map: |
  ######
  #@C;.#
  ######
legend: { C: { prop: standing_censer }, ";": { terrain: defiled_ground } }
hero: { stats: { hp: 30, atk: 1, def: 5, res: 1 } }
steps:
  - right
  - expect: { cell: { at: [3, 1], terrain: holy_ground }, props: { tipped_censer: 1 } }
---
name: His death takes his servants along and restores the hero
map: |
  ######
  #@N.v#
  ##..##
  ######
legend: { N: necromancer, v: bone_servant }
hero: { stats: { hp: 30, atk: 60 }, hp: 5 }
cast: { N: { stats: { hp: 42, atk: 8, def: 2, mag: 4 } } }
steps:
  - right
  - expect: { N: dead, enemies: 0, hero: { hp: 30 } }
---
name: The Necromancer is in labyrinth 6, with twenty others
level: labyrinth_6
steps:
  - expect: { enemies: 21, actors: { necromancer: 1 } }
