name: Nothing comes while the hero is in the antechamber, and the first wave comes even if they go back to it
level: labyrinth_10
steps:
  - up
  - up
  - wait
  - wait
  - wait
  - expect: { enemies: 0, cell: { at: [4, 11], effects: { arena_rift: 0 } } }
  - up
  - expect: { said: Wave 1 of 3, enemies: 0, cell: { at: [4, 11], effects: { arena_rift: 2 } } }
  - down
  - expect: { enemies: 0 }
  - down
  - expect: { actors: { corrupted_goblin: 2, corrupted_zombie: 1 }, cell: { at: [4, 11], effects: { arena_rift: 0 } } }
---
name: A gate near the hero is passed over
level: labyrinth_10
map: |
  #########
  #@.r..r.#
  #########
legend: { r: { prop: arena_rune } }
steps:
  - wait
  - expect: { cell: [{ at: [3, 1], effects: { arena_rift: 0 } }, { at: [6, 1], effects: { arena_rift: 2 } }] }
---
name: Standing on the only gate does not hold a wave back
level: labyrinth_10
map: |
  #######
  #@r...#
  #######
legend: { r: { prop: arena_rune } }
steps: [right, wait, wait, expect: { enemies: 3 }]
---
name: Each wave follows two quiet rounds after the last, and the god follows the third
level: labyrinth_10
# A dead end, so that they come one at a time. The god fits only at the far end.
map: |
  ###########
  #@r.......#
  #######...#
  #######...#
  ###########
legend: { r: { prop: arena_rune } }
hero: { hp: 999, stats: { hp: 999, atk: 999 } }
steps:
  - wait
  - wait
  - wait
  - right
  - right
  - right
  - wait
  - expect: { enemies: 0, cell: { at: [2, 1], effects: { arena_rift: 0 } } }
  - wait
  - expect: { said: Wave 2 of 3 }
  - wait
  - wait
  - expect: { actors: { corrupted_demon: 1, corrupted_skeleton: 2 } }
  - right
  - wait
  - right
  - wait
  - right
  - wait
  - wait
  - expect: { said: Wave 3 of 3 }
  - wait
  - wait
  - expect: { enemies: 4, actors: { corrupted_sorcerer: 1 } }
  - right
  - right
  - wait
  - wait
  - wait
  - wait
  - right
  - right
  - wait
  - wait
  - expect: { said: The Elder God wakes, props: { portal: 0 } }
  - wait
  - wait
  - expect: { actors: { elder_god: 1 } }
