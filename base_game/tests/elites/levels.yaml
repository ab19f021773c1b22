# A scenario's `cast` applies after the level has picked its elites, so these pin nothing that the pick depends on.
name: A sleeping enemy becomes an elite with more health, is announced, and drops gold and a prize
level: labyrinth_4
map: "#@+e#"
legend: { e: feral_delver }
hero: { stats: { atk: 30 }, items: { adventurer_sword: 10 } } # a full bag, which any prize overflows
steps:
  - expect: { e: { awake: false, hp: 7, effects: { elite_charged: 1000000 } } }
  - right
  - expect: { said: This Feral Delver is an elite! }
  - right
  - expect: { e: dead, cell: { at: [3, 0], items: { gold: 17 } } }
  - right
  - expect: { said: No room }
---
name: The fixed goblins and a boss are never elites
level: labyrinth_7
map: "#@+gwsb#"
legend: { g: goblin, w: goblin_warrior, s: goblin_sorcerer, b: goblin_shaman }
steps:
  - expect: { g: { hp: 3 }, w: { hp: 5 }, s: { hp: 4 }, b: { hp: 10 } }
---
name: An enemy in the room where the hero arrives is never an elite
level: labyrinth_4
map: "#@.e#"
legend: { e: feral_delver }
steps:
  - expect: { e: { effects: { elite_charged: 0 } } }
---
name: A fallen hero is never an elite
level: labyrinth_2
seed: 1
map: |
  #########
  #@.+....#
  #########
remember: { profile: { fallen: [{ number: 1, name: Wren I, level: base:labyrinth_2, gear: [] }] } }
steps:
  - expect: { actors: { feral_delver: 1 } }
  - repeat: 2 right
  - expect: { shown: 1/5 }
---
name: A creature that bursts by nature is passed over for Charged, and gets the next kind that suits it
level: labyrinth_4
map: "#@+e#"
legend: { e: bloated_zombie }
steps:
  - expect: { e: { effects: { elite_charged: 0, elite_leeching: 1000000 } } }
---
name: A Rallying elite needs company, so a lone enemy gets another kind
level: labyrinth_2
seed: 2
map: "#@+e#"
legend: { e: feral_delver }
steps:
  - expect: { e: { effects: { elite_rallying: 0 } } }
---
name: The caves have one elite
level: labyrinth_3
map: "#@+abcd#"
legend: { a: feral_delver, b: feral_delver, c: feral_delver, d: feral_delver }
steps:
  - expect: { a: { hp: 5 }, b: { hp: 7 }, c: { hp: 5 }, d: { hp: 5 } }
---
name: The catacombs have two elites
level: labyrinth_6
map: "#@+abcd#"
legend: { a: feral_delver, b: feral_delver, c: feral_delver, d: feral_delver }
steps:
  - expect: { a: { hp: 5 }, b: { hp: 7 }, c: { hp: 7 }, d: { hp: 5 } }
---
name: The frozen hell has three elites
level: labyrinth_9
map: "#@+abcd#"
legend: { a: feral_delver, b: feral_delver, c: feral_delver, d: feral_delver }
steps:
  - expect: { a: { hp: 7 }, b: { hp: 7 }, c: { hp: 7 }, d: { hp: 5 } }
---
name: Labyrinth 1 has no elites
level: labyrinth_1
map: "#@+e#"
legend: { e: feral_delver }
steps:
  - expect: { e: { hp: 5 } }
---
name: The proving ground has no elites
map: "#@+e#"
legend: { e: feral_delver }
steps:
  - expect: { e: { hp: 5 } }
