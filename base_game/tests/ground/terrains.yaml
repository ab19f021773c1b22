name: Tall grass blocks sight until it is trampled
map: |
  ######
  #@"..#
  ######
legend: { '"': { terrain: tall_grass } }
steps:
  - expect: { cell: [{ at: [2, 1], visible: true }, { at: [3, 1], visible: false }] }
  - right
  - left
  - expect: { cell: { at: [3, 1], visible: true } }
---
name: Holy ground hurts only the undead
map: |
  ######
  #@..G#
  ######
legend: { "@": { terrain: holy_ground }, G: { terrain: holy_ground, actor: skeleton } }
cast: { G: { awake: false, stats: { hp: 7 } } }
steps:
  - wait
  - expect: { G: { hp: 4 }, hero: { hp: 10 } }
---
name: Defiled ground heals only the undead
map: |
  ######
  #@..G#
  ######
legend: { "@": { terrain: defiled_ground }, G: { terrain: defiled_ground, actor: skeleton } }
hero: { hp: 5 }
cast: { G: { hp: 2, awake: false } }
steps:
  - wait
  - expect: { G: { hp: 3 }, hero: { hp: 5 } }
---
name: A hellfire vent belches fire every 8 rounds
map: |
  #####
  #@.V#
  #####
legend: { V: { terrain: hellfire_vent } }
steps:
  - wait
  - expect: { cell: { at: [3, 1], fields: { fire: 100 } } }
  - repeat: 7 wait
  - expect: { cell: { at: [3, 1], fields: { fire: 0 } } }
  - wait
  - expect: { cell: { at: [3, 1], fields: { fire: 100 } } }
---
name: A rot vent leaks rot gas every 4 rounds
map: |
  #####
  #@.R#
  #####
legend: { R: { terrain: rot_vent } }
steps:
  - wait
  - expect: { cell: { at: [3, 1], fields: { rot_gas: 120 } } }
  - repeat: 3 wait
  - expect: { cell: { at: [3, 1], fields: { rot_gas: 75 } } }
  - wait
  - expect: { cell: { at: [3, 1], fields: { rot_gas: 186 } } }
---
name: Rime takes 2 ATK from whoever stands on it
map: |
  #####
  #@rg#
  #####
legend: { r: { terrain: rime }, g: goblin }
hero: { stats: { atk: 5 } }
cast: { g: { hp: 20, stats: { hp: 20 }, effects: { icelocked: 9 } } }
steps:
  - right
  - expect: { hero: { effects: { rime_numbed: 1 } } }
  - right
  - expect: { g: { hp: 16 } }
---
name: A snowdrift gives 1 DEF
map: |
  ######
  #@s.w#
  ######
legend: { s: { terrain: snowdrift }, w: goblin_warrior }
cast: { w: { stats: { atk: 4 } } }
steps:
  - right
  - expect: { hero: { effects: { snow_sheltered: 1 } } }
  - wait
  - expect: { hero: { hp: 8 } }
---
name: Grave mud holds a walker for a turn
map: |
  #####
  #@m.#
  #####
legend: { m: { terrain: grave_mud } }
steps:
  - right
  - refused: right
  - wait
  - right
  - expect: { hero: { at: [3, 1] }, cell: { at: [2, 1], terrain: grave_mud } }
---
name: Grave mud does not hold a flier
map: |
  ######
  #@.mk#
  ######
legend: { m: { terrain: grave_mud }, k: biting_skull }
steps:
  - wait
  - wait
  - expect: { k: { at: [2, 1] } }
