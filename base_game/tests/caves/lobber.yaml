name: A lobber's pot comes down on a hero who holds the doorway, and spills oil
map: |
  ########
  ####...#
  #..@g.p#
  ####...#
  ########
legend: { g: goblin, p: goblin_lobber }
cast: { p: { stats: { mag: 1 } } }
steps:
  - wait
  - expect: { hero: { hp: 9 }, said: lobs a pot, cell: { at: [3, 2], effects: { falling_pot: 1 } } }
  - wait
  - expect: { hero: { hp: 6 }, p: { at: [6, 2] } } # 1 from the goblin, and 1 + 2 - 1 from the pot
  - expect: { cell: [{ at: [3, 2], terrain: oil }, { at: [2, 2], terrain: oil }, { at: [1, 2], terrain: none }] }
---
name: A step back leaves the pot to the goblin who follows
map: |
  ########
  ####...#
  #..@g.p#
  ####...#
  ########
legend: { g: goblin, p: goblin_lobber }
cast: { p: { stats: { mag: 1 } } }
steps:
  - wait
  - left
  - expect: { hero: { hp: 9 }, g: dead }
---
name: A lobber throws nothing at a hero who has nowhere to step
map: |
  ######
  #@g.p#
  ######
legend: { g: goblin, p: goblin_lobber }
steps:
  - wait
  - expect: { cell: { at: [1, 1], effects: { falling_pot: 0 } } }
---
name: A lobber without pots comes to fight
map: |
  #######
  #.@..p#
  #######
legend: { p: goblin_lobber }
cast: { p: { mana: 1 } }
steps:
  - wait
  - expect: { p: { at: [5, 1], mana: 0 } }
  - left
  - expect: { p: { at: [4, 1] } }
