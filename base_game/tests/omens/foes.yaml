name: "Lightless: the hero sees 3 cells, and burns no oil"
variants: [lightless]
map: |
  ########
  #@.....#
  ########
steps:
  - repeat: 20 wait
  - expect:
      cell: [{ at: [4, 1], visible: true }, { at: [5, 1], visible: false }]
      meters: { oil: 100, dread: 0 }
---
name: "Lightless: an empty lantern makes it no worse"
variants: [lightless]
map: |
  ########
  #@.....#
  ########
remember: { run: { oil_burnt: 500 } }
steps:
  - repeat: 3 wait
  - expect: { cell: { at: [4, 1], visible: true }, hero: { effects: { unlit: 0 } }, meters: { oil: 0, dread: 0 } }
---
name: "Lightless: a foe is unawares for 5 turns, and then deals 1 more until it is hurt"
variants: [lightless]
map: |
  #####
  #@g.#
  #####
legend: { g: goblin }
hero: { stats: { def: 1 } }
cast: { g: { stats: { hp: 20, atk: 3 } } }
steps:
  - repeat: 5 wait
  - expect: { hero: { hp: 10 } }
  - wait
  - expect: { hero: { hp: 7 } }
  - right
  - expect: { hero: { hp: 5 } }
---
name: "Champion: the toughest foe has double health and 2 more ATK, and comes after the fourth kill"
variants: [champion]
map: |
  #########
  ##a######
  #b@c+..w#
  ##d######
  #########
legend: { a: goblin, b: goblin, c: goblin, d: goblin, w: goblin_warrior }
hero: { hp: 20, mana: 1, stats: { hp: 30, atk: 9, def: 1 } }
steps:
  - up
  - left
  - down
  - expect: { enemies: 2, w: { hp: 10, awake: false } }
  - right
  - expect: { w: { awake: true }, said: The champion has heard, hero: { hp: 14 } }
  - repeat: 4 wait
  - expect: { hero: { hp: 11 } }
  - right
  - expect: { w: { hp: 1 }, hero: { hp: 8, mana: 1 } }
  - right
  - expect: { w: dead, hero: { hp: 30, mana: 10 }, props: { portal: 1 } }
---
name: "Champion: it is never the boss"
variants: [champion]
map: |
  ########
  #@+g.+s#
  ########
legend: { g: goblin, s: goblin_shaman }
steps:
  - expect: { g: { hp: 6 }, s: { hp: 10 } }
---
name: "Red Moon: a foe at half health rages, and its death heals 1"
variants: [red_moon]
map: |
  #####
  #@g.#
  #####
legend: { g: goblin }
hero: { stats: { atk: 1, def: 1 } }
cast: { g: { stats: { hp: 6, atk: 2, def: 0 } } }
steps:
  - right
  - expect: { g: { hp: 4 }, hero: { hp: 9 } }
  - right
  - expect: { g: { hp: 2 }, hero: { hp: 6 } }
  - right
  - expect: { g: dead, hero: { hp: 7 } }
---
name: "Red Moon: a foe slain outright heals nothing, and a boss does not rage"
variants: [red_moon]
map: |
  #####
  #g@s#
  #####
legend: { g: goblin, s: goblin_shaman }
hero: { hp: 20, stats: { hp: 30, atk: 7, def: 9 } }
cast: { s: { mana: 0 } }
steps:
  - left
  - expect: { g: dead, hero: { hp: 19 } }
  - right
  - expect: { s: { hp: 4, effects: { omen_raging: 0 } } }
---
name: "Flint Hides: a weapon deals a third less, a bomb all of its damage, and the death gives 1 mana"
variants: [flint_hides]
map: |
  #######
  #@..g.#
  #######
legend: { g: goblin }
hero: { mana: 2, stats: { atk: 5 }, equip: [blast_bomb] }
cast: { g: { stats: { hp: 11, def: 0 } } }
steps:
  - use blast_bomb 4 1
  - expect: { g: { hp: 8 } }
  - wait
  - right
  - expect: { g: { hp: 4 }, hero: { mana: 2 } }
  - right
  - expect: { g: dead, hero: { mana: 3 } }
---
name: "Black Market: one foe in four shoots, once"
variants: [black_market]
map: |
  ############
  #@...abcde.#
  ############
legend: { a: goblin, b: goblin, c: goblin, d: goblin, e: goblin }
steps:
  - expect: { b: { effects: { omen_crossbow: 0 } }, e: { strengths: { omen_crossbow: 1 } } }
  - wait
  - expect: { hero: { hp: 9 }, a: { at: [5, 1], effects: { omen_crossbow: 0 } } }
  - wait
  - expect: { hero: { hp: 9 }, a: { at: [4, 1] } }
---
name: "Black Market: the dealer asks half of the merchant's price"
variants: [black_market]
map: |
  #####
  #d@m#
  #####
legend: { d: omen_dealer, m: merchant }
hero: { items: { gold: 30 } }
steps:
  - left
  - choose poultice
  - choose leave
  - expect: { hero: { items: { gold: 25 } } }
  - right
  - choose poultice
  - expect: { hero: { items: { gold: 15, poultice: 4 } } }
---
name: "Stampede: a tusker marks its lane, and charges down it"
variants: [stampede]
map: |
  #########
  #..@...u#
  #.......#
  #########
legend: { u: omen_tusker }
hero: { stats: { def: 1 } }
cast: { u: { stats: { atk: 2 } } }
steps:
  - wait
  - expect: { said: paws the ground, hero: { hp: 10 } }
  - wait
  - expect: { hero: { hp: 7, at: [1, 1] } }
---
name: "Stampede: a tusker grows with the depth"
level: labyrinth_7
variants: [stampede]
map: |
  ######
  #@..u#
  ######
legend: { u: omen_tusker }
steps:
  - expect: { u: { hp: 14 } }
