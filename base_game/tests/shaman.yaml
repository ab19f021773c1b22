# He lays his marks at random among the ways that leave a step to safety. These maps allow only one way.
name: The chanting shaman pays 2 mana to mark a line of five through the hero
map: |
  #########
  #..O@S..#
  ####.####
  #########
legend: { O: { prop: stalagmite }, S: goblin_shaman }
steps:
  - right
  - expect: { S: { phase: chant, mana: 8 }, hero: { hp: 10 }, said: The roof cracks }
  - expect: { cell: [{ at: [4, 1], effects: { falling_rocks: 1 } }, { at: [6, 1], effects: { falling_rocks: 1 } }] }
  - expect: { cell: [{ at: [7, 1], effects: { falling_rocks: 0 } }, { at: [4, 2], effects: { falling_rocks: 0 } }] }
---
name: Rocks fall a round later on a hero who stays, and spare the shaman
map: |
  ####
  #@S#
  #.##
  ####
legend: { S: goblin_shaman }
steps:
  - right
  - wait
  - expect: { hero: { hp: 5 }, S: { hp: 9 } } # 2 from his staff, and 3 + 1 - 1 from the rocks
  - expect: { cell: { at: [1, 1], effects: { falling_rocks: 0 } } }
---
name: One step off the marks escapes the rocks
map: |
  ####
  #@S#
  #.##
  ####
legend: { S: goblin_shaman }
steps:
  - right
  - expect: { cell: { at: [1, 1], effects: { falling_rocks: 1 } } }
  - down
  - expect: { hero: { hp: 10 } }
---
name: Rocks fall on the shaman's own kin
map: |
  #####
  #@Sw#
  #.###
  #####
legend: { S: goblin_shaman, w: goblin_warrior }
steps:
  - right
  - wait
  - expect: { w: { hp: 1 } }
---
name: The shaman marks nothing when the hero has nowhere to step
map: |
  ####
  #@S#
  ####
legend: { S: goblin_shaman }
steps:
  - right
  - expect: { S: { phase: chant, mana: 10 }, hero: { hp: 8 }, cell: { at: [1, 1], effects: { falling_rocks: 0 } } }
---
name: The shaman marks nothing while the hero is snared
map: |
  #####
  #@NS#
  ##.##
  #####
legend: { N: { prop: snare_trap }, S: goblin_shaman }
steps:
  - right
  - right
  - expect: { S: { phase: chant, mana: 10 }, hero: { hp: 6 } }
---
name: The shaman calls rocks every third round until his mana is gone, and then only strikes
map: |
  ####
  #@S#
  #.##
  ####
legend: { S: goblin_shaman }
hero: { hp: 50, stats: { hp: 50 } }
steps:
  - right
  - wait
  - wait
  - expect: { S: { mana: 8 } }
  - wait
  - expect: { S: { mana: 6 } }
  - wait
  - wait
  - wait
  - wait
  - wait
  - wait
  - wait
  - wait
  - wait
  - wait
  - wait
  - expect: { S: { mana: 0 }, hero: { hp: 15 } } # five falls of 3, and ten blows of 2
  - wait
  - expect: { hero: { hp: 13 }, cell: { at: [1, 1], effects: { falling_rocks: 0 } } }
---
name: At 7 health the shaman calls two goblins, once
map: |
  #######
  #@S...#
  #######
legend: { S: goblin_shaman }
steps:
  - right
  - right
  - expect: { S: { hp: 8, phase: chant }, enemies: 1 }
  - right
  - expect: { S: { hp: 7, phase: war_cry }, actors: { goblin: 2 }, said: howls for his kin }
  - right
  - expect: { S: { hp: 6 }, actors: { goblin: 2 } }
---
name: After calling his kin the shaman goes on calling rocks
map: |
  ######
  ##.###
  #@S..#
  #.####
  ######
legend: { S: goblin_shaman }
hero: { stats: { atk: 4 } }
steps:
  - right
  - expect: { S: { phase: war_cry, mana: 10 } }
  - wait
  - expect: { S: { mana: 8 }, cell: { at: [3, 2], effects: { falling_rocks: 1 } } }
  - expect: { cell: { at: [4, 2], effects: { falling_rocks: 0 } } }
---
name: The shaman's last phase begins at 4 health
map: |
  ######
  #@S..#
  ######
legend: { S: goblin_shaman }
hero: { stats: { atk: 2, def: 3 } }
steps:
  - right
  - right
  - right
  - right
  - right
  - expect: { S: { hp: 5, phase: war_cry } }
  - right
  - expect: { S: { hp: 4, phase: inferno }, said: His mask splits }
---
name: One blow can carry the shaman through several phases, and his kin still come
map: |
  #######
  ###...#
  #.@S..#
  ###...#
  #######
legend: { S: goblin_shaman }
hero: { stats: { atk: 7 } }
steps:
  - right
  - expect: { S: { hp: 4, phase: inferno }, said: howls for his kin }
  - expect: { said: His mask splits }
  - expect: { actors: { goblin: 2 }, S: { mana: 10 } }
  - wait
  - expect: { actors: { goblin: 2 }, cell: { at: [2, 2], effects: { spirit_fire: 1 } } }
---
name: Spirit fire covers 3 by 3, burns for 4 and comes every other round
map: |
  #######
  ###...#
  #.@S..#
  ###...#
  #######
legend: { S: goblin_shaman }
hero: { stats: { atk: 7 } }
steps:
  - right
  - wait # he has called his kin first
  - expect: { cell: [{ at: [3, 1], effects: { spirit_fire: 1 } }, { at: [4, 3], effects: { spirit_fire: 1 } }] }
  - expect: { cell: [{ at: [1, 2], effects: { spirit_fire: 0 } }, { at: [5, 2], effects: { spirit_fire: 0 } }] }
  - wait
  - expect: { hero: { hp: 4 }, S: { hp: 4, mana: 8 } } # 2 from his staff, and 3 + 2 - 1 from the fire
  - wait
  - expect: { hero: { hp: 4 }, S: { mana: 6 } }
---
name: One step escapes the spirit fire
map: |
  #######
  ###...#
  #.@S..#
  ###...#
  #######
legend: { S: goblin_shaman }
hero: { stats: { atk: 7 } }
steps:
  - right
  - wait # he has called his kin first
  - expect: { cell: { at: [2, 2], effects: { spirit_fire: 1 } } }
  - left
  - expect: { hero: { hp: 10 } }
---
name: A blow that kills the shaman outright brings neither kin nor fire
map: |
  #######
  #.@S..#
  #######
legend: { S: goblin_shaman }
hero: { stats: { atk: 11 } }
steps:
  - right
  - expect: { S: dead, enemies: 0, props: { portal: 1 }, cell: { at: [2, 1], effects: { spirit_fire: 0 } } }
---
name: The shaman's marks are called off when he dies
map: |
  ####
  #@S#
  #.##
  ####
legend: { S: goblin_shaman }
hero: { stats: { atk: 11 }, equip: [spark_wand] }
steps:
  - use spark_wand 2 1
  - expect: { cell: { at: [1, 1], effects: { falling_rocks: 1 } } }
  - right
  - expect: { S: dead, hero: { hp: 10 } }
---
name: The shaman's death restores all health and mana
map: |
  ####
  #@S#
  ####
legend: { S: goblin_shaman }
hero: { hp: 1, mana: 0, stats: { atk: 11, hp: 15, mana: 20 } }
steps:
  - right
  - expect: { hero: { hp: 15, mana: 20 } }
---
name: The shaman's kin scatter when he dies, and the portal opens at once
map: |
  #######
  #@S...#
  #######
legend: { S: goblin_shaman }
hero: { stats: { atk: 4 } }
steps:
  - repeat: 3 right
  - expect: { actors: { goblin: 2 } }
  - right
  - expect: { S: dead, enemies: 0, props: { portal: 1 }, said: needed elsewhere }
---
name: A goblin that the shaman did not call stays to fight
map: |
  ########
  #g@S...#
  ########
legend: { S: goblin_shaman, g: goblin }
hero: { stats: { atk: 4, hp: 30 } }
steps:
  - repeat: 4 right
  - expect: { S: dead, g: alive, enemies: 1, props: { portal: 0 } }
---
name: The shaman chants from the start, before he is hurt
map: |
  ####
  #@S#
  #.##
  ####
legend: { S: goblin_shaman }
steps:
  - wait
  - expect: { S: { phase: chant, mana: 8 }, hero: { hp: 10 }, cell: { at: [1, 1], effects: { falling_rocks: 1 } } }
---
name: The shaman marks nothing from more than 5 steps away
map: |
  #########
  #@.....S#
  #########
legend: { S: goblin_shaman }
steps:
  - wait
  - expect: { S: { mana: 10, at: [6, 1] } }
  - wait
  - expect: { S: { mana: 8, at: [6, 1] } }
