name: Briars hit the foe that they come up under, and prick it as it walks on
map: "#@...g.#"
legend: { g: goblin }
hero: { stats: { mag: 3 }, equip: [witch_seeds] }
cast: { g: { stats: { hp: 20, res: 0 } } }
steps:
  - invoke witch_sow 5 0
  - expect: { g: { hp: 16, at: [4, 0] }, hero: { mana: 8 } }
  - expect: { cell: [{ at: [4, 0], terrain: trampled_grass }, { at: [5, 0], terrain: witch_briars }] }
---
name: Briars spare the witch's cell, and the witch while she has her seeds
map: "#@...#"
hero: { equip: [witch_seeds] }
steps:
  - invoke witch_sow 2 0
  - expect: { cell: { at: [1, 0], terrain: none } }
  - right
  - expect: { hero: { hp: 10 }, cell: { at: [2, 0], terrain: witch_briars } }
  - unequip witch_seeds
  - right
  - expect: { hero: { hp: 9 } }
---
name: Kindling needs fuel, and sets both it and the foe alight
map: "#@...g.#"
legend: { g: goblin }
hero: { stats: { mag: 3 }, equip: [witch_seeds] }
cast: { g: { stats: { hp: 20, res: 0 } } }
steps:
  - refused: invoke witch_kindle 5 0
  - expect: { said: would burn }
  - invoke witch_sow 5 0
  - invoke witch_kindle 4 0
  - expect: { g: { hp: 11, effects: { alight: 2 } }, hero: { mana: 6 }, cell: { at: [5, 0], terrain: ash } }
---
name: Kindling lights a keg from afar
map: |
  #@...k#
  #.....#
legend: { k: { prop: keg } }
hero: { equip: [witch_seeds] }
steps:
  - invoke witch_kindle 5 0
  - expect: { props: { lit_keg: 1 } }
---
name: Nothing is sown on water
map: "#@.~~~#"
legend: { "~": { terrain: shallow_water } }
hero: { equip: [witch_seeds] }
steps:
  - refused: invoke witch_sow 4 0
