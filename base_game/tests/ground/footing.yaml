name: What is pushed into a chasm dies
map: |
  #####
  #@g:#
  #####
legend: { g: goblin, ":": { terrain: chasm } }
hero: { equip: [stone_maul] }
cast: { g: { hp: 20, stats: { hp: 20 }, effects: { icelocked: 9 } } }
steps:
  - right
  - expect: { g: dead }
---
name: What is pushed into deep water takes 2 more, and climbs out
map: |
  #####
  #@gW#
  #####
legend: { g: goblin, W: { terrain: deep_water } }
hero: { equip: [stone_maul] }
cast: { g: { hp: 20, stats: { hp: 20 }, effects: { icelocked: 9 } } }
steps:
  - right
  - expect: { g: { hp: 13, at: [2, 1] } }
---
name: What is pushed into lava takes 12 more, and climbs out
map: |
  #####
  #@gL#
  #####
legend: { g: goblin, L: { terrain: lava } }
hero: { equip: [stone_maul] }
cast: { g: { hp: 20, stats: { hp: 20 }, effects: { icelocked: 9 } } }
steps:
  - right
  - expect: { g: { hp: 3, at: [2, 1] } }
---
name: A push slides right across ice
map: |
  #########
  #@giii..#
  #########
legend: { g: goblin, i: { terrain: ice } }
hero: { equip: [stone_maul] }
cast: { g: { hp: 20, stats: { hp: 20 }, effects: { icelocked: 9 } } }
steps:
  - right
  - expect: { g: { at: [6, 1] } }
---
name: A push across ice can end in a chasm
map: |
  ########
  #@giii:#
  ########
legend: { g: goblin, i: { terrain: ice }, ":": { terrain: chasm } }
hero: { equip: [stone_maul] }
cast: { g: { hp: 20, stats: { hp: 20 }, effects: { icelocked: 9 } } }
steps:
  - right
  - expect: { g: dead }
---
name: Only the first step onto ice slides
map: |
  #######
  #@iiii#
  #######
legend: { i: { terrain: ice } }
steps:
  - right
  - expect: { turn: 1, hero: { at: [3, 1] } }
  - right
  - expect: { hero: { at: [4, 1] } }
---
name: A step never slides into a chasm
map: |
  #####
  #@i:#
  #####
legend: { i: { terrain: ice }, ":": { terrain: chasm } }
steps:
  - right
  - expect: { hero: { at: [2, 1], hp: 10 } }
  - refused: right
---
name: A goblin walks round deep water
map: |
  #####
  #@Wg#
  #.W.#
  #...#
  #####
legend: { W: { terrain: deep_water }, g: goblin }
steps:
  - wait
  - expect: { g: { at: [3, 2] } }
  - repeat: 4 wait
  - expect: { g: { at: [1, 2] } }
---
name: A flier crosses a chasm that stops a goblin
map: |
  ######
  #@::k#
  ##::g#
  ######
legend: { ":": { terrain: chasm }, k: biting_skull, g: goblin }
steps:
  - wait
  - wait
  - expect: { k: { at: [2, 1] } }
  - wait
  - expect: { k: { at: [2, 1] }, g: { hp: 3 }, cell: { at: [2, 1], terrain: chasm } }
