name: A lair opens when all else is dead, and its gate falls behind the hero
map: |
  ###########
  #g@.&....##
  #####..S.##
  #####....##
  ###########
legend: { g: goblin, S: goblin_warrior, "&": { terrain: lair_gate, doorway: true } }
hero: { stats: { atk: 9 } }
steps:
  - wait
  - expect: { cell: { at: [4, 1], terrain: lair_gate } }
  - left
  - expect: { said: lair, cell: { at: [4, 1], terrain: none, prop: lair_threshold }, S: { awake: false }, props: { portal: 0 } }
  - right
  - right
  - expect: { hero: { at: [5, 1] }, S: { awake: true }, cell: { at: [4, 1], terrain: fallen_gate, prop: none } }
  - refused: left
---
name: Entering a lair shows all its floor
map: "#@&...........S#"
legend: { S: goblin_warrior, "&": { terrain: lair_gate, doorway: true } }
steps:
  - wait
  - expect: { cell: { at: [13, 0], seen: false } }
  - right
  - expect: { cell: [{ at: [13, 0], seen: true, visible: false }, { at: [15, 0], seen: true }] }
---
name: The gate stays shut while an enemy sleeps in another room
map: |
  ##############
  #h.+.g@.&..S.#
  ##############
legend: { g: goblin, h: goblin, S: goblin_warrior, "&": { terrain: lair_gate, doorway: true } }
hero: { stats: { atk: 9 } }
steps:
  - left
  - wait
  - expect: { g: dead, cell: { at: [8, 1], terrain: lair_gate } }
---
name: No alarm wakes a boss behind a sealed gate
map: |
  ###########
  #g+.@^.&S.#
  ###########
legend: { g: goblin, S: goblin_warrior, ^: { prop: alarm_trap }, "&": { terrain: lair_gate, doorway: true } }
steps: [right, expect: { g: { awake: true }, S: { awake: false } }]
---
name: No alarm wakes a boss whose gate is open, until the hero enters
map: "#^@..&..S#"
legend: { S: goblin_warrior, ^: { prop: alarm_trap }, "&": { terrain: lair_gate, doorway: true } }
steps: [wait, left, expect: { props: { lair_threshold: 1 }, S: { awake: false } }]
---
name: A boss that stands just inside the gate does not leave the hero shut out
map: "#.@&SS.#"
legend: { S: goblin_warrior, "&": { terrain: lair_gate, doorway: true } }
steps: [wait, right, expect: { hero: { at: [6, 0] }, cell: { at: [3, 0], terrain: fallen_gate } }]
