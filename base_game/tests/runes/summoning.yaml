name: The Hound Rune spends 2 mana on a hound, which fights until its time is up
map: |
  ########
  #@.+..g#
  ########
legend: { g: goblin }
hero:
  stats: { hp: 90, atk: 8, mag: 1, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [hound_rune] }]
cast:
  g: { stats: { hp: 90, atk: 0 } }
steps:
  - repeat: 2 right
  - expect: { actors: { called_hound: 1 }, hero: { mana: 8 } }
  - repeat: 2 wait
  - expect: { g: { hp: 72 } }
  - repeat: 12 wait
  - expect: { actors: { called_hound: 0 }, animated: calling_ring }
---
name: The Hound Rune calls nothing without the mana
map: |
  ########
  #@.+..g#
  ########
legend: { g: goblin }
hero:
  stats: { hp: 20, atk: 8, mag: 1, def: 0 }
  mana: 1
  equip: [{ id: adventurer_sword, affixes: [hound_rune] }]
cast:
  g: { stats: { hp: 40, atk: 2 } }
steps:
  - repeat: 2 right
  - expect: { actors: { called_hound: 0 }, hero: { mana: 1 } }
---
name: An ally leaves with its rune
map: |
  ##########
  #@.+....g#
  ##########
legend: { g: goblin }
hero:
  stats: { hp: 20, atk: 8, mag: 1, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [hound_rune] }]
cast:
  g: { stats: { hp: 40, atk: 2 } }
steps:
  - repeat: 2 right
  - expect: { actors: { called_hound: 1 } }
  - unequip adventurer_sword
  - expect: { actors: { called_hound: 0 } }
---
name: The Muster Rune raises the third kill
map: |
  ########
  #.h....#
  #g@k..W#
  ########
legend: { g: goblin, h: goblin, k: goblin, W: goblin_warrior }
hero:
  stats: { hp: 20, atk: 8, mag: 1, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [muster_rune] }]
cast:
  g: { stats: { hp: 1 } }
  h: { stats: { hp: 1 } }
  k: { stats: { hp: 1 } }
steps:
  - left
  - up
  - expect: { actors: { called_recruit: 0 } }
  - right
  - expect: { actors: { called_recruit: 1 } }
---
name: The Cat Rune brings a cat, and a foe beside it takes 1 more
map: |
  ####
  #@g#
  #..#
  ####
legend: { g: goblin }
hero:
  stats: { hp: 20, atk: 8, mag: 1, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [cat_rune] }]
cast:
  g: { stats: { hp: 90, atk: 2 } }
steps:
  - expect: { actors: { called_cat: 1 } }
  - right
  - expect: { g: { hp: 81 } }
  - right
  - expect: { g: { hp: 70 } }
---
name: The Scarecrow Rune answers the sixth hit with a decoy, which takes half of the next
map: |
  #####
  #.@g#
  #####
legend: { g: goblin }
hero:
  stats: { hp: 20, atk: 8, mag: 1, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [scarecrow_rune] }]
cast:
  g: { stats: { hp: 40, atk: 2 } }
steps:
  - repeat: 6 wait
  - expect: { actors: { called_scarecrow: 1 }, hero: { hp: 8 } }
  - wait
  - expect: { hero: { hp: 7 } }
---
name: The Puffball Rune sows a puffball with the eighth blow, which takes a hit and bursts
map: |
  #####
  #@g.#
  #####
legend: { g: goblin }
hero:
  stats: { hp: 20, atk: 8, mag: 1, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [puffball_rune] }]
cast:
  g: { stats: { hp: 90, atk: 2 } }
steps:
  - repeat: 7 right
  - expect: { g: { hp: 27 }, hero: { hp: 6 } }
  - right
  - expect: { g: { hp: 14 }, hero: { hp: 6 }, animated: calling_spores }
---
name: The Totem Rune plants a totem that shocks for 6 rounds
map: |
  #####
  #.@g#
  #####
legend: { g: goblin }
hero:
  stats: { hp: 20, atk: 8, mag: 1, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [totem_rune] }]
cast:
  g: { stats: { hp: 40, atk: 2 } }
steps:
  - invoke plant_totem 1 1
  - expect: { g: { hp: 36 }, hero: { mana: 7 } }
  - repeat: 5 wait
  - expect: { g: { hp: 16 }, actors: { called_totem: 0 } }
---
name: A totem holds its fire while the hero shares the water with its target
map: |
  ######
  #..@W#
  ######
legend: { W: { actor: goblin, terrain: shallow_water }, "@": { terrain: shallow_water } }
hero:
  stats: { hp: 20, atk: 8, mag: 1, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [totem_rune] }]
cast:
  W: { stats: { hp: 40, atk: 2 } }
steps:
  - invoke plant_totem 1 1
  - expect: { W: { hp: 40 }, reacted: none }
  - left
  - left
  - expect: { W: { hp: 24 } }
---
name: An ally clears the cell that the hero needs to get out of a fire
map: |
  ######
  #@c..#
  ######
legend: { c: called_cat }
fields: { fire: [[1, 1, 200]] }
hero:
  stats: { hp: 20, atk: 8, mag: 1, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [cat_rune] }]
steps:
  - wait
  - expect: { c: { at: [3, 1] } }
  - wait
  - expect: { c: { at: [3, 1] } }
---
name: The Squire Rune trades 2 health for a squire, who draws the blows
map: |
  ######
  #@..g#
  ######
legend: { g: goblin }
hero:
  stats: { hp: 20, atk: 8, mag: 1, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [squire_rune] }]
cast:
  g: { stats: { hp: 90, atk: 2 } }
steps:
  - invoke hire_squire 3 1
  - expect: { actors: { called_squire: 1 }, hero: { hp: 18 }, g: { hp: 83 } }
  - wait
  - expect: { hero: { hp: 18 }, g: { hp: 76 } }
---
name: The Squire Rune does not take a hero's last drops
map: |
  ######
  #@..g#
  ######
legend: { g: goblin }
hero:
  stats: { hp: 20, atk: 8, mag: 1, def: 0 }
  hp: 4
  equip: [{ id: adventurer_sword, affixes: [squire_rune] }]
cast:
  g: { stats: { hp: 40, atk: 2 } }
steps:
  - refused: invoke hire_squire 2 1
  - expect: { said: 5 health }
---
name: "Summoning: Totem and Puffball together make the totem burst as its time runs out"
map: |
  #####
  #@g.#
  #####
legend: { g: goblin }
hero:
  stats: { hp: 60, atk: 8, mag: 1, def: 0 }
  equip: [{ id: adventurer_sword, affixes: [totem_rune, puffball_rune] }]
cast:
  g: { stats: { hp: 90, atk: 0 } }
steps:
  - invoke plant_totem 3 1
  - repeat: 5 wait
  - expect: { g: { hp: 62 }, animated: calling_spores }
---
name: A puffball that nobody strikes stays where it was sown
map: |
  #####
  #@g.#
  #####
legend: { g: goblin }
hero: { equip: [{ id: adventurer_sword, affixes: [puffball_rune] }] }
cast: { g: { stats: { hp: 90 }, effects: { frostbound: 99 } } }
steps: [repeat: 7 right, expect: { actors: { called_puffball: 0 } }, right, expect: { actors: { called_puffball: 1 } }]
---
name: An ally that has fallen behind crosses a trap to catch up
map: |
  ##########
  #######c.#
  #@.....^.#
  ##########
legend: { c: called_cat, ^: { prop: spike_trap } }
hero: { equip: [{ id: adventurer_sword, affixes: [cat_rune] }] }
steps:
  - repeat: 8 wait
  - expect: { c: { at: [2, 2] } }
