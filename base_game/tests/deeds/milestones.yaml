name: A lost run is a start, and no victory
level: labyrinth_1
map: "#@g#"
legend: { g: goblin }
hero: { hp: 1 }
steps:
  - expect: { deeds: { first_descent: 0 } }
  - exhaust: wait
  - expect: { outcome: lost, deeds: { first_descent: earned, first_victory: 0, well_done: 0 } }
  - expect: { shown: "Deeds done: A Start" }
---
name: The shaman's death earns his deed at once
map: |
  #@B..#
  ##...#
  ##...#
legend: { B: goblin_shaman }
hero: { stats: { atk: 500 } }
cast: { B: { hp: 1 } }
steps:
  - right
  - expect: { B: dead, deeds: { pecking_order: earned, and_stay_down: 0, day_job: 0, honk: 0 } }
---
name: The Necromancer's death earns his deed at once
map: |
  #@B..#
  ##...#
  ##...#
legend: { B: necromancer }
hero: { stats: { atk: 500 } }
cast: { B: { hp: 1 } }
steps:
  - right
  - expect: { B: dead, deeds: { and_stay_down: earned, pecking_order: 0 } }
---
name: The Tyrant's death earns his deed at once
map: |
  #@B..#
  ##...#
  ##...#
legend: { B: rime_tyrant }
hero: { stats: { atk: 500 } }
cast: { B: { hp: 1 } }
steps:
  - right
  - expect: { B: dead, deeds: { early_spring: earned } }
---
name: A run that ends on the shaman's level proves nothing about him
level: labyrinth_3
map: "#@g#"
legend: { g: goblin }
hero: { hp: 1 }
steps:
  - expect: { deeds: { first_descent: 0 } }
  - exhaust: wait
  - expect: { outcome: lost, deeds: { pecking_order: 0 } }
---
name: A run that ends in labyrinth 7 proves two bosses
level: labyrinth_7
map: "#@g#"
legend: { g: goblin }
hero: { hp: 1 }
steps:
  - expect: { deeds: { first_descent: 0 } }
  - exhaust: wait
  - expect: { outcome: lost, deeds: { pecking_order: earned, and_stay_down: earned, early_spring: 0 } }
---
name: A run that ends in the arena proves the Tyrant
level: labyrinth_10
map: "#@g#"
legend: { g: goblin }
hero: { hp: 1 }
steps:
  - expect: { deeds: { first_descent: 0 } }
  - exhaust: wait
  - expect: { outcome: lost, deeds: { early_spring: earned } }
---
name: A boss of the daily descent is a day job
map: |
  #@B..#
  ##...#
  ##...#
legend: { B: goblin_shaman }
date: 2031-01-31
hero: { stats: { atk: 500 } }
cast: { B: { hp: 1 } }
steps:
  - right
  - expect: { B: dead, deeds: { day_job: earned } }
