# A full lantern burns for 500 rounds, so 1% is 5 of them. Sight is dx² + dy²: 30, then 18, 10 and 4.
name: Oil falls by 1% in five rounds
map: "#@.#"
steps:
  - repeat: 4 wait
  - expect: { meters: { oil: 100 } }
  - wait
  - expect: { meters: { oil: 99 } }
  - repeat: 45 wait
  - expect: { meters: { oil: 90 } }
---
name: The light shrinks at 20%, at 10% and when it goes out
map: |
  #########
  #@......#
  #.......#
  #.......#
  #.......#
  #########
remember: { run: { oil_burnt: 398 } }
steps:
  - wait
  - expect: { meters: { oil: 21 }, cell: [{ at: [6, 3], visible: true }, { at: [7, 1], visible: false }] }
  - wait
  - expect: { meters: { oil: 20 }, said: Your lantern dims., cell: [{ at: [4, 4], visible: true }, { at: [5, 3], visible: false }] }
  - repeat: 49 wait
  - expect: { meters: { oil: 11 }, cell: { at: [4, 4], visible: true } }
  - wait
  - expect: { meters: { oil: 10 }, said: Your lantern gutters., cell: [{ at: [4, 2], visible: true }, { at: [4, 3], visible: false }] }
  - repeat: 49 wait
  - expect: { meters: { oil: 1 }, cell: { at: [4, 2], visible: true }, hero: { effects: { unlit: 0 } } }
  - wait
  - expect: { meters: { oil: 0 }, said: Your lantern goes out., cell: [{ at: [3, 1], visible: true }, { at: [3, 2], visible: false }] }
---
name: In the dark a weak blow does 1 more, and fresh oil ends that at once
map: "#@g#"
legend: { g: goblin }
hero: { items: { lamp_oil: 1 } }
remember: { run: { oil_burnt: 499 } }
steps:
  - wait
  - expect: { hero: { hp: 9 } }
  - wait
  - expect: { hero: { hp: 7 } }
  - use lamp_oil
  - expect: { hero: { hp: 6, effects: { unlit: 0 } } }
---
name: In the dark a heavy blow does a quarter more
map: "#@g#"
legend: { g: goblin }
hero: { hp: 50, stats: { hp: 50, def: -11 } }
remember: { run: { oil_burnt: 499 } }
steps: [wait, expect: { hero: { hp: 38 } }, wait, expect: { hero: { hp: 23 } }]
---
name: In the dark a spell does a quarter more
map: "#@.s#"
legend: { s: goblin_sorcerer }
hero: { hp: 50, stats: { hp: 50, res: -5 } }
remember: { run: { oil_burnt: 499 } }
steps: [wait, expect: { hero: { hp: 42 } }, wait, expect: { hero: { hp: 32 } }]
---
name: A trap is no worse in the dark
map: "#@^#"
legend: { ^: { prop: spike_trap } }
remember: { run: { oil_burnt: 499 } }
steps: [wait, right, expect: { hero: { hp: 8 } }]
---
name: A flask fills 40% and brings the light back
map: "#@......#"
hero: { items: { lamp_oil: 3 } }
remember: { run: { oil_burnt: 500 } }
steps:
  - wait
  - expect: { cell: { at: [6, 0], visible: false } }
  - use lamp_oil
  - expect: { meters: { oil: 40 }, said: Your lantern flares., hero: { items: { lamp_oil: 2 } }, cell: { at: [6, 0], visible: true } }
  - repeat: 2 use lamp_oil
  - expect: { meters: { oil: 100 } }
---
name: Oil is refused above 80%
map: "#@.#"
hero: { items: { lamp_oil: 1 } }
remember: { run: { oil_burnt: 99 } }
steps: [refused: use lamp_oil, expect: { said: Your lantern needs no oil yet. }, wait, use lamp_oil, expect: { meters: { oil: 100 } }]
---
name: No oil burns in the camp
level: camp
steps: [repeat: 50 wait, expect: { meters: { oil: 100 } }]
