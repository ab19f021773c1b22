name: The goose lands behind a foe, and pecks with a share of the hero's ATK
map: "#@..g..#"
legend: { g: goblin }
hero: { stats: { atk: 9 }, equip: [goose_basket] }
cast: { g: { stats: { hp: 30, def: 0, atk: 1 }, effects: { snared: 9 } } }
steps:
  - invoke loose_goose 4 0
  - expect: { actors: { herded_goose: 1 }, animated: flying_goose, g: { hp: 26 } }
---
name: There is only one goose, which flies from wherever it is
map: "#@....#"
hero: { equip: [goose_basket] }
steps:
  - invoke loose_goose 2 0
  - repeat: 12 wait
  - invoke loose_goose 5 0
  - expect: { actors: { herded_goose: 1 }, animated: flying_goose }
---
name: A beaten goose sulks, and then comes out again
map: "#@..g.#"
legend: { g: goblin }
hero: { equip: [goose_basket] }
cast: { g: { stats: { hp: 30, atk: 50 }, effects: { snared: 999 } } }
steps:
  - invoke loose_goose 4 0
  - expect: { actors: { herded_goose: 0 }, said: to sulk }
  - repeat: 20 wait
  - refused: invoke loose_goose 2 0
  - expect: { said: is sulking }
  - repeat: 80 wait
  - invoke loose_goose 2 0
  - expect: { actors: { herded_goose: 1 } }
---
name: Stowing the basket does not heal a hurt goose
map: "#@..g.#"
legend: { g: goblin }
hero: { equip: [goose_basket] }
cast: { g: { stats: { hp: 30, atk: 1 }, effects: { snared: 999 } } }
steps:
  - invoke loose_goose 4 0
  - unequip goose_basket
  - expect: { actors: { herded_goose: 0 } }
  - equip goose_basket
  - repeat: 12 wait
  - refused: invoke loose_goose 2 0
  - expect: { said: is sulking }
---
name: The goose goes back to the rack with its kit
map: "#..@R#"
legend: { R: { prop: kit_rack } }
earned: [first_descent, pecking_order]
steps:
  - right
  - choose gooseherd
  - invoke loose_goose 2 0
  - right
  - choose warden
  - expect: { actors: { herded_goose: 0 } }
---
name: The goose starts each labyrinth in its basket
hero: { equip: [goose_basket] }
steps:
  - invoke loose_goose 5 8
  - walk: 6 3
  - expect: { level: labyrinth_1, actors: { herded_goose: 0 } }
---
name: A sulk ends with the level
hero: { equip: [goose_basket], effects: { goose_sulking: 80 } }
steps:
  - walk: 6 3
  - expect: { level: labyrinth_1, hero: { effects: { goose_sulking: 0 } } }
