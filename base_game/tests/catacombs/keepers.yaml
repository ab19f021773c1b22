name: A door warden slams the door on a hero who stays in it
map: |
  ##########
  #@D.....W#
  ##########
legend: { D: { terrain: door, doorway: true }, W: door_warden }
hero: { stats: { hp: 30, atk: 1, def: 5, res: 2 } }
cast: { W: { stats: { hp: 13, atk: 8, mag: 4 } } }
steps:
  - right
  - right
  - expect: { cell: { at: [2, 1], effects: { slamming_door: 1 } }, hero: { hp: 30 } }
  - wait
  - expect: { hero: { hp: 26 }, cell: { at: [2, 1], terrain: open_door } }
---
name: The slammed door shuts behind a hero who steps through
map: |
  ##########
  #@D.....W#
  ##########
legend: { D: { terrain: door, doorway: true }, W: door_warden }
hero: { stats: { hp: 30, atk: 1, def: 5, res: 2 } }
cast: { W: { stats: { hp: 13, atk: 8, mag: 4 } } }
steps:
  - right
  - right
  - right
  - expect: { hero: { hp: 30 }, cell: { at: [2, 1], terrain: door } }
---
name: A door warden marks a heavy blow, which is ATK and 3 against DEF
map: |
  #####
  #.@W#
  #####
legend: { W: door_warden }
hero: { stats: { hp: 30, atk: 1, def: 5, res: 2 } }
cast: { W: { stats: { hp: 13, atk: 8, mag: 4 } } }
steps:
  - wait
  - expect: { hero: { hp: 30 }, cell: { at: [2, 1], effects: { crypt_heavy_blow: 1 } } }
  - wait
  - expect: { hero: { hp: 24 } }
---
name: A door warden stands still while its blow falls, and for a turn after
map: |
  #####
  #.@W#
  #####
legend: { W: door_warden }
hero: { stats: { hp: 30, atk: 1, def: 5, res: 2 } }
cast: { W: { stats: { hp: 13, atk: 8, mag: 4 } } }
steps:
  - wait
  - left
  - expect: { hero: { hp: 30 }, W: { at: [3, 1] } }
  - right
  - expect: { hero: { hp: 30 }, cell: { at: [2, 1], effects: { crypt_heavy_blow: 0 } } }
---
name: A tomb worm marks the hero and the cell behind, and rises there
map: |
  #######
  #.@..w#
  #.....#
  #######
legend: { w: tomb_worm }
hero: { stats: { hp: 30, atk: 1, def: 5, res: 2 } }
cast: { w: { stats: { hp: 8, atk: 8, mag: 4 } } }
steps:
  - wait
  - expect: { cell: [{ at: [1, 1], effects: { heaving_floor: 1 } }, { at: [2, 1], effects: { heaving_floor: 1 } }] }
  - wait
  - expect: { hero: { hp: 26 }, w: { at: [1, 1] } }
---
name: A step aside escapes the tomb worm
map: |
  #######
  #.@..w#
  #.....#
  #######
legend: { w: tomb_worm }
hero: { stats: { hp: 30, atk: 1, def: 5, res: 2 } }
cast: { w: { stats: { hp: 8, atk: 8, mag: 4 } } }
steps:
  - wait
  - down
  - expect: { hero: { hp: 30 }, w: { at: [1, 1] } }
---
name: In a blocked corridor a tomb worm marks only the cell behind the hero
map: |
  ######
  #.@gw#
  ######
legend: { g: goblin, w: tomb_worm }
hero: { stats: { hp: 30, atk: 1, def: 5, res: 2 } }
cast: { w: { stats: { hp: 8, atk: 8, mag: 4 } }, g: { stats: { atk: 1 } } }
steps:
  - wait
  - expect: { cell: [{ at: [1, 1], effects: { heaving_floor: 1 } }, { at: [2, 1], effects: { heaving_floor: 0 } }] }
  - wait
  - expect: { hero: { hp: 28 }, w: { at: [1, 1] } }
---
name: A tomb worm cannot dig under water
map: |
  #######
  #.@..w#
  #######
legend: { "@": { terrain: shallow_water }, w: tomb_worm }
hero: { stats: { hp: 30, atk: 1, def: 5, res: 2 } }
cast: { w: { stats: { hp: 8, atk: 8, mag: 4 } } }
steps:
  - wait
  - expect: { w: { at: [4, 1] }, cell: { at: [1, 1], effects: { heaving_floor: 0 } } }
---
name: A rot friar breathes down the corridor, and a candle lights the gas after a warning
map: |
  #########
  #...@.fc#
  #########
legend: { f: rot_friar, c: candle_bearer }
hero: { stats: { hp: 30, atk: 1, def: 5, res: 2 } }
cast: { c: { stats: { hp: 4, mag: 4 } }, f: { stats: { hp: 20, atk: 1, res: 0 } } }
steps:
  - wait
  - expect: { said: The candle dips, hero: { hp: 30 }, cell: { at: [4, 1], effects: { candle_flash: 1 } } }
  - wait
  - expect: { hero: { hp: 25 }, cell: { at: [4, 1], fields: { rot_gas: 0 } } }
---
name: A step out of the gas escapes the candle, which burns its own side
map: |
  ########
  #.@.z.c#
  ########
legend: { z: goblin, c: candle_bearer }
hero: { stats: { hp: 30, atk: 1, def: 5, res: 2 } }
cast: { c: { stats: { hp: 4, mag: 4 } }, z: { stats: { hp: 20, atk: 1, res: 0 } } }
fields: { rot_gas: [[2, 1, 40], [3, 1, 40], [4, 1, 40]] }
steps:
  - wait
  - left
  - expect: { hero: { hp: 30 }, z: { hp: 13 } }
---
name: A candle bearer hangs back behind an ally
map: |
  #######
  #@g..c#
  #######
legend: { g: goblin, c: candle_bearer }
hero: { stats: { hp: 30, atk: 1, def: 5, res: 2 } }
cast: { c: { stats: { hp: 4, mag: 4 } } }
steps:
  - wait
  - expect: { c: { at: [5, 1] } }
---
name: A candle bearer that is alone comes on
map: |
  #######
  #@...c#
  #######
legend: { c: candle_bearer }
hero: { stats: { hp: 30, atk: 1, def: 5, res: 2 } }
cast: { c: { stats: { hp: 4, mag: 4 } } }
steps:
  - wait
  - expect: { c: { at: [4, 1] } }
---
name: A drowned monk floods the floor, and then shocks the water
map: |
  #######
  #.@..m#
  #.....#
  #######
legend: { m: drowned_monk }
hero: { stats: { hp: 30, atk: 1, def: 5, res: 2 } }
cast: { m: { stats: { hp: 9, mag: 4 } } }
steps:
  - wait
  - expect: { cell: [{ at: [1, 1], terrain: shallow_water }, { at: [2, 1], terrain: shallow_water }] }
  - wait
  - expect:
      hero: { hp: 30 }
      cell: [{ at: [1, 1], effects: { eel_spark: 1 } }, { at: [2, 2], effects: { eel_spark: 0 } }]
  - wait
  - expect: { hero: { hp: 25 } }
---
name: In the middle of a pool, the lightning leaves one step clear
map: |
  #####
  #~@m#
  #####
legend: { "~": { terrain: shallow_water }, "@": { terrain: shallow_water }, m: drowned_monk }
hero: { stats: { hp: 30, atk: 1, def: 5, res: 2 } }
cast: { m: { stats: { hp: 9, mag: 4 } } }
steps:
  - wait
  - expect: { cell: [{ at: [2, 1], effects: { eel_spark: 1 } }, { at: [1, 1], effects: { eel_spark: 0 } }] }
  - left
  - expect: { hero: { hp: 30 } }
---
name: A bone piper throws a pile, and then makes it burst
map: |
  ########
  #.@...p#
  ########
legend: { p: bone_piper }
hero: { stats: { hp: 30, atk: 1, def: 5, res: 2 } }
cast: { p: { stats: { hp: 6, mag: 4 } } }
steps:
  - wait
  - expect: { cell: { at: [3, 1], prop: bone_pile } }
  - wait
  - expect: { hero: { hp: 30 }, props: { bone_pile: 0 }, cell: { at: [2, 1], effects: { dancing_bones: 1 } } }
  - wait
  - expect: { hero: { hp: 25 } }
---
name: A pile that the hero scatters cannot burst
map: |
  ########
  #.@...p#
  ########
legend: { p: bone_piper }
hero: { stats: { hp: 30, atk: 1, def: 5, res: 2 } }
cast: { p: { stats: { hp: 6, mag: 4 } } }
steps:
  - wait
  - right
  - expect: { cell: { at: [3, 1], effects: { dancing_bones: 0 } }, hero: { hp: 30 } }
