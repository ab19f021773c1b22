name: The Prowl Rune hides the hero on entering a room, until a stronger blow
map: |
  ########
  #@.+.g.#
  ########
legend: { g: goblin }
hero:
  stats: { hp: 20, atk: 3, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [prowl_rune] }]
cast:
  g: { stats: { hp: 40, atk: 2 } }
steps:
  - repeat: 2 right
  - expect: { hero: { effects: { vanished: 3 } }, g: { at: [5, 1] } }
  - right
  - expect: { hero: { hp: 20 } }
  - right
  - expect: { g: { hp: 34 }, hero: { hp: 18, effects: { vanished: 0, sought: 2 } } }
---
name: A vanishing runs out, and feeds dread
map: |
  ########
  #@.+.g.#
  ########
legend: { g: goblin }
hero:
  stats: { hp: 20, atk: 3, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [prowl_rune] }]
cast:
  g: { stats: { hp: 40, atk: 2 } }
steps:
  - repeat: 2 right
  - repeat: 3 wait
  - expect: { hero: { effects: { vanished: 0, sought: 3 } }, meters: { dread: 8 } }
---
name: The Fade Rune hides the hero after a kill, but not twice running
map: |
  #####
  #.k.#
  #g@h#
  #####
legend: { g: goblin, h: goblin, k: goblin }
hero:
  stats: { hp: 20, atk: 3, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [fade_rune] }]
cast:
  g: { stats: { hp: 1 } }
  h: { stats: { hp: 6 } }
  k: { stats: { hp: 40, atk: 2 } }
steps:
  - left
  - expect: { g: dead, hero: { hp: 20, effects: { vanished: 3 } } }
  - right
  - expect: { h: dead, hero: { hp: 18, effects: { vanished: 0 } } }
---
name: The Slip Rune makes one hit miss, and hides the hero from the next
map: |
  #####
  #g@h#
  #####
legend: { g: goblin, h: goblin }
hero:
  stats: { hp: 20, atk: 3, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [slip_rune] }]
cast:
  g: { stats: { hp: 40, atk: 2 } }
  h: { stats: { hp: 40, atk: 2 } }
steps:
  - wait
  - expect: { hero: { hp: 20, effects: { vanished: 3 } } }
  - right
  - expect: { hero: { hp: 16 } }
---
name: The Knife Rune adds 2 to the first blow
map: |
  ####
  #@g#
  ####
legend: { g: goblin }
hero:
  stats: { hp: 20, atk: 3, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [knife_rune] }, { id: runed_robe, affixes: [knife_rune] }]
cast:
  g: { stats: { hp: 40, atk: 2 } }
steps:
  - right
  - expect: { g: { hp: 34 } }
  - right
  - expect: { g: { hp: 30 } }
---
name: The Knife Rune doubles a blow on a foe that the shuttered lantern takes unawares
map: |
  #######
  #@.+g.#
  #######
legend: { g: goblin }
hero:
  stats: { hp: 20, atk: 3, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [knife_rune] }]
cast:
  g: { stats: { hp: 40, atk: 2 } }
steps:
  - signal shutter
  - repeat: 3 right
  - expect: { g: { hp: 28 } }
---
name: The Midnight Rune chills with the first blow only
map: |
  ####
  #@g#
  ####
legend: { g: goblin }
hero:
  stats: { hp: 20, atk: 3, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [midnight_rune] }]
cast:
  g: { stats: { hp: 40, atk: 2 } }
steps:
  - repeat: 2 right
  - expect: { g: { hp: 31, strengths: { chilled: 1 } } }
---
name: The Midnight Rune freezes a foe that is taken unawares
map: |
  #######
  #@.+g.#
  #######
legend: { g: goblin }
hero:
  stats: { hp: 20, atk: 3, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [midnight_rune] }]
cast:
  g: { stats: { hp: 40, atk: 2 } }
steps:
  - signal shutter
  - repeat: 3 right
  - expect: { g: { effects: { frostbound: 1 } }, hero: { hp: 20 } }
---
name: The Pounce Rune blinks behind a foe, and strikes from hiding
map: |
  ########
  #......#
  #@..g..#
  #......#
  ########
legend: { g: goblin }
hero:
  stats: { hp: 20, atk: 3, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [pounce_rune] }]
cast:
  g: { stats: { hp: 40, atk: 2 } }
steps:
  - invoke shadow_pounce 4 2
  - expect: { hero: { at: [5, 2], mana: 7, effects: { vanished: 0 } }, g: { hp: 34 } }
---
name: The Pounce Rune never lands where there is no way back
map: |
  #######
  #@.Cg.#
  #######
legend: { g: goblin, C: { terrain: chasm } }
hero:
  stats: { hp: 20, atk: 3, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [pounce_rune] }]
cast:
  g: { stats: { hp: 40, atk: 2 } }
steps:
  - refused: invoke shadow_pounce 4 1
  - expect: { said: nowhere safe }
---
name: The Ink Rune leaves the foes in its smoke unawares for 3 rounds
map: |
  #####
  #g@h#
  #####
legend: { g: goblin, h: goblin }
hero:
  stats: { hp: 20, atk: 3, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [ink_rune] }]
cast:
  g: { stats: { hp: 40, atk: 2 } }
  h: { stats: { hp: 40, atk: 2 } }
steps:
  - invoke ink_cloud
  - expect: { cell: { at: [2, 1], effects: { smoke: 2 } } }
  - repeat: 2 wait
  - expect: { hero: { hp: 20, mana: 8 } }
  - wait
  - expect: { hero: { hp: 16 } }
---
name: "Shadow: Ink and Knife together double every blow while the smoke lasts"
map: |
  ####
  #@g#
  ####
legend: { g: goblin }
hero:
  stats: { hp: 20, atk: 3, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [ink_rune, knife_rune] }]
cast:
  g: { stats: { hp: 40, atk: 2 } }
steps:
  - invoke ink_cloud
  - right
  - expect: { g: { hp: 28 } }
  - right
  - expect: { g: { hp: 20 } }
  - right
  - expect: { g: { hp: 16 } }
---
name: "Shadow: Fade and Midnight together freeze the next foe after a kill"
map: |
  #####
  #g@h#
  #####
legend: { g: goblin, h: goblin }
hero:
  stats: { hp: 20, atk: 3, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [fade_rune, midnight_rune] }]
cast:
  g: { stats: { hp: 1 } }
  h: { stats: { hp: 40, atk: 2 } }
steps:
  - left
  - right
  - expect: { h: { effects: { frostbound: 1 } }, hero: { hp: 20 } }
