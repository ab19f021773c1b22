# Weapons, armour, amulets and magic that use the elements. The hero adds 1 ATK, 1 DEF and 1 MAG.
name: The torch sets a foe alight
map: |
  ####
  #@a#
  ####
legend: { a: goblin }
hero: { equip: [pitch_torch] }
cast: { a: { stats: { hp: 30 } } }
steps:
  - right
  - expect: { a: { hp: 26, effects: { alight: 2 } } }
---
name: The oar knocks a foe to the side that has a chasm
map: |
  ####
  #.:#
  #@a#
  #..#
  ####
legend: { a: goblin, ":": { terrain: chasm } }
hero: { equip: [ferry_oar] }
cast: { a: { stats: { hp: 30 } } }
steps:
  - right
  - expect: { a: dead }
---
name: The oar knocks a foe to the open side, but not twice running
map: |
  ####
  ####
  #@a#
  ##.#
  ####
legend: { a: goblin }
hero: { equip: [ferry_oar] }
cast: { a: { stats: { hp: 30 } } }
steps:
  - right
  - expect: { hero: { hp: 10 } }
  - right
  - expect: { hero: { hp: 9 } }
---
name: The sock stuns with the first blow only
map: |
  ####
  #@a#
  ####
legend: { a: goblin }
hero: { equip: [sock_of_rocks] }
cast: { a: { stats: { hp: 30 } } }
steps:
  - right
  - expect: { hero: { hp: 10 } }
  - repeat: 4 right
  - expect: { hero: { hp: 6 } }
---
name: The blowpipe poisons from three cells away
map: |
  ######
  #@..a#
  ######
legend: { a: goblin }
hero: { equip: [reed_blowpipe] }
cast: { a: { stats: { hp: 30 } } }
steps:
  - attack 4 1
  - wait
  - expect: { a: { hp: 25 } }
---
name: The flail hits every foe beside a step
map: |
  ####
  ##a#
  #@.#
  ##b#
  ####
legend: { a: goblin, b: goblin }
hero: { equip: [dancing_flail] }
cast: { a: { stats: { hp: 30 } }, b: { stats: { hp: 30 } } }
steps:
  - right
  - expect: { a: { hp: 25 }, b: { hp: 25 } }
---
name: The spike arcs to the nearest other foe only
map: |
  ######
  #@abc#
  ######
legend: { a: goblin, b: goblin, c: goblin }
hero: { equip: [steeple_spike] }
cast: { a: { stats: { hp: 30 } }, b: { stats: { hp: 30 } }, c: { stats: { hp: 30 } } }
steps:
  - right
  - expect: { a: { hp: 25 }, b: { hp: 27 }, c: { hp: 30 } }
---
name: The femur calls a hound with the third kill
map: |
  #####
  #a@b#
  ##c##
  #####
legend: { a: goblin, b: goblin, c: goblin }
hero: { equip: [gnawed_femur] }
cast: { a: { stats: { hp: 1 } }, b: { stats: { hp: 1 } }, c: { stats: { hp: 1 } } }
steps:
  - left
  - right
  - expect: { actors: { barrow_hound: 0 } }
  - down
  - expect: { actors: { barrow_hound: 1 } }
---
name: The knife hides the hero after a kill, but not twice running
map: |
  #####
  #a@b#
  ##c##
  #####
legend: { a: goblin, b: goblin, c: goblin }
hero: { equip: [hush_knife] }
cast: { a: { stats: { hp: 1 } }, b: { stats: { hp: 1 } }, c: { stats: { hp: 30 } } }
steps:
  - left
  - right
  - expect: { hero: { hp: 10 } }
  - wait
  - expect: { hero: { hp: 9 } }
---
name: The sabre freezes with the third blow
map: |
  ####
  #@a#
  ####
legend: { a: goblin }
hero: { equip: [sleet_sabre] }
cast: { a: { stats: { hp: 30 } } }
steps:
  - repeat: 3 right
  - expect: { a: { hp: 6 }, hero: { hp: 8 } }
---
name: The whip sets alight only with its tip
map: |
  ########
  #b.@..a#
  ########
legend: { a: goblin, b: goblin }
hero: { equip: [cinder_whip] }
cast: { a: { stats: { hp: 30 } }, b: { stats: { hp: 30 } } }
steps:
  - attack 6 1
  - attack 2 1
  - expect: { a: { hp: 22 }, b: { hp: 24 } }
---
name: The saw bites deeper up to 4, and starts again on another foe
map: |
  #####
  #a@b#
  #####
legend: { a: goblin, b: goblin }
hero: { equip: [floe_saw], stats: { hp: 30 } }
cast: { a: { stats: { hp: 30 } }, b: { stats: { hp: 60 } } }
steps:
  - repeat: 6 right
  - expect: { b: { hp: 4 } }
  - left
  - expect: { a: { hp: 23 } }
---
name: The mortar hits the foes beside its target, and then has to recover
map: |
  ########
  #@...ab#
  ########
legend: { a: goblin, b: goblin }
hero: { equip: [hand_mortar] }
cast: { a: { stats: { hp: 30 } }, b: { stats: { hp: 30 } } }
steps:
  - attack 5 1
  - expect: { a: { hp: 22 }, b: { hp: 22 } }
  - refused: attack 4 1
---
name: The cloak grows grass behind a step near a foe
map: |
  ########
  #..@..a#
  ########
legend: { a: goblin }
hero: { equip: [meadow_cloak] }
cast: { a: { stats: { hp: 30 } } }
steps:
  - left
  - expect: { cell: { at: [3, 1], terrain: tall_grass } }
---
name: The cloak grows nothing in peace
map: |
  #####
  #..@#
  #####
hero: { equip: [meadow_cloak] }
steps:
  - left
  - expect: { cell: { at: [3, 1], terrain: none } }
---
name: The eelskin shocks the pool when struck in it, and spares the hero
map: |
  ######
  #@~~a#
  ######
legend: { a: goblin, "~": { terrain: shallow_water } }
hero: { equip: [eelskin_coat] }
cast: { a: { stats: { hp: 30 } } }
steps:
  - right
  - wait
  - expect: { a: { hp: 26 }, hero: { hp: 9 } }
---
name: The kennel coat calls a hound with the sixth blow
map: |
  #####
  #.@a#
  #####
legend: { a: goblin }
hero: { equip: [kennel_coat] }
cast: { a: { stats: { hp: 30 } } }
steps:
  - repeat: 5 wait
  - expect: { actors: { barrow_hound: 0 } }
  - wait
  - expect: { actors: { barrow_hound: 1 } }
---
name: The hair shirt gives mana for a wound
map: |
  ####
  #@a#
  ####
legend: { a: goblin }
hero: { equip: [hair_shirt], mana: 0 }
cast: { a: { stats: { hp: 30 } } }
steps:
  - wait
  - expect: { hero: { mana: 1 } }
---
name: The mantle stands in fire, and sets a striker alight
fields: { fire: [[1, 1, 100]] }
map: |
  ####
  #@a#
  ####
legend: { a: goblin }
hero: { equip: [newtskin_mantle] }
cast: { a: { stats: { hp: 30 } } }
steps:
  - wait
  - expect: { a: { hp: 29 }, hero: { hp: 9 } }
---
name: The hoarfrost mail walks over deep water and lava, and back
map: |
  #########
  #@.==%%.#
  #########
legend: { "=": { terrain: deep_water }, "%": { terrain: lava } }
hero: { equip: [hoarfrost_mail] }
steps:
  - repeat: 6 right
  - expect: { hero: { at: [7, 1], hp: 10 } }
  - repeat: 6 left
  - expect: { hero: { at: [1, 1], hp: 10 } }
---
name: The pendant butts a foe 3 cells, and then rests
map: |
  ########
  #b@a..:#
  ########
legend: { a: goblin, b: goblin, ":": { terrain: chasm } }
hero: { equip: [ram_pendant] }
cast: { a: { stats: { hp: 30 } }, b: { stats: { hp: 30 } } }
steps:
  - invoke ram_butt 3 1
  - expect: { a: dead }
  - refused: invoke ram_butt 1 1
---
name: The brooch hits harder with the lantern shut
map: |
  ####
  #@a#
  ####
legend: { a: goblin }
hero: { equip: [moth_brooch] }
cast: { a: { stats: { hp: 30 } } }
steps:
  - right
  - signal shutter
  - right
  - expect: { a: { hp: 24 } }
---
name: The coal makes a foe burn hotter
map: |
  ####
  #@a#
  ####
legend: { a: goblin }
hero: { equip: [pyre_coal, pitch_torch] }
cast: { a: { stats: { hp: 30 } } }
steps:
  - right
  - expect: { a: { hp: 24 } }
---
name: The key winds a wand on this level, and on the next
map: |
  ####
  #@W#
  ####
legend: { W: { prop: portal } }
hero: { equip: [winding_key, { id: gust_wand, charges: 1 }] }
steps:
  - expect: { hero: { gear: { id: gust_wand, charges: 2 } } }
  - right
  - choose atk
  - expect: { level: labyrinth_2, hero: { gear: { id: gust_wand, charges: 3 } } }
---
name: The tooth shoves further, and bruises what is stopped
map: |
  #######
  #a@b.:#
  #######
legend: { a: goblin, b: goblin, ":": { terrain: chasm } }
hero: { equip: [mammoth_tooth, stone_maul] }
cast: { a: { stats: { hp: 30 } }, b: { stats: { hp: 30 } } }
steps:
  - left
  - expect: { a: { hp: 22 } }
  - right
  - expect: { b: dead }
---
name: The tear chills when the hero casts, and the third chill wounds
map: |
  ####
  #@a#
  ####
legend: { a: goblin }
hero: { equip: [frozen_tear, ward_stone] }
cast: { a: { stats: { hp: 30 } } }
steps:
  - repeat: 2 use ward_stone
  - expect: { a: { hp: 30, strengths: { chilled: 2 } } }
  - use ward_stone
  - expect: { a: { hp: 26 } }
---
name: The pipe sets a foe alight
map: |
  ######
  #@..a#
  ######
legend: { a: goblin }
hero: { equip: [tinder_pipe] }
cast: { a: { stats: { hp: 30 } } }
steps:
  - use tinder_pipe 4 1
  - expect: { a: { hp: 28, effects: { alight: 2 } }, hero: { mana: 7 } }
---
name: The pebble chills
map: |
  ######
  #@..a#
  ######
legend: { a: goblin }
hero: { equip: [hail_pebble] }
cast: { a: { stats: { hp: 30 } } }
steps:
  - use hail_pebble 4 1
  - expect: { a: { hp: 28, strengths: { chilled: 1 } }, hero: { mana: 8 } }
---
name: The bellows shove two cells
map: |
  #######
  #@.a.:#
  #######
legend: { a: goblin, ":": { terrain: chasm } }
hero: { equip: [imp_bellows] }
cast: { a: { stats: { hp: 30 } } }
steps:
  - use imp_bellows 3 1
  - expect: { a: dead, hero: { mana: 7 } }
