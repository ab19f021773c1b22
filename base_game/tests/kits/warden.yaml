name: A bash hits and shoves 2 cells, and then needs time
map: "#@g....#"
legend: { g: goblin }
hero: { stats: { atk: 3 }, equip: [warden_shield] }
cast: { g: { stats: { hp: 20, def: 0, atk: 1 } } }
steps:
  - invoke warden_bash 2 0
  - expect: { g: { hp: 16, at: [3, 0] }, hero: { hp: 10 } }
  - wait
  - refused: invoke warden_bash 2 0
  - right
  - expect: { g: { hp: 12 } }
---
name: A foe that is bashed into a wall takes half of ATK more, and loses its turn
map: "#@g#"
legend: { g: goblin }
hero: { stats: { atk: 6 }, equip: [warden_shield] }
cast: { g: { stats: { hp: 20, def: 0, atk: 5 } } }
steps:
  - invoke warden_bash 2 0
  - expect: { g: { hp: 10, at: [2, 0] }, hero: { hp: 10 } }
---
name: A foe is as hard to crash into as a wall
map: "#@gw..#"
legend: { g: goblin, w: goblin_warrior }
hero: { stats: { atk: 6 }, equip: [warden_shield] }
cast: { g: { stats: { hp: 20, def: 0, atk: 5 } } }
steps:
  - invoke warden_bash 2 0
  - expect: { g: { hp: 10 }, hero: { hp: 10 } }
---
name: A bash sends a foe over a brink
map: |
  #@g._#
  #....#
legend: { g: goblin, _: { terrain: chasm } }
hero: { equip: [warden_shield] }
cast: { g: { stats: { hp: 20 } } }
steps:
  - invoke warden_bash 2 0
  - expect: { g: dead }
---
name: A bash is a shove for the runes
map: "#@g....#"
legend: { g: goblin }
hero: { equip: [warden_shield, { id: warden_cudgel, affixes: [friction_rune] }] }
cast: { g: { stats: { hp: 20 } } }
steps:
  - invoke warden_bash 2 0
  - expect: { g: { effects: { alight: 2 } } }
---
name: The shield doubles the cost of spells
map: "#@..g#"
legend: { g: goblin }
hero: { equip: [warden_shield, spark_wand] }
steps:
  - use spark_wand 4 0
  - expect: { hero: { mana: 4 } }
