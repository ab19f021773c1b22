# Run with `delvers test mods/spider_warren`. Lines of `---` divide scenarios.
name: A spider pounces along a row, then bites
map: |
  #######
  #@..s.#
  #######
legend: { s: spider }
steps:
  - wait
  - expect: { s: { at: [2, 1] }, hero: { hp: 10 }, said: pounces }
  - wait
  - expect: { hero: { hp: 9 } }
---
name: Out of line, a spider only walks
map: |
  ######
  #@#..#
  #..s.#
  ######
legend: { s: spider }
steps:
  - wait
  - expect: { s: { at: [2, 2] } }
