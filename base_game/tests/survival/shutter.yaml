name: A shuttered lantern burns no oil and shows three cells, while dread rises
map: "#@......#"
steps:
  - signal shutter
  - repeat: 19 wait
  - expect: { turn: 20, meters: { oil: 100, dread: 40 }, cell: [{ at: [4, 0], visible: true }, { at: [5, 0], visible: false }] }
  - signal shutter
  - repeat: 19 wait
  - expect: { meters: { oil: 96, dread: 40 }, cell: { at: [6, 0], visible: true } }
---
name: With the lantern shuttered, the hero strikes first
map: "#@+.gh#"
legend: { g: goblin_warrior, h: goblin }
steps:
  - signal shutter
  - right
  - right
  - expect: { hero: { hp: 10 }, g: { at: [4, 0], awake: true } }
  - right
  - expect: { hero: { hp: 9 }, g: { effects: { unawares: 0 } }, h: { effects: { unawares: 2 } } }
---
name: Opening the lantern ends the surprise
map: "#@+..g#"
legend: { g: goblin }
steps: [signal shutter, right, expect: { g: { at: [5, 0] } }, signal shutter, expect: { g: { at: [4, 0] } }]
