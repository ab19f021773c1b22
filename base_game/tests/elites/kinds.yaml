name: A Blazing elite trails fire, and its blow sets the hero alight
map: "#@..g#"
legend: { g: goblin }
hero: { stats: { def: 0 } }
cast: { g: { stats: { atk: 1 }, effects: { elite_blazing: 99 } } }
steps:
  - wait
  - expect: { g: { at: [3, 0] }, cell: { at: [4, 0], fields: { fire: 35 } } }
  - repeat: 2 wait
  - expect: { hero: { hp: 8, effects: { alight: 2 } } }
---
name: A Blazing elite cannot ignite a hero who stands in water, and fire does not hurt it
map: "#@g#"
legend: { g: goblin, "@": { terrain: shallow_water } }
fields: { fire: [[2, 0, 100]] }
cast: { g: { stats: { hp: 6, atk: 1 }, effects: { elite_blazing: 99 } } }
steps:
  - wait
  - expect: { hero: { hp: 9, effects: { alight: 0 } }, g: { hp: 6 } }
---
name: A Rimed elite trails ice, and its third blow freezes
map: "#@.g#"
legend: { g: goblin }
hero: { stats: { hp: 30 } }
cast: { g: { stats: { atk: 1 }, effects: { elite_rimed: 99 } } }
steps:
  - wait
  - expect: { cell: { at: [3, 0], terrain: ice } }
  - repeat: 2 wait
  - expect: { hero: { strengths: { chilled: 2 } } }
  - wait
  - expect: { hero: { effects: { frostbound: 1 } } }
---
name: A Charged elite's death marks a shock, which hurts its friends and misses a hero who steps back
map: "#.@gw#"
legend: { g: goblin, w: goblin_warrior }
hero: { stats: { atk: 20 } }
cast: { g: { effects: { elite_charged: 99 } }, w: { stats: { hp: 9 } } }
steps:
  - right
  - expect: { g: dead, cell: { at: [2, 0], effects: { elite_discharge: 1 } } }
  - left
  - expect: { hero: { hp: 10 }, w: { hp: 5 } }
---
name: A Charged elite's shock runs through water, and every cell that it will reach is marked
map: "#.@g~~~.~#"
legend: { g: goblin, "~": { terrain: shallow_water } }
hero: { stats: { atk: 20 } }
cast: { g: { effects: { elite_charged: 99 } } }
steps:
  - right
  - expect: { cell: [{ at: [6, 0], effects: { elite_discharge: 1 } }, { at: [8, 0], effects: { elite_discharge: 0 } }] }
  - wait
  - expect: { hero: { hp: 6 } }
---
name: A Charged elite spares a hero who has nowhere to step
map: "#@g#"
legend: { g: goblin }
hero: { stats: { atk: 20 } }
cast: { g: { effects: { elite_charged: 99 } } }
steps: [right, wait, expect: { hero: { hp: 10 } }]
---
name: A Hulking elite marks a heavy blow, which shoves a hero who stays
map: "#...@g#"
legend: { g: goblin }
hero: { stats: { def: 0 } }
cast: { g: { stats: { atk: 1 }, effects: { elite_hulking: 99 } } }
steps:
  - wait
  - expect: { hero: { hp: 10 }, cell: { at: [4, 0], effects: { elite_haymaker: 1 } } }
  - wait
  - expect: { hero: { hp: 6, at: [2, 0] } }
---
name: A Hulking elite misses a hero who steps off the marks
map: "#...@g#"
legend: { g: goblin }
cast: { g: { effects: { elite_hulking: 99 } } }
steps: [wait, left, expect: { hero: { hp: 10, at: [3, 0] } }]
---
name: A Hulking elite marks nothing when the hero's only other step is into a chasm
map: "#:@g#"
legend: { g: goblin, ":": { terrain: chasm } }
cast: { g: { stats: { atk: 1 }, effects: { elite_hulking: 99 } } }
steps: [repeat: 3 wait, expect: { hero: { hp: 7, at: [2, 0] } }]
---
name: A Swift elite takes two steps a round, strikes as it arrives, and never strikes twice
map: "#@...g#"
legend: { g: goblin }
cast: { g: { stats: { atk: 1 }, effects: { elite_swift: 99 } } }
steps:
  - wait
  - expect: { g: { at: [3, 0] }, hero: { hp: 10 } }
  - wait
  - expect: { g: { at: [2, 0] }, hero: { hp: 9 } }
  - wait
  - expect: { hero: { hp: 8 } }
---
name: A Leeching elite heals with each blow, four times in all
map: "#@g#"
legend: { g: goblin }
hero: { stats: { atk: 3 } }
cast: { g: { stats: { hp: 12, atk: 1, def: 0 }, effects: { elite_leeching: 99 } } }
steps:
  - right
  - expect: { g: { hp: 11 } }
  - repeat: 3 right
  - expect: { g: { hp: 8 } }
  - right
  - expect: { g: { hp: 4 } }
---
name: A Leeching elite does not heal while it is alight
map: "#@g#"
legend: { g: goblin }
hero: { stats: { atk: 3 } }
cast: { g: { stats: { hp: 12, atk: 1, def: 0 }, effects: { elite_leeching: 99, alight: 3 } } }
steps: [right, expect: { g: { hp: 7 } }]
---
name: A Shielded elite blocks one blow, takes the next five, and then blocks again
map: "#@g#"
legend: { g: goblin }
hero: { stats: { atk: 1 } }
cast: { g: { stats: { hp: 16, atk: 1, def: 0 }, effects: { elite_shielded: 99 } } }
steps:
  - right
  - expect: { g: { hp: 16 }, said: The shield takes the hit }
  - repeat: 5 right
  - expect: { g: { hp: 6 } }
  - right
  - expect: { g: { hp: 6 } }
---
name: A Shielded elite blocks a spell, but not a bomb
map: "#@..g#"
legend: { g: goblin }
hero: { equip: [spark_wand, blast_bomb] }
cast: { g: { stats: { hp: 10 }, effects: { elite_shielded: 99 } } }
steps:
  - use blast_bomb 4 0
  - expect: { g: { hp: 7 } }
  - use spark_wand 3 0
  - expect: { g: { hp: 7 } }
---
name: A Rallying elite's allies hit harder until it dies
map: "#g@w#"
legend: { g: goblin, w: goblin_warrior }
hero: { stats: { atk: 20, def: 0, hp: 20 } }
cast: { g: { stats: { atk: 1 }, effects: { elite_rallying: 99 } }, w: { stats: { atk: 2 } } }
steps:
  - wait
  - expect: { hero: { hp: 17 } }
  - wait
  - expect: { hero: { hp: 13 } }
  - left
  - expect: { hero: { hp: 11 } }
---
name: A Barbed elite hurts whoever strikes it up close, but not from a spear's length
map: "#@.g#"
legend: { g: goblin }
hero: { equip: [flint_spear] }
cast: { g: { stats: { hp: 40, atk: 1 }, effects: { elite_barbed: 99 } } }
steps:
  - attack 3 0
  - expect: { hero: { hp: 10 } }
  - right
  - expect: { hero: { hp: 8 } }
---
name: A Fuming elite leaks gas when struck, which poisons the hero and not the elite
map: "#@g#"
legend: { g: goblin }
hero: { stats: { atk: 1 } }
cast: { g: { stats: { hp: 12, atk: 1, def: 0 }, effects: { elite_fuming: 99 } } }
steps:
  - right
  - expect: { hero: { hp: 9 } }
  - wait
  - expect: { hero: { hp: 7 }, g: { hp: 10 } }
