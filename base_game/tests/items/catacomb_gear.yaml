# A low or negative stat on the hero lets a goblin last long enough, or hit hard enough, to show an ability.
name: The spade's third blow costs its target one turn
map: |
  ####
  #@w#
  ####
legend: { w: goblin_warrior }
hero: { equip: [grave_spade], stats: { atk: -3 } }
steps:
  - right
  - right
  - expect: { w: { hp: 3 }, hero: { hp: 8 } }
  - right
  - expect: { w: { hp: 2 }, hero: { hp: 8 } }
  - wait
  - expect: { hero: { hp: 7 } }
---
name: The scythe fells a foe left with 2 health, but not with 3
map: |
  ####
  #@w#
  ####
legend: { w: goblin_warrior }
hero: { equip: [reaper_scythe], stats: { atk: -3 } }
steps:
  - right
  - right
  - expect: { w: { hp: 3 } }
  - right
  - expect: { w: dead }
---
name: The crossbow also hits the enemy behind, and no further
map: |
  ########
  #@..abc#
  ########
legend: { a: goblin_warrior, b: goblin_warrior, c: goblin_warrior }
hero: { equip: [bone_crossbow] }
steps:
  - attack 4 1
  - expect: { a: { hp: 1 }, b: { hp: 1 }, c: { hp: 5 } }
---
name: The rapier deals 2 more only just after a step
map: |
  ######
  #@..w#
  ######
legend: { w: goblin_warrior }
hero: { equip: [tomb_rapier], stats: { atk: -4 } }
steps:
  - right
  - right
  - expect: { w: { hp: 2 } }
  - right
  - expect: { w: { hp: 1 } }
---
name: The censer hits every neighbour, and poisons its target
map: |
  #####
  #a@b#
  #####
legend: { a: goblin_warrior, b: goblin_warrior }
hero: { equip: [plague_censer], stats: { atk: -2 } }
steps:
  - right
  - expect: { a: { hp: 4 }, b: { hp: 3 } }
  - wait
  - expect: { a: { hp: 4 }, b: { hp: 2 } }
---
name: The lich staff gives 1 mana a blow
map: |
  ####
  #@w#
  ####
legend: { w: goblin_warrior }
hero: { equip: [lich_staff], mana: 3 }
steps:
  - right
  - expect: { w: { hp: 1 }, hero: { mana: 4 } }
---
name: The ossuary plate stops the fifth blow alone
map: |
  ####
  #@w#
  ####
legend: { w: goblin_warrior }
hero: { equip: [ossuary_plate] }
steps:
  - wait
  - wait
  - wait
  - wait
  - expect: { hero: { hp: 6 } }
  - wait
  - expect: { hero: { hp: 6 } }
  - wait
  - expect: { hero: { hp: 5 } }
---
name: The shroud takes 2 off a bolt from afar
map: |
  ######
  #@..s#
  ######
legend: { s: goblin_sorcerer }
hero: { equip: [grave_shroud], stats: { res: -1 } }
steps:
  - wait
  - expect: { hero: { hp: 8 } }
---
name: The shroud takes nothing off a bolt from a neighbour
map: |
  ####
  #@s#
  ####
legend: { s: goblin_sorcerer }
hero: { equip: [grave_shroud], stats: { res: -1 } }
steps:
  - wait
  - expect: { hero: { hp: 6 } }
---
name: The cope wards for two rounds after a spell
map: |
  ####
  #@w#
  ####
legend: { w: goblin_warrior }
hero: { equip: [acolyte_cope, spark_wand], stats: { mag: 0 } }
steps:
  - use spark_wand 2 1
  - expect: { w: { hp: 2 }, hero: { hp: 10 } }
  - wait
  - expect: { hero: { hp: 10 } }
  - wait
  - expect: { hero: { hp: 9 } }
---
name: The bell gives 2 mana for a new room, once
map: |
  #######
  #@.+..#
  #######
hero: { equip: [pilgrim_bell], mana: 0 }
steps:
  - right
  - expect: { hero: { mana: 2 } }
  - right
  - expect: { hero: { mana: 4 } }
  - left
  - right
  - expect: { hero: { mana: 4 } }
---
name: The scarab averts one death, and crumbles
map: |
  ####
  #@w#
  ####
legend: { w: goblin_warrior }
hero: { equip: [jade_scarab], stats: { def: -20 } }
steps:
  - wait
  - expect: { outcome: none, hero: { hp: 5, items: { jade_scarab: 0 } } }
  - wait
  - expect: { outcome: lost }
---
name: The locket spares its wearer their own bomb, but not an enemy's blow
map: |
  ####
  #@w#
  ####
legend: { w: goblin_warrior }
hero: { equip: [sapper_locket, blast_bomb] }
steps:
  - use blast_bomb 2 1
  - expect: { w: { hp: 2 }, hero: { hp: 9 } }
