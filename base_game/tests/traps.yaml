name: Spikes deal 2 whatever the DEF, and only once
map: |
  ####
  #@T#
  ####
legend: { T: { prop: spike_trap } }
hero: { stats: { def: 5 } }
steps:
  - right
  - expect: { hero: { hp: 8 }, cell: { at: [2, 1], prop: spent_spikes } }
  - left
  - right
  - expect: { hero: { hp: 8 } }
---
name: Spikes hurt enemies too
map: |
  ######
  #@.Tw#
  ######
legend: { T: { prop: spike_trap }, w: goblin_warrior }
steps:
  - wait
  - expect: { w: { hp: 3, at: [3, 1] }, props: { spike_trap: 0 } }
---
name: A snare holds the hero for three turns, and is then gone
map: |
  #####
  #@N.#
  #####
legend: { N: { prop: snare_trap } }
steps:
  - right
  - refused: right
  - expect: { said: cannot move, props: { snare_trap: 0 } }
  - wait
  - wait
  - refused: right
  - wait
  - right
  - expect: { hero: { at: [3, 1], hp: 10 } }
---
name: A snared hero can still fight
map: |
  #####
  #@Ng#
  #####
legend: { N: { prop: snare_trap }, g: goblin }
steps:
  - right
  - refused: left
  - right
  - expect: { g: { hp: 1 } }
---
name: A snare holds an enemy for three turns
map: |
  ######
  #@.Ng#
  ######
legend: { N: { prop: snare_trap }, g: goblin }
steps:
  - wait
  - wait
  - wait
  - wait
  - expect: { g: { at: [3, 1] } }
  - wait
  - expect: { g: { at: [2, 1] } }
---
name: A puffball bursts once, into 3 by 3 of spores
map: |
  ######
  #....#
  #@P..#
  #....#
  ######
legend: { P: { prop: spore_trap } }
steps:
  - right
  - expect: { props: { spore_trap: 0 }, cell: { at: [4, 2], effects: { spores: 0 } } }
  - expect: { cell: [{ at: [1, 1], effects: { spores: 1 } }, { at: [3, 3], effects: { spores: 1 } }] }
---
name: Spores poison the hero for 2 in all, a point a round
map: |
  ####
  #@P#
  ####
legend: { P: { prop: spore_trap } }
steps:
  - right
  - expect: { hero: { hp: 10 } }
  - wait
  - expect: { hero: { hp: 9 } }
  - wait
  - expect: { hero: { hp: 8 } }
  - wait
  - expect: { hero: { hp: 8, effects: { poisoned: 0 } } }
---
name: Spores poison enemies too
map: |
  #####
  #@Pw#
  #####
legend: { P: { prop: spore_trap }, w: goblin_warrior }
steps:
  - right
  - wait
  - wait
  - expect: { w: { hp: 3 } }
