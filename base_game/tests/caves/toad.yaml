name: A toad gasses the corridor, which harms a hero who stays and a goblin who follows
map: |
  ##########
  #..###...#
  #...@w..t#
  #..###...#
  ##########
legend: { t: reek_toad, w: goblin_warrior }
cast: { w: { stats: { atk: 1, hp: 5 } } }
steps:
  - wait
  - expect: { said: belches }
  - expect: { cell: [{ at: [3, 2], effects: { welling_gas: 1 } }, { at: [5, 2], effects: { welling_gas: 1 } }] }
  - wait
  - expect: { hero: { hp: 8 }, w: { hp: 5 } }
  - wait
  - expect: { hero: { hp: 6 }, w: { hp: 4 } }
---
name: Two steps escape the gas, even in a long corridor
map: |
  ###########
  #....@..t.#
  ###########
legend: { t: reek_toad }
steps:
  - wait
  - expect: { cell: [{ at: [4, 1], effects: { welling_gas: 1 } }, { at: [3, 1], effects: { welling_gas: 0 } }] }
  - repeat: 2 left
  - expect: { hero: { hp: 10 } }
---
name: A toad holds its breath in a room
map: |
  #######
  #.....#
  #.@..t#
  #.....#
  #######
legend: { t: reek_toad }
cast: { t: { mana: 1 } }
steps:
  - wait
  - expect: { t: { at: [4, 2], mana: 1 } }
---
name: A toad holds its breath when the hero has no way out
map: |
  #######
  #@g..t#
  #######
legend: { t: reek_toad, g: goblin }
cast: { t: { mana: 1 } }
steps:
  - wait
  - expect: { t: { mana: 1 } }
---
name: Poison gas does not harm a toad
map: "#@.t#"
legend: { t: reek_toad }
cast: { t: { stats: { hp: 4 }, awake: false } }
fields: { poison_gas: [[3, 0, 100]] }
steps:
  - wait
  - expect: { t: { hp: 4 } }
