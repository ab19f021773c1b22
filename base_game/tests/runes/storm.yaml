# With its sword the hero has 6 ATK, so ATK/4 and ATK/3 are 2, and ATK/2 is 3.
name: "Arc: a blow shocks one other foe, whatever its DEF"
map: |
  #######
  #@a.bc#
  #######
legend: { a: goblin, b: goblin, c: goblin }
cast:
  a: { stats: { hp: 30, atk: 3, def: 5 } }
  b: { stats: { hp: 30, atk: 3, def: 5 } }
  c: { stats: { hp: 30, atk: 3, def: 5 } }
hero:
  stats: { hp: 30, atk: 5, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [arc_rune] }]
steps:
  - right
  - expect: { a: { hp: 29 }, b: { hp: 28 }, c: { hp: 30 }, animated: lightning_arc }
---
name: "Arc: a shock runs through the water that its victim stands in"
map: |
  #####
  #@aW#
  #####
legend: { W: { actor: goblin, terrain: shallow_water }, a: goblin }
cast:
  W: { stats: { hp: 30, atk: 3, def: 0 } }
  a: { stats: { hp: 30, atk: 3, def: 0 } }
hero:
  stats: { hp: 30, atk: 5, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [arc_rune] }]
steps:
  - right
  - expect: { W: { hp: 24 }, reacted: lightning_runs_through_water }
---
name: "Arc: a shock keeps out of water that the bearer stands in"
map: |
  #####
  #@aW#
  #~~~#
  #####
legend:
  W: { actor: goblin, terrain: shallow_water }
  a: goblin
  "~": { terrain: shallow_water }
  "@": { terrain: shallow_water }
cast:
  W: { stats: { hp: 30, atk: 3, def: 0 } }
  a: { stats: { hp: 30, atk: 3, def: 0 } }
hero:
  stats: { hp: 30, atk: 5, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [arc_rune] }]
steps:
  - right
  - expect: { W: { hp: 28 }, hero: { hp: 27 } }
---
name: "Static: steps charge one blow, up to ATK/3"
map: |
  ############
  #@........a#
  ############
legend: { a: goblin }
cast:
  a: { stats: { hp: 30, atk: 3, def: 0 } }
hero:
  stats: { hp: 30, atk: 5, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [static_rune] }]
steps:
  - repeat: 4 right
  - expect: { hero: { strengths: { static_charge: 2 } } }
  - right
  - expect: { a: { hp: 22 } }
  - right
  - expect: { a: { hp: 16 } }
---
name: "Static: the charge fades from a hero who stands still"
map: |
  ##########
  #@......a#
  ##########
legend: { a: goblin }
cast:
  a: { stats: { hp: 30, atk: 3, def: 0 } }
hero:
  stats: { hp: 30, atk: 5, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [static_rune] }]
steps:
  - right
  - repeat: 6 wait
  - right
  - expect: { a: { hp: 24 } }
---
name: "Fork: the third blow shocks its target, and leaps once"
map: |
  ######
  #@abc#
  ######
legend: { a: goblin, b: goblin, c: goblin }
cast:
  a: { stats: { hp: 30, atk: 3, def: 0 } }
  b: { stats: { hp: 30, atk: 3, def: 0 } }
  c: { stats: { hp: 30, atk: 3, def: 0 } }
hero:
  stats: { hp: 30, atk: 5, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [fork_rune] }]
steps:
  - repeat: 2 right
  - expect: { a: { hp: 18 }, b: { hp: 30 } }
  - right
  - expect: { a: { hp: 10 }, b: { hp: 28 }, c: { hp: 30 } }
---
name: "Thunder: a kill and a spell each shock the foes within 2 steps"
map: |
  #######
  #ba.@x#
  #######
legend: { a: goblin, b: goblin, x: goblin }
cast:
  a: { stats: { hp: 30, atk: 3, def: 0 } }
  b: { stats: { hp: 30, atk: 3, def: 0 } }
  x: { stats: { hp: 1, atk: 3, def: 0 } }
hero:
  stats: { hp: 30, atk: 5, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [thunder_rune] }, ward_stone]
steps:
  - right
  - expect: { a: { hp: 28 }, b: { hp: 30 } }
  - use ward_stone
  - expect: { a: { hp: 26 }, b: { hp: 28 } }
---
name: "Thunder: a kill also shocks the foes within 2 steps of an ally, and no others"
map: |
  ###########
  #x@...c.ab#
  ###########
legend: { a: goblin, b: goblin, x: goblin, c: called_scarecrow }
cast:
  a: { stats: { hp: 30, atk: 3, def: 0 } }
  b: { stats: { hp: 30, atk: 3, def: 0 } }
  x: { stats: { hp: 1, atk: 3, def: 0 } }
hero:
  stats: { hp: 30, atk: 5, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [thunder_rune, scarecrow_rune] }]
steps:
  - left
  - expect: { x: dead, a: { hp: 28 }, b: { hp: 30 } }
---
name: "Rain: a kill leaves a puddle, which pays for one spell"
map: |
  ############
  #@x.......a#
  ############
legend: { a: goblin, x: goblin }
cast:
  a: { stats: { hp: 30, atk: 3, def: 0 } }
  x: { stats: { hp: 1, atk: 3, def: 0 } }
hero:
  stats: { hp: 30, atk: 5, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [rain_rune] }, ward_stone]
steps:
  - right
  - expect: { cell: { at: [2, 1], terrain: shallow_water } }
  - right
  - use ward_stone
  - expect: { hero: { mana: 10 }, cell: { at: [2, 1], terrain: none } }
  - use ward_stone
  - expect: { hero: { mana: 7 } }
---
name: "Rain: a dash dries the puddle that it starts from"
map: |
  ###########
  #@..~....a#
  ###########
legend: { a: goblin, "~": { terrain: shallow_water }, "@": { terrain: shallow_water } }
cast:
  a: { stats: { hp: 30, atk: 3, def: 0 } }
hero:
  stats: { hp: 30, atk: 5, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [rain_rune, flash_rune] }]
steps:
  - invoke flash_dash 4 1
  - expect: { hero: { mana: 10 }, cell: [{ at: [1, 1], terrain: none }, { at: [4, 1], terrain: shallow_water }] }
---
name: "Corona: softens and answers a hit for as long as the mana lasts"
map: |
  ####
  #@a#
  ####
legend: { a: goblin }
cast:
  a: { stats: { hp: 30, atk: 3, def: 0 } }
hero:
  stats: { hp: 30, atk: 5, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [corona_rune] }]
  mana: 4
steps:
  - wait
  - expect: { hero: { hp: 28, mana: 1 }, a: { hp: 28 } }
  - wait
  - expect: { hero: { hp: 25, mana: 1 }, a: { hp: 28 } }
---
name: "Flash: the dash shocks and dazes the foes in its way, and lands behind them"
map: |
  #######
  #@ab..#
  #######
legend: { a: goblin, b: goblin }
cast:
  a: { stats: { hp: 30, atk: 3, def: 0 } }
  b: { stats: { hp: 30, atk: 3, def: 0 } }
hero:
  stats: { hp: 30, atk: 5, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [flash_rune] }]
steps:
  - invoke flash_dash 2 1
  - expect: { hero: { at: [4, 1], hp: 30, mana: 7 }, a: { hp: 26 }, b: { hp: 26 } }
---
name: "Flash: it needs a straight way and room to land, and crosses no chasm"
map: |
  ######
  #a@_.#
  #....#
  ######
legend: { "_": { terrain: chasm }, a: goblin }
cast:
  a: { stats: { hp: 30, atk: 3, def: 0 } }
hero:
  stats: { hp: 30, atk: 5, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [flash_rune] }]
steps:
  - refused: invoke flash_dash 1 1
  - refused: invoke flash_dash 4 1
  - refused: invoke flash_dash 3 2
---
name: "Flash: landing in the water that it shocks hurts the hero too"
map: |
  #####
  #@W~#
  #####
legend: { W: { actor: goblin, terrain: shallow_water }, "~": { terrain: shallow_water } }
cast:
  W: { stats: { hp: 30, atk: 3, def: 0 } }
hero:
  stats: { hp: 30, atk: 5, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [flash_rune] }]
steps:
  - invoke flash_dash 2 1
  - expect: { W: { hp: 22 }, hero: { hp: 26 } }
---
name: "Storm: Rain and Fork together fry the foe that wades in after the last"
map: |
  #####
  #@xa#
  #####
legend: { a: goblin, x: goblin }
cast:
  a: { stats: { hp: 30, atk: 3, def: 0 } }
  x: { stats: { hp: 1, atk: 3, def: 0 } }
hero:
  stats: { hp: 30, atk: 5, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [rain_rune, fork_rune] }]
steps:
  - right
  - expect: { a: { at: [2, 1] } }
  - right
  - right
  - expect: { a: { hp: 12 }, reacted: lightning_runs_through_water }
