name: A shadow cannot be aimed at until it is 2 steps away
map: |
  #######
  #@...s#
  #######
legend: { s: shadow }
cast: { s: { stats: { hp: 12, atk: 7, def: 1, res: 3 } } }
hero: { items: { short_bow: 1 }, hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - equip short_bow
  - expect: { s: { at: [4, 1] } }
  - refused: attack 4 1
  - wait
  - attack 3 1
---
name: A shadow's touch narrows the lantern
map: |
  ########
  #....@s#
  ########
legend: { s: shadow }
cast: { s: { stats: { hp: 12, atk: 7, def: 1, res: 3 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - expect: { cell: { at: [1, 1], visible: true } }
  - wait
  - expect: { hero: { hp: 16, effects: { shadow_gloom: 3 } } }
  - expect: { cell: [{ at: [1, 1], visible: false }, { at: [2, 1], visible: true }] }
---
name: A shadow drifts over deep water
map: |
  ######
  #@.ws#
  ######
legend: { s: shadow, "w": { terrain: deep_water } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - wait
  - expect: { s: { at: [3, 1] } }
---
name: RES stops a shadow's touch, and DEF does not
map: |
  ####
  #@s#
  ####
legend: { s: shadow }
cast: { s: { stats: { atk: 5 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - wait
  - expect: { hero: { hp: 18 } }
