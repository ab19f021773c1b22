name: The warped goblin spends its turn blinking to the hero's far side
map: |
  #######
  #.@..g#
  #######
legend: { g: corrupted_goblin }
cast: { g: { stats: { hp: 16, atk: 9, def: 2 } } }
steps:
  - wait
  - expect: { g: { at: [1, 1] }, hero: { hp: 10 } }
---
name: The warped goblin walks when the hero is out of range
map: |
  ##########
  #.@.....g#
  ##########
legend: { g: corrupted_goblin }
cast: { g: { stats: { hp: 16, atk: 9, def: 2 } } }
steps:
  - wait
  - expect: { g: { at: [7, 1] } }
---
name: A dead husk bursts two turns later, on friend and foe
map: |
  #####
  #@z.#
  ###t#
  #####
legend: { z: corrupted_zombie, t: elder_tentacle }
cast:
  z: { stats: { hp: 22, atk: 9, def: 2 } }
  t: { stats: { hp: 8, atk: 9, def: 1 } }
hero: { stats: { atk: 99 } }
steps:
  - right
  - expect: { z: dead, said: The husk swells, cell: { at: [1, 1], effects: { arena_starburst: 2 } } }
  - wait
  - expect: { hero: { hp: 10 } }
  - wait
  - expect: { hero: { hp: 5 }, t: { hp: 3 } }
---
name: One step back escapes the husk's burst
map: |
  #####
  #.@z#
  #####
legend: { z: corrupted_zombie }
cast: { z: { stats: { hp: 22, atk: 9, def: 2 } } }
level: labyrinth_10
hero: { stats: { atk: 99 } }
steps: [right, left, wait, expect: { hero: { hp: 10 } }]
---
name: The angler reels in a hero in its row, and bites
map: |
  #######
  #@...d#
  #######
legend: { d: corrupted_demon }
cast: { d: { stats: { hp: 22, atk: 10, def: 3 } } }
hero: { stats: { def: 99 } }
steps:
  - wait
  - expect: { hero: { at: [4, 1], hp: 9 }, said: reels you in }
  - left
  - expect: { hero: { at: [3, 1], hp: 9 }, d: { at: [4, 1] } } # the hook is not ready again
---
name: The angler cannot hook a hero who is out of line
map: |
  ######
  #@...#
  #...d#
  ######
legend: { d: corrupted_demon }
cast: { d: { stats: { hp: 22, atk: 10, def: 3 } } }
steps: [wait, expect: { hero: { at: [1, 1], hp: 10 } }]
---
name: A raised mirror returns half of a blow, for one turn
map: |
  ####
  #@s#
  ####
legend: { s: corrupted_skeleton }
cast: { s: { stats: { hp: 16, atk: 9, def: 5 } } }
hero: { stats: { atk: 10, def: 99 } } # with the sword, 6 a blow
steps:
  - wait
  - expect: { s: { effects: { arena_mirror: 1 } }, hero: { hp: 10 } }
  - right
  - expect: { s: { effects: { arena_mirror: 0 } }, hero: { hp: 6 } } # 3 from the mirror, and 1 from its attack
  - right
  - expect: { hero: { hp: 5 } }
---
name: A mirror returns 4 at most, even of the blow that breaks it
map: |
  ####
  #@s#
  ####
legend: { s: corrupted_skeleton }
cast: { s: { stats: { hp: 16, atk: 9, def: 5 } } }
hero: { stats: { atk: 99 } }
steps: [wait, right, expect: { s: dead, hero: { hp: 6 } }]
---
name: The sorcerer's shell halves the damage to an ally
map: |
  #####
  #@tw#
  #####
legend: { t: elder_tentacle, w: corrupted_sorcerer }
cast:
  t: { stats: { hp: 8, atk: 9, def: 1 } }
  w: { stats: { hp: 16, mana: 10, atk: 8, mag: 6 } }
hero: { stats: { atk: 6, def: 99, res: 99 } } # with the sword, 6 a blow
steps:
  - wait
  - expect: { t: { effects: { arena_shell: 4 } }, w: { mana: 8 } }
  - right
  - expect: { t: { hp: 5 } }
---
name: Alone, the sorcerer casts bolts and never shields itself
map: |
  ######
  #@..w#
  ######
legend: { w: corrupted_sorcerer }
cast: { w: { stats: { hp: 16, mana: 10, atk: 8, mag: 6 } } }
hero: { stats: { res: 99 } }
steps: [wait, expect: { hero: { hp: 9 }, w: { mana: 7, effects: { arena_shell: 0 } } }]
