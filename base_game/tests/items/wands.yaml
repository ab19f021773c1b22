# Wands cost charges, and no mana.
name: A gust is not wasted on a foe beside its cone
map: |
  ####
  #@.#
  #.a#
  ####
legend: { a: goblin }
hero: { equip: [gust_wand] }
cast: { a: { stats: { hp: 30 } } }
steps:
  - refused: use gust_wand 2 2
  - expect: { said: would miss }
---
name: A gust blows a queue away, for a charge
map: |
  ########
  #@ab..:#
  ########
legend: { a: goblin, b: goblin, ":": { terrain: chasm } }
hero: { equip: [gust_wand] }
cast: { a: { stats: { hp: 30 } }, b: { stats: { hp: 30 } } }
steps:
  - use gust_wand 2 1
  - expect: { a: { at: [4, 1] }, b: dead, hero: { mana: 10, gear: { id: gust_wand, charges: 3 } } }
---
name: The last charge destroys a wand
map: |
  ########
  #@a....#
  ########
legend: { a: goblin }
hero: { equip: [{ id: gust_wand, charges: 1 }] }
cast: { a: { stats: { hp: 30 } } }
steps:
  - use gust_wand 2 1
  - expect: { hero: { items: { gust_wand: 0 } } }
---
name: The floe wand bridges deep water, and chills twice
map: |
  #######
  #@==.a#
  #######
legend: { a: goblin, "=": { terrain: deep_water } }
hero: { equip: [floe_wand] }
cast: { a: { stats: { hp: 30 } } }
steps:
  - use floe_wand 5 1
  - expect: { a: { strengths: { chilled: 2 } }, cell: { at: [2, 1], terrain: thin_ice } }
  - right
---
name: The cinder wand draws a line of fire
map: |
  #######
  #@...a#
  #.....#
  #######
legend: { a: goblin }
hero: { equip: [cinder_wand] }
cast: { a: { stats: { hp: 30 } } }
steps:
  - use cinder_wand 5 1
  - expect: { a: { effects: { alight: 2 } }, cell: { at: [3, 1], fields: { fire: 65 } }, hero: { hp: 10 } }
---
name: The dowsing wand floods the floor but not a chasm, and puts the hero out
map: |
  ######
  #@..:#
  ######
legend: { ":": { terrain: chasm } }
hero: { equip: [dowsing_wand], effects: { alight: 3 } }
steps:
  - use dowsing_wand 2 1
  - expect: { hero: { hp: 10 }, cell: [{ at: [3, 1], terrain: shallow_water }, { at: [4, 1], terrain: chasm }] }
---
name: The thicket wand grows grass that holds a foe for three turns
map: |
  #######
  #@...a#
  #######
legend: { a: goblin }
hero: { equip: [thicket_wand] }
cast: { a: { stats: { hp: 30 } } }
steps:
  - use thicket_wand 5 1
  - repeat: 2 wait
  - expect: { a: { at: [5, 1] }, cell: { at: [3, 1], terrain: tall_grass } }
  - wait
  - expect: { a: { at: [4, 1] } }
---
name: The turnabout wand trades places
map: |
  #######
  #@...a#
  #######
legend: { a: goblin }
hero: { equip: [turnabout_wand] }
cast: { a: { stats: { hp: 30 } } }
steps:
  - use turnabout_wand 5 1
  - expect: { hero: { at: [5, 1] }, a: { at: [2, 1] } }
---
name: The turnabout wand does not put the hero behind bars
map: |
  #######
  #@.I.a#
  #######
legend: { a: goblin, "I": { terrain: portcullis } }
hero: { equip: [turnabout_wand] }
cast: { a: { stats: { hp: 30 } } }
steps:
  - refused: use turnabout_wand 5 1
  - expect: { said: could not land }
---
name: The turnabout wand does not put the hero over a chasm
map: |
  #####
  #@.f#
  #####
legend: { f: { actor: biting_skull, terrain: chasm } }
hero: { equip: [turnabout_wand] }
steps:
  - refused: use turnabout_wand 3 1
  - expect: { said: could not land }
---
name: The cricket wand hops over a foe and a chasm, but not into one
map: |
  ######
  #@a:.#
  #....#
  ######
legend: { a: goblin, ":": { terrain: chasm } }
hero: { equip: [cricket_wand] }
cast: { a: { stats: { hp: 30 } } }
steps:
  - refused: use cricket_wand 3 1
  - use cricket_wand 4 1
  - expect: { hero: { at: [4, 1] } }
---
name: The cricket wand does not strand the hero
map: |
  #####
  #@:.#
  #####
legend: { ":": { terrain: chasm } }
hero: { equip: [cricket_wand] }
steps:
  - refused: use cricket_wand 3 1
  - expect: { said: no way back }
---
name: The lodestone drags a foe into a chasm
map: |
  ########
  #@..:.a#
  #......#
  ########
legend: { a: goblin, ":": { terrain: chasm } }
hero: { equip: [lodestone_wand] }
cast: { a: { stats: { hp: 30 } } }
steps:
  - refused: use lodestone_wand 1 2
  - use lodestone_wand 4 1
  - expect: { a: dead }
---
name: The lodestone drags a foe round a corner
map: |
  #######
  #@..:.#
  #....a#
  #######
legend: { a: goblin, ":": { terrain: chasm } }
hero: { equip: [lodestone_wand] }
cast: { a: { stats: { hp: 30 } } }
steps:
  - use lodestone_wand 4 1
  - expect: { a: dead }
---
name: The honey wand turns a foe on its friend for six turns
map: |
  #######
  #@..ab#
  #######
legend: { a: goblin, b: goblin }
hero: { equip: [honey_wand] }
cast: { a: { stats: { hp: 30 } }, b: { stats: { hp: 30 } } }
steps:
  - use honey_wand 4 1
  - expect: { a: { hostile: false } }
  - repeat: 5 wait
  - expect: { a: { hostile: true }, b: { hp: 24 } }
---
name: A beguiled foe turns back when it is the last, so no portal opens
map: |
  #######
  #@..ab#
  #######
legend: { a: goblin, b: goblin }
hero: { equip: [honey_wand] }
cast: { a: { stats: { hp: 30 } }, b: { stats: { hp: 1 } } }
steps:
  - use honey_wand 4 1
  - expect: { b: dead, a: { hostile: true }, props: { portal: 0 } }
  - refused: use honey_wand 4 1
---
name: The honey wand does not work on a boss
map: |
  #######
  #@..Sa#
  #######
legend: { a: goblin, S: goblin_shaman }
hero: { equip: [honey_wand] }
cast: { a: { stats: { hp: 30 } } }
steps:
  - refused: use honey_wand 4 1
  - expect: { said: mind of its own }
---
name: The fetching wand calls one hound, which bites with 60% of the hero's ATK, and leaves after 15 turns
map: |
  #####
  #@.a#
  #####
legend: { a: goblin }
hero: { equip: [fetching_wand], stats: { atk: 4, hp: 80 } }
cast: { a: { stats: { hp: 60, atk: 0 } } }
steps:
  - use fetching_wand
  - expect: { a: { hp: 57 } }
  - refused: use fetching_wand
  - repeat: 13 wait
  - expect: { actors: { barrow_hound: 1 } }
  - wait
  - expect: { actors: { barrow_hound: 0 } }
