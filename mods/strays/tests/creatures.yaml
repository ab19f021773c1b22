name: A pack rat steals, runs, and gives it all back when caught
map: "#@r.#"
legend: { r: pack_rat }
hero: { items: { gold: 25 }, stats: { atk: 9 } }
steps:
  - wait
  - expect: { hero: { hp: 10, items: { gold: 15 } }, said: snatches 10 }
  - wait
  - expect: { r: { at: [3, 0] } }
  - right
  - right
  - expect: { r: dead, cell: { at: [3, 0], items: { gold: 10 } } }
---
name: A pack rat bites a hero who has no gold
map: "#@r.#"
legend: { r: pack_rat }
steps:
  - wait
  - expect: { hero: { hp: 9 }, r: { at: [2, 0] } }
---
name: A pack rat stops running, so that it can be caught
map: "#@r.........#"
legend: { r: pack_rat }
hero: { items: { gold: 25 } }
steps:
  - repeat: 5 wait
  - expect: { r: { at: [6, 0] } }
  - wait
  - expect: { r: { at: [5, 0] } }
---
name: A shunt beetle shoves the hero to the wall, then crushes
map: "#.@b#"
legend: { b: shunt_beetle }
steps:
  - wait
  - expect: { hero: { hp: 9, at: [1, 0] } }
  - repeat: 4 wait
  - expect: { hero: { hp: 6 } }
---
name: A mourner grows stronger when an ally dies
map: "#g@..m#"
legend: { g: base:goblin, m: mourner }
hero: { stats: { atk: 9 } }
steps:
  - left
  - expect: { m: { stats: { atk: 5 } }, said: wails }
  - wait
  - expect: { m: { stats: { atk: 5 } } }
---
name: An urn crab shrugs off a great blow, and holds on
map: "#.@c#"
legend: { c: urn_crab }
hero: { stats: { atk: 20 } }
steps:
  - right
  - expect: { c: { hp: 5 }, hero: { effects: { pinched: 1 } } }
  - refused: left
---
name: A cinder newt bites harder until the hero moves
map: "#.@n#"
legend: { n: cinder_newt }
hero: { stats: { def: 5 } }
steps:
  - wait
  - expect: { hero: { hp: 9 } }
  - wait
  - expect: { hero: { hp: 6 } }
  - left
  - wait
  - expect: { hero: { hp: 5 } }
---
name: An icicle heron stabs from three cells, but only in line
map: |
  ######
  #@..h#
  #....#
  ######
legend: { h: icicle_heron }
steps:
  - wait
  - expect: { hero: { hp: 4 }, h: { at: [4, 1] } }
  - down
  - expect: { hero: { hp: 4 } }
