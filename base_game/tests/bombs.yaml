name: A bomb works only from a quick slot, and is used up
map: |
  ######
  #@..g#
  ######
legend: { g: goblin }
hero: { items: { blast_bomb: 2 } }
steps:
  - refused: use blast_bomb 4 1
  - equip blast_bomb
  - use blast_bomb 3 1
  - expect: { g: dead, hero: { items: { blast_bomb: 1 } } }
---
name: A bomb is thrown up to 3 steps, and needs a target
map: |
  #######
  #@....#
  #.....#
  #######
hero: { equip: [blast_bomb] }
steps:
  - refused: use blast_bomb
  - refused: use blast_bomb 5 1
  - refused: use blast_bomb 4 2
  - use blast_bomb 4 1
  - expect: { turn: 1, hero: { hp: 10 } }
---
name: A blast deals 3 to everyone in a 3 by 3, whatever their DEF
map: |
  ########
  #..w...#
  #@..Sg.#
  #....vh#
  ########
legend: { w: goblin_warrior, S: goblin_shaman, g: goblin, v: goblin_warrior, h: goblin }
hero: { equip: [blast_bomb] }
steps:
  - use blast_bomb 4 2
  - expect: { w: { hp: 2 }, S: { hp: 7 }, v: { hp: 2 }, g: dead, h: { hp: 3 } }
---
name: A blast hurts the hero too
map: |
  ####
  #@.#
  ####
hero: { equip: [blast_bomb], stats: { def: 5, res: 5 } }
steps:
  - use blast_bomb 2 1
  - expect: { hero: { hp: 7 } }
---
name: A bomb cannot be thrown over a wall
map: |
  #####
  #@#.#
  #...#
  #####
hero: { equip: [blast_bomb] }
steps:
  - refused: use blast_bomb 3 1
---
name: A blast neither passes nor breaks a wall
map: |
  #######
  #@..#.#
  ####w.#
  #######
legend: { w: goblin_warrior }
hero: { equip: [blast_bomb] }
steps:
  - use blast_bomb 3 1
  - expect: { w: { hp: 5, awake: false }, cell: [{ at: [4, 1], wall: true }, { at: [3, 2], wall: true }] }
---
name: Smoke covers 3 by 3
map: |
  ########
  #......#
  #@.....#
  #......#
  #......#
  ########
hero: { equip: [smoke_bomb] }
steps:
  - use smoke_bomb 4 2
  - expect: { cell: [{ at: [3, 1], effects: { smoke: 2 } }, { at: [5, 3], effects: { smoke: 2 } }] }
  - expect: { cell: [{ at: [2, 2], effects: { smoke: 0 } }, { at: [4, 4], effects: { smoke: 0 } }] }
---
name: Smoke blocks sight until the end of the third round, the throw being the first
map: |
  ########
  #@.....#
  ########
hero: { equip: [smoke_bomb] }
steps:
  - use smoke_bomb 4 1
  - expect: { cell: { at: [6, 1], visible: false } }
  - wait
  - expect: { cell: { at: [6, 1], visible: false } }
  - wait
  - expect: { cell: { at: [6, 1], visible: true } }
---
name: A sorcerer cannot cast through smoke for three rounds
map: |
  ########
  #@....s#
  ########
legend: { s: goblin_sorcerer }
hero: { equip: [smoke_bomb] }
steps:
  - use smoke_bomb 3 1
  - wait
  - wait
  - expect: { hero: { hp: 10 }, s: { mana: 5 } }
  - wait
  - expect: { hero: { hp: 8 } }
---
name: The hero cannot cast or shoot through smoke
map: |
  ########
  #@....w#
  ########
legend: { w: goblin_warrior }
hero: { equip: [smoke_bomb, spark_wand, short_bow] }
steps:
  - use smoke_bomb 3 1
  - expect: { w: { at: [5, 1] } }
  - refused: use spark_wand 5 1
  - refused: attack 5 1
---
name: Acid deals 2 for three rounds, the throw being the first, whatever the DEF or RES
map: |
  ####
  #@.#
  ####
hero: { equip: [acid_bomb], stats: { def: 5, res: 5 } }
steps:
  - use acid_bomb 2 1
  - expect: { hero: { hp: 8 } }
  - wait
  - wait
  - expect: { hero: { hp: 4 } }
  - wait
  - expect: { hero: { hp: 4 } }
---
name: Acid hurts whoever ends a round in it, and not whoever has left it
map: |
  ########
  #@.w..v#
  ########
legend: { w: goblin_warrior, v: goblin_warrior }
hero: { equip: [acid_bomb] }
steps:
  - use acid_bomb 4 1
  - expect: { w: { at: [2, 1], hp: 5 }, v: { at: [5, 1], hp: 3 } }
---
name: Acid does not pass a wall
map: |
  #######
  #@..#.#
  ####w.#
  #######
legend: { w: goblin_warrior }
hero: { equip: [acid_bomb] }
steps:
  - use acid_bomb 3 1
  - expect: { w: { hp: 5 }, cell: [{ at: [3, 1], effects: { acid: 2 } }, { at: [4, 2], effects: { acid: 0 } }] }
---
name: Acid discovers the enemy that it hurts
map: |
  #######
  #@..+w#
  #######
legend: { w: goblin_warrior }
hero: { equip: [acid_bomb] }
steps:
  - use acid_bomb 4 1
  - expect: { w: { hp: 3, awake: true } }
---
name: A bomb cannot be thrown into a wall
map: |
  #####
  #@#.#
  #...#
  #####
hero: { equip: [blast_bomb] }
steps:
  - refused: use blast_bomb 2 1
