name: A snare is laid in a foe's path, and holds it for three blows that deal half as much again
map: "#@...g#"
legend: { g: goblin }
hero: { stats: { atk: 2 }, equip: [poacher_bow, poacher_wire] }
cast: { g: { stats: { hp: 30, def: 0 } } }
steps:
  - invoke poacher_snare 5 0
  - expect: { g: { at: [4, 0] }, said: hoists, props: { poacher_noose: 0 } }
  - repeat: 3 attack 4 0
  - expect: { g: { hp: 15, at: [4, 0] } }
  - attack 4 0
  - expect: { g: { hp: 12, at: [3, 0] } }
---
name: A snared foe does nothing until it is hurt
map: "#@.g#"
legend: { g: goblin }
hero: { equip: [poacher_wire] }
cast: { g: { stats: { hp: 30, atk: 1 } } }
steps:
  - invoke poacher_snare 3 0
  - wait
  - expect: { g: { at: [2, 0] }, hero: { hp: 10 } }
  - right
  - expect: { hero: { hp: 9 } }
---
name: The poacher steps over the snare, and has only one
map: "#@...#"
hero: { equip: [poacher_wire] }
steps:
  - invoke poacher_snare 2 0
  - repeat: 2 right
  - expect: { hero: { at: [3, 0] }, cell: { at: [2, 0], prop: poacher_noose } }
  - repeat: 20 wait
  - invoke poacher_snare 4 0
  - expect: { props: { poacher_noose: 1 }, cell: { at: [4, 0], prop: poacher_noose } }
---
name: It is too late to snare a foe beside you
map: "#@g.#"
legend: { g: goblin }
hero: { equip: [poacher_wire] }
steps:
  - refused: invoke poacher_snare 2 0
  - expect: { said: no room }
