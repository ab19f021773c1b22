# What a chest holds is drawn by the seed, so a change to the loot tables may call for other seeds here.
name: Walking into a chest opens it, takes a turn and gives an item
seed: 3
map: |
  ####
  #@C#
  ####
legend: { C: { prop: chest } }
steps:
  - right
  - expect: { turn: 1, hero: { at: [1, 1], items: { hide_jerkin: 1 } }, cell: { at: [2, 1], prop: open_chest } }
---
name: An open chest gives nothing more, and still blocks the way
map: |
  #####
  #@C.#
  #####
legend: { C: { prop: chest } }
steps:
  - right
  - refused: right
  - expect: { hero: { at: [1, 1] } }
---
name: With a full bag, a chest's item lands at the hero's feet
seed: 3
map: |
  ####
  #@C#
  ####
legend: { C: { prop: chest } }
hero: { items: { cleaver: 9 } }
steps:
  - right
  - expect: { said: No room, hero: { items: { hide_jerkin: 0 } }, cell: { at: [1, 1], items: { hide_jerkin: 1 } } }
---
name: Enemies walk round a chest and leave it shut
map: |
  #####
  #@Cg#
  #...#
  #####
legend: { C: { prop: chest }, g: goblin }
steps:
  - wait
  - wait
  - wait
  - expect: { g: { at: [1, 2] }, props: { chest: 1 } }
