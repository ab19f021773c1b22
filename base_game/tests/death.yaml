name: The hero lives at 1 health and dies at 0, after which nothing can be done
map: |
  #####
  #.@g#
  #####
legend: { g: goblin }
hero: { hp: 2 }
steps:
  - wait
  - expect: { hero: alive, outcome: none }
  - wait
  - expect: { hero: dead, outcome: lost }
  - refused: wait
  - refused: left
  - refused: use poultice
---
name: A trap can kill the hero
map: |
  ####
  #@T#
  ####
legend: { T: { prop: spike_trap } }
hero: { hp: 2 }
steps:
  - right
  - expect: { outcome: lost }
---
name: Dying in one blast with the last enemy is a loss
map: |
  #####
  #@g.#
  #####
legend: { g: goblin }
hero: { hp: 3, equip: [blast_bomb] }
steps:
  - use blast_bomb 2 1
  - expect: { g: dead, outcome: lost, props: { portal: 0 } }
---
name: Dying in acid with the last enemy is a loss
map: |
  #####
  #@g.#
  #####
legend: { g: goblin }
hero: { hp: 3, equip: [acid_bomb] }
steps:
  - right
  - use poultice
  - expect: { hero: { hp: 4 }, g: { hp: 1 } }
  - wait
  - use acid_bomb 2 1
  - expect: { g: dead, outcome: lost, props: { portal: 0 } }
---
name: The shaman's death does not restore a hero who dies with him
map: |
  ####
  #@S#
  ####
legend: { S: goblin_shaman }
hero: { hp: 5, stats: { atk: 8 }, equip: [blast_bomb] }
steps:
  - right
  - expect: { S: { hp: 3 }, hero: { hp: 3 } }
  - use blast_bomb 2 1
  - expect: { S: dead, hero: dead, outcome: lost }
---
name: The bloodstone does not save a hero who dies with the third kill
map: |
  #####
  #g@g#
  ##g##
  #####
legend: { g: goblin }
hero: { hp: 3, equip: [blast_bomb, bloodstone] }
steps:
  - use blast_bomb 2 1
  - expect: { enemies: 0, outcome: lost }
---
name: Dying to poison on the step into the portal is a loss, with no pick
level: labyrinth_1
map: |
  #####
  #@P.#
  #####
legend: { P: { prop: spore_trap } }
hero: { hp: 1 }
steps:
  - right
  - expect: { cell: { at: [1, 1], prop: portal } }
  - left
  - expect: { outcome: lost, prompt: none }
