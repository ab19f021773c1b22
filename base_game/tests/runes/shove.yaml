name: The Ram Rune shoves with every third blow
map: |
  ########
  #@g....#
  ########
legend: { g: goblin }
hero:
  stats: { hp: 20, atk: 3, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [ram_rune] }]
cast:
  g: { stats: { hp: 40, atk: 2 } }
steps:
  - repeat: 2 right
  - expect: { g: { at: [2, 1] }, hero: { hp: 16, effects: { wound_up: 999999 } } }
  - right
  - expect: { g: { at: [3, 1], hp: 28 }, hero: { hp: 16, effects: { wound_up: 0 } } }
---
name: The Ram Rune counts each blow once, though two worn items hold it
map: |
  ########
  #@g....#
  ########
legend: { g: goblin }
hero:
  stats: { hp: 20, atk: 3, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [ram_rune] }, { id: runed_robe, affixes: [ram_rune] }]
cast:
  g: { stats: { hp: 40, atk: 2 } }
steps:
  - repeat: 2 right
  - expect: { g: { at: [2, 1] } }
  - right
  - expect: { g: { at: [3, 1] } }
---
name: The Ram Rune does not move a foe of 2 by 2 cells, which takes the shove as damage
map: |
  ########
  #@T....#
  #......#
  ########
legend: { T: rime_tyrant }
cast:
  T: { stats: { hp: 900, atk: 0, def: 0, mag: 0 } }
hero:
  stats: { hp: 30, atk: 5, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [ram_rune] }]
steps:
  - repeat: 2 right
  - expect: { T: { size: 2, at: [2, 1] }, hero: { effects: { wound_up: 999999 } } }
  - right
  - expect: { T: { at: [2, 1], hp: 870 }, hero: { effects: { wound_up: 0 } }, said: large or rooted }
---
name: The Rebuff Rune halves every second hit, and shoves the attacker over an edge
map: |
  ######
  #@gC.#
  ######
legend: { g: goblin, C: { terrain: chasm } }
hero:
  stats: { hp: 20, atk: 3, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [rebuff_rune] }]
cast:
  g: { stats: { hp: 40, atk: 4 } }
steps:
  - wait
  - expect: { hero: { hp: 16 }, g: alive }
  - wait
  - expect: { hero: { hp: 14 }, g: dead }
---
name: The Skittle Rune bowls the slain into the next foe
map: |
  ##########
  #@g..h...#
  ##########
legend: { g: goblin, h: goblin }
hero:
  stats: { hp: 20, atk: 3, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [skittle_rune] }]
cast:
  g: { stats: { hp: 1 } }
  h: { stats: { hp: 40, atk: 2 } }
steps:
  - right
  - expect: { g: dead, h: { hp: 38, at: [5, 1] }, animated: shove_tumble }
---
name: The Pestle Rune hurts a foe with its back to a wall, but not one with room
map: |
  ######
  #...g#
  #..h@#
  #....#
  ######
legend: { g: goblin, h: goblin }
hero:
  stats: { hp: 20, atk: 3, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [pestle_rune] }]
cast:
  g: { stats: { hp: 40, atk: 2 } }
  h: { stats: { hp: 40, atk: 2 } }
steps:
  - up
  - expect: { g: { hp: 34 } }
  - left
  - expect: { h: { hp: 36, at: [3, 2] } }
---
name: The Pestle Rune takes no pit for a wall
map: |
  ######
  #@gC.#
  ######
legend: { g: goblin, C: { terrain: chasm } }
hero:
  stats: { hp: 20, atk: 3, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [pestle_rune] }]
cast:
  g: { stats: { hp: 40, atk: 2 } }
steps:
  - right
  - expect: { g: { hp: 36, at: [2, 1] } }
---
name: The Friction Rune shoves with the fourth blow, and sets the foe alight
map: |
  ########
  #@g....#
  ########
legend: { g: goblin }
hero:
  stats: { hp: 20, atk: 3, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [friction_rune] }]
cast:
  g: { stats: { hp: 40, atk: 2 } }
steps:
  - repeat: 3 right
  - expect: { g: { hp: 28, effects: { alight: 0 } } }
  - right
  - expect: { g: { hp: 23, at: [3, 1], effects: { alight: 2 } } }
---
name: The Bull Rune rushes down a line, strikes and shoves
map: |
  ##########
  #@...g...#
  #..h.....#
  ##########
legend: { g: goblin, h: goblin }
hero:
  stats: { hp: 20, atk: 3, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [bull_rune] }]
cast:
  g: { stats: { hp: 40, atk: 2 } }
  h: { stats: { hp: 40, atk: 2 } }
steps:
  - refused: invoke bull_rush 3 2
  - expect: { said: straight run }
  - invoke bull_rush 5 1
  - expect: { hero: { at: [4, 1] }, g: { hp: 36, at: [6, 1] } }
  - refused: invoke bull_rush 6 1
---
name: The Bull Rune does not rush over a pit
map: |
  ######
  #@.Cg#
  #....#
  ######
legend: { g: goblin, C: { terrain: chasm } }
hero:
  stats: { hp: 20, atk: 3, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [bull_rune] }]
cast:
  g: { stats: { hp: 40, atk: 2 } }
steps:
  - refused: invoke bull_rush 4 1
  - expect: { said: straight run }
---
name: The Quake Rune hurts and shoves every foe within 2 cells
map: |
  ############
  #C.g@.h...k#
  ############
legend: { g: goblin, h: goblin, k: goblin, C: { terrain: chasm } }
hero:
  stats: { hp: 20, atk: 3, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [quake_rune] }]
cast:
  g: { stats: { hp: 40, atk: 2 } }
  h: { stats: { hp: 40, atk: 2 } }
  k: { stats: { hp: 40, atk: 2 } }
steps:
  - invoke quake_stamp
  - expect: { g: dead, h: { hp: 38, at: [7, 1] }, k: { hp: 40 }, hero: { mana: 8 } }
---
name: "Shove: Quake and Pestle together crush a foe against a wall that it stood clear of"
map: |
  #####
  #@g.#
  #####
legend: { g: goblin }
hero:
  stats: { hp: 20, atk: 3, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [quake_rune, pestle_rune] }]
cast:
  g: { stats: { hp: 40, atk: 2 } }
steps:
  - invoke quake_stamp
  - expect: { g: { hp: 36 } }
---
name: "Shove: Skittle and Friction together set alight a foe that was never struck"
map: |
  ##########
  #@g..h...#
  ##########
legend: { g: goblin, h: goblin }
hero:
  stats: { hp: 20, atk: 3, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [skittle_rune, friction_rune] }]
cast:
  g: { stats: { hp: 1 } }
  h: { stats: { hp: 40, atk: 2 } }
steps:
  - right
  - expect: { h: { hp: 37, effects: { alight: 2 } } }
