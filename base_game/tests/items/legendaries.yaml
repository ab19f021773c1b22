# A low or negative stat on the hero lets a goblin last long enough, or hit hard enough, to show an ability.
name: Dawnbringer cleaves, and heals 1 for the eighth kill
map: |
  #####
  #a@b#
  #####
legend: { a: goblin_warrior, b: goblin_warrior }
hero: { equip: [dawnbringer], hp: 4, remember: { kills_for_hp: 6 } }
steps:
  - right
  - expect: { a: dead, b: dead, hero: { hp: 5 } }
---
name: The starfall bow shoots four steps, and through to the enemy behind
map: |
  ##########
  #@.......#
  #...ab...#
  ##########
legend: { a: goblin_warrior, b: goblin_warrior }
hero: { equip: [starfall_bow] }
steps:
  - attack 4 2
  - expect: { a: dead, b: dead }
---
name: The aegis stops the sixth blow, and pricks for 1
map: |
  ####
  #@w#
  ####
legend: { w: goblin_warrior }
hero: { equip: [aegis_of_ages] }
cast: { w: { stats: { hp: 6 } } }
steps:
  - repeat: 5 wait
  - expect: { w: { hp: 1 }, hero: { hp: 5 } }
  - wait
  - expect: { w: dead, hero: { hp: 5 } }
---
name: The void eye saves 1 mana, and gives 1 for the fourth kill
map: |
  #######
  ##a####
  #b@.w.#
  ##c####
  #######
legend: { a: goblin, b: goblin, c: goblin, w: goblin_warrior }
hero: { equip: [void_eye, spark_wand], mana: 2, stats: { hp: 30, atk: 9, mag: 3 } }
cast: { w: { effects: { icelocked: 9 } } }
steps:
  - up
  - left
  - down
  - expect: { hero: { mana: 2 } }
  - use spark_wand 4 2
  - expect: { w: dead, hero: { mana: 1 } }
