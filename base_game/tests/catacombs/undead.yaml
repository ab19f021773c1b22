name: A zombie steps every other round
map: |
  ########
  #@....z#
  ########
legend: { z: zombie }
cast: { z: { stats: { hp: 9, atk: 5, def: 0 } } }
steps:
  - wait
  - expect: { z: { at: [5, 1] } }
  - wait
  - expect: { z: { at: [5, 1] } }
  - wait
  - expect: { z: { at: [4, 1] } }
---
name: A felled zombie lies helpless, still counts, and rises once
map: |
  #####
  #@z.#
  #####
legend: { z: zombie }
hero: { stats: { hp: 30, atk: 30, def: 20 } }
cast: { z: { stats: { hp: 9, atk: 5, def: 0 } } }
steps:
  - right
  - expect: { z: { hp: 1, effects: { lying_fallen: 2 } }, enemies: 1, props: { portal: 0 } }
  - wait
  - wait
  - expect: { said: rises again, hero: { hp: 30 }, z: { effects: { lying_fallen: 0 } } }
  - repeat: 2 wait
  - expect: { hero: { hp: 29 } }
  - right
  - expect: { z: dead }
---
name: Any blow finishes a fallen zombie
map: |
  #####
  #@z.#
  #####
legend: { z: zombie }
hero: { stats: { hp: 30, atk: 30, def: 20 } }
cast: { z: { stats: { hp: 9, atk: 5, def: 0 } } }
steps:
  - right
  - right
  - expect: { z: dead, hero: { hp: 30 } }
---
name: A skeleton blocks the first blow but not the second
map: |
  #####
  #@s.#
  #####
legend: { s: skeleton }
hero: { stats: { hp: 30, atk: 30, def: 20 } }
cast: { s: { stats: { hp: 7, atk: 4, def: 0 } } }
steps:
  - right
  - expect: { s: { effects: { shield_lowered: 3 } } }
  - right
  - expect: { s: dead }
---
name: A skeleton left alone raises its shield again
map: |
  #####
  #@s.#
  #####
legend: { s: skeleton }
hero: { stats: { hp: 30, atk: 30, def: 20 } }
cast: { s: { stats: { hp: 7, atk: 4, def: 0 } } }
steps:
  - right
  - wait
  - wait
  - wait
  - right
  - expect: { s: alive }
---
name: A ghoul covers two cells a turn
map: |
  #########
  #@.....g#
  #########
legend: { g: ghoul }
cast: { g: { stats: { hp: 9, atk: 4, def: 1 } } }
steps:
  - wait
  - expect: { g: { at: [5, 1] } }
---
name: A lone ghoul has no bonus
map: |
  ####
  #@g#
  ####
legend: { g: ghoul }
hero: { stats: { hp: 30, atk: 1, def: 3 } }
cast: { g: { stats: { hp: 9, atk: 4, def: 1 } } }
steps:
  - wait
  - expect: { hero: { hp: 29 } }
---
name: Ghouls on both sides each gain 1 ATK
map: |
  #####
  #g@g#
  #####
legend: { g: ghoul }
hero: { stats: { hp: 30, atk: 1, def: 3 } }
cast: { g: { stats: { hp: 9, atk: 4, def: 1 } } }
steps:
  - wait
  - expect: { hero: { hp: 26 } }
---
name: A badly hurt ghoul eats a bone pile instead of striking
map: |
  #####
  #@gb#
  #####
legend: { g: ghoul, b: { prop: bone_pile } }
hero: { stats: { hp: 30, atk: 5, def: 20 } }
cast: { g: { stats: { hp: 9, atk: 4, def: 1 } } }
steps:
  - right
  - expect: { g: { hp: 9 }, hero: { hp: 30 }, props: { bone_pile: 0 } }
---
name: An archer shoots every other turn
map: |
  ######
  #@..a#
  ######
legend: { a: skeleton_archer }
hero: { stats: { hp: 30, atk: 1, def: 20 } }
cast: { a: { stats: { hp: 7, atk: 5, def: 0 } } }
steps:
  - wait
  - expect: { hero: { hp: 29 } }
  - wait
  - expect: { hero: { hp: 29 }, a: { at: [4, 1] } }
  - wait
  - expect: { hero: { hp: 28 } }
---
name: A bloated zombie bursts a turn after its death
map: |
  ######
  #.@b.#
  ######
legend: { b: bloated_zombie }
hero: { stats: { hp: 30, atk: 30, def: 20 } }
cast: { b: { stats: { hp: 12, atk: 4, def: 0 } } }
steps:
  - right
  - expect: { b: dead, hero: { hp: 30 }, cell: { at: [2, 1], effects: { grave_gas: 1 } } }
  - wait
  - expect: { hero: { hp: 27 } }
---
name: One step back escapes the gas
map: |
  ######
  #.@b.#
  ######
legend: { b: bloated_zombie }
hero: { stats: { hp: 30, atk: 30, def: 20 } }
cast: { b: { stats: { hp: 12, atk: 4, def: 0 } } }
steps:
  - right
  - left
  - expect: { hero: { hp: 30 } }
---
name: The gas spares a hero with nowhere to step
map: |
  #####
  #@b.#
  #####
legend: { b: bloated_zombie }
hero: { stats: { hp: 30, atk: 30, def: 20 } }
cast: { b: { stats: { hp: 12, atk: 4, def: 0 } } }
steps:
  - right
  - wait
  - expect: { hero: { hp: 30 } }
---
name: A mummy priest pays to heal an ally
map: |
  ######
  #@z.M#
  ######
legend: { z: zombie, M: mummy_priest }
hero: { stats: { hp: 30, atk: 3, def: 20 } }
cast: { z: { stats: { hp: 9, atk: 5, def: 0 } }, M: { stats: { hp: 8, mana: 6, atk: 4 } } }
steps:
  - right
  - expect: { z: { hp: 9 }, M: { mana: 4 } }
---
name: A bell ringer calls three skulls and no more
map: |
  #########
  #@.....B#
  #.......#
  #.......#
  #########
legend: { B: bell_ringer }
hero: { stats: { hp: 30, atk: 1, def: 20 } }
cast: { B: { stats: { hp: 8, atk: 4 } } }
steps:
  - wait
  - expect: { actors: { biting_skull: 1 } }
  - wait
  - wait
  - wait
  - wait
  - expect: { actors: { biting_skull: 3 } }
---
name: A wraith casts, steals mana, and casts again
map: |
  ####
  #@w#
  ####
legend: { w: crypt_wraith }
hero: { stats: { hp: 30, atk: 1, def: 20 } }
cast: { w: { stats: { hp: 7, mana: 3, atk: 4, mag: 3 } } }
steps:
  - wait
  - expect: { w: { mana: 0 } }
  - wait
  - wait
  - expect: { hero: { mana: 6 }, w: { mana: 3 } }
  - wait
  - expect: { hero: { mana: 6 }, w: { mana: 0 } }
---
name: A skeleton falls into a bone pile
map: |
  ######
  #@s..#
  ######
legend: { s: skeleton }
hero: { stats: { hp: 30, atk: 1, def: 5, res: 2 } }
cast: { s: { stats: { hp: 1 } } }
steps:
  - right
  - expect: { s: dead, cell: { at: [2, 1], prop: bone_pile } }
---
name: A mummy priest defiles the holy ground under an ally
map: |
  ######
  #@z.M#
  ######
legend: { z: { terrain: holy_ground, actor: zombie }, M: mummy_priest }
hero: { stats: { hp: 30, atk: 1, def: 5, res: 2 } }
cast: { z: { stats: { hp: 9 } }, M: { stats: { mana: 6 } } }
steps:
  - wait
  - expect: { z: { hp: 9 }, M: { mana: 4 }, cell: { at: [2, 1], terrain: defiled_ground } }
---
name: A bloated zombie leaves rot gas where it burst
map: |
  ######
  #.@b.#
  ######
legend: { b: bloated_zombie }
hero: { stats: { hp: 30, atk: 30, def: 5, res: 2 } }
cast: { b: { stats: { hp: 12 } } }
steps:
  - right
  - left
  - expect: { cell: { at: [3, 1], fields: { rot_gas: 20 } } }
---
name: A tomb knight marks a heavy blow
map: |
  #####
  #.@K#
  #####
legend: { K: tomb_knight }
hero: { stats: { hp: 30, atk: 1, def: 5, res: 2 } }
cast: { K: { stats: { atk: 9 } } }
steps:
  - wait
  - expect: { hero: { hp: 30 } }
  - wait
  - expect: { hero: { hp: 23 } }
---
# A `cast` would replace the raised stat, so this follows the ATK of `skeleton`.
name: The dead of labyrinth 6 have 2 more ATK than their kind
level: labyrinth_6
map: "#@s#"
legend: { s: skeleton }
steps:
  - expect: { s: { stats: { atk: 8 } } }
