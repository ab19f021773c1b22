name: "Short Fuses: a slain foe bursts a turn later, for 3 to the hero and 6 to a foe, who bursts in turn"
variants: [short_fuses]
map: |
  #######
  #..@gh#
  #######
legend: { g: goblin, h: goblin }
hero: { stats: { atk: 9 } }
cast: { h: { stats: { hp: 6, atk: 1 } } }
steps:
  - right
  - expect: { g: dead, hero: { hp: 10 }, cell: { at: [3, 1], effects: { omen_burst: 1 } } }
  - wait
  - expect: { h: dead, hero: { hp: 6 }, cell: { at: [3, 1], effects: { omen_burst: 1 } } }
  - left
  - expect: { hero: { hp: 6 }, cell: { at: [3, 1], effects: { omen_burst: 0 } } }
---
name: "Short Fuses: a hero whose way out is taken after the kill is spared"
variants: [short_fuses]
map: |
  #######
  #h.@g.#
  #######
legend: { g: goblin, h: goblin }
hero: { stats: { atk: 9 } }
cast: { h: { stats: { atk: 1 } } }
steps:
  - right
  - expect:
      h: { at: [2, 1] }
      cell: [{ at: [3, 1], effects: { omen_burst: 0 } }, { at: [4, 1], effects: { omen_burst: 1 } }]
  - wait
  - expect: { hero: { hp: 9 } }
---
name: "Lost Souls: the third foe slain rises in 3 turns, with its ATK and half its health, and leaves no soul itself"
variants: [lost_souls]
map: |
  ########
  ##a#####
  #b@c.+w#
  ########
legend: { a: goblin, b: goblin, c: goblin, w: goblin }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 1 } }
cast: { c: { stats: { hp: 8, atk: 4 } } }
steps:
  - up
  - left
  - expect: { cell: { at: [1, 2], effects: { omen_soul: 0 } } }
  - right
  - expect: { cell: { at: [3, 2], effects: { omen_soul: 3 } }, hero: { hp: 13 } }
  - repeat: 2 wait
  - expect: { enemies: 1 }
  - wait
  - expect: { enemies: 2, actors: { omen_ghost: 1 }, said: rises against you, hero: { hp: 13 } }
  - wait
  - expect: { hero: { hp: 10 } }
  - right
  - expect: { enemies: 1, cell: { at: [3, 2], effects: { omen_soul: 0 } } }
---
name: "Lost Souls: a soul that the hero steps on fights for the hero, and leaves after 20 turns"
variants: [lost_souls]
map: |
  #########
  #.a...+w#
  #b@c..###
  #.....###
  #########
legend: { a: goblin, b: goblin, c: goblin, w: goblin }
hero: { stats: { atk: 9 } }
cast: { w: { stats: { hp: 2, def: 0 } } }
steps:
  - up
  - left
  - right
  - right
  - expect: { actors: { omen_ghost: 1 }, enemies: 1, said: takes your side }
  - walk: 5 1
  - right
  - left
  - left
  - repeat: 5 wait
  - expect: { w: dead, actors: { omen_ghost: 1 } }
  - repeat: 7 wait
  - expect: { actors: { omen_ghost: 1 } }
  - wait
  - expect: { actors: { omen_ghost: 0 } }
