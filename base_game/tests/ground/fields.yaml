name: Fire deals 2 a round, whatever the DEF
map: |
  ####
  #@.#
  ####
fields: { fire: [[1, 1, 100]] }
hero: { stats: { def: 9 } }
steps:
  - wait
  - expect: { hero: { hp: 8 } }
---
name: Smoke blocks the view until it thins
map: |
  ######
  #@...#
  ######
fields: { smoke: [[2, 1, 60]] }
steps:
  - expect: { hero: { hp: 10 }, cell: { at: [3, 1], visible: false } }
  - repeat: 20 wait
  - expect: { hero: { hp: 10 }, cell: { at: [3, 1], visible: true } }
---
name: Steam blocks the view until it thins
map: |
  ######
  #@...#
  ######
fields: { steam: [[2, 1, 60]] }
steps:
  - expect: { hero: { hp: 10 }, cell: { at: [3, 1], visible: false } }
  - repeat: 20 wait
  - expect: { hero: { hp: 10 }, cell: { at: [3, 1], visible: true } }
---
name: Murk blocks the view until it thins
map: |
  ######
  #@...#
  ######
fields: { murk: [[2, 1, 60]] }
steps:
  - expect: { hero: { hp: 10 }, cell: { at: [3, 1], visible: false } }
  - repeat: 20 wait
  - expect: { hero: { hp: 10 }, cell: { at: [3, 1], visible: true } }
---
name: Poison gas harms the living, and spares the undead
map: |
  ######
  #@..u#
  ######
legend: { u: skeleton }
fields: { poison_gas: [[1, 1, 50], [4, 1, 50]] }
cast: { u: { awake: false, stats: { hp: 7 } } }
steps:
  - wait
  - expect: { hero: { hp: 9 }, u: { hp: 7 } }
---
name: Holy mist harms the undead, and spares the living
map: |
  ######
  #@..u#
  ######
legend: { u: skeleton }
fields: { holy_mist: [[1, 1, 50], [4, 1, 50]] }
cast: { u: { awake: false, stats: { hp: 7 } } }
steps:
  - wait
  - expect: { hero: { hp: 10 }, u: { hp: 4 } }
---
name: Rot gas and frost are harmless by themselves
map: |
  ####
  #@.#
  ####
fields: { rot_gas: [[1, 1, 100]], frost: [[1, 1, 100]] }
steps:
  - repeat: 3 wait
  - expect: { hero: { hp: 10 } }
---
name: Sleep spores take 2 ATK
map: |
  ####
  #@g#
  ####
legend: { g: goblin }
fields: { spores: [[1, 1, 100]] }
hero: { stats: { atk: 5 } }
cast: { g: { hp: 20, stats: { hp: 20 }, effects: { icelocked: 9 } } }
steps:
  - wait
  - expect: { hero: { effects: { drowsy: 3 } } }
  - right
  - expect: { g: { hp: 16 } }
