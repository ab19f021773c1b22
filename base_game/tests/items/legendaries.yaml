# A low or negative stat on the hero lets a goblin last long enough, or hit hard enough, to show an ability.
name: Dawnbringer cleaves, and heals 1 for each kill
map: |
  #####
  #a@b#
  #####
legend: { a: goblin_warrior, b: goblin_warrior }
hero: { equip: [dawnbringer], hp: 4 }
steps:
  - right
  - expect: { a: dead, b: dead, hero: { hp: 6 } }
---
name: The starfall bow shoots six steps, and through to the enemy behind
map: |
  ##########
  #@.......#
  #.....ab.#
  ##########
legend: { a: goblin_warrior, b: goblin_warrior }
hero: { equip: [starfall_bow] }
steps:
  - attack 6 2
  - expect: { a: dead, b: dead }
---
name: The aegis stops the third blow, and pricks for 2
map: |
  ####
  #@w#
  ####
legend: { w: goblin_warrior }
hero: { equip: [aegis_of_ages] }
steps:
  - wait
  - wait
  - expect: { w: { hp: 1 }, hero: { hp: 8 } }
  - wait
  - expect: { w: dead, hero: { hp: 8 } }
---
name: The void eye adds 4 MAG, saves 1 mana and gives 2 for a kill
map: |
  #####
  #@.w#
  #####
legend: { w: goblin_warrior }
hero: { equip: [void_eye, spark_wand], mana: 2 }
steps:
  - use spark_wand 3 1
  - expect: { w: dead, hero: { mana: 2 } }
