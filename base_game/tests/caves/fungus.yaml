name: Tall fungus blocks the view until the hero treads it down
map: |
  ######
  #@f..#
  ######
legend: { f: { prop: tall_fungus } }
steps:
  - expect: { cell: { at: [3, 1], visible: false } }
  - right
  - left
  - expect: { cell: [{ at: [2, 1], prop: trodden_fungus }, { at: [3, 1], visible: true }] }
---
name: Tall fungus is cover from a sling, until the slinger treads it down
map: |
  #######
  #@.f.s#
  #######
legend: { f: { prop: tall_fungus }, s: goblin_slinger }
steps:
  - wait
  - wait
  - expect: { s: { at: [3, 1] }, hero: { hp: 10 }, props: { tall_fungus: 0 } }
  - wait
  - expect: { hero: { hp: 9 } }
