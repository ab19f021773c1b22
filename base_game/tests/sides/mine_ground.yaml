name: A pushed cart follows a bend, and throws aside everyone that it hits
map: |
  #########
  #.......#
  #@c=G==.#
  #.....=.#
  #.....H.#
  #.....=.#
  #.......#
  #########
legend:
  "=": { terrain: mine_rails }
  c: { terrain: mine_rails, prop: mine_cart }
  G: { terrain: mine_rails, actor: goblin }
  H: { terrain: mine_rails, actor: goblin }
hero: { stats: { hp: 20, atk: 2, def: 1, res: 1 } }
cast:
  G: { stats: { hp: 9 }, effects: { dazed: 20 } }
  H: { stats: { hp: 9 }, effects: { dazed: 20 } }
steps:
  - right
  - expect: { G: { hp: 3 }, H: { hp: 3 }, cell: { at: [6, 5], prop: mine_cart }, props: { mine_cart: 1 } }
---
name: A cart does not roll across its rails
map: |
  #######
  #..@..#
  #.=c=.#
  #....g#
  #######
legend:
  "=": { terrain: mine_rails }
  c: { terrain: mine_rails, prop: mine_cart }
  g: goblin
hero: { stats: { hp: 20, atk: 2, def: 1, res: 1 } }
cast:
  g: { stats: { hp: 9 }, effects: { dazed: 20 } }
steps:
  - down
  - expect: { said: only rolls, cell: { at: [3, 2], prop: mine_cart } }
---
name: A cart that meets another hands on the rest of its run
map: |
  ###########
  #.........#
  #@c=c=G==.#
  #.........#
  ###########
legend:
  "=": { terrain: mine_rails }
  c: { terrain: mine_rails, prop: mine_cart }
  G: { terrain: mine_rails, actor: goblin }
hero: { stats: { hp: 20, atk: 2, def: 1, res: 1 } }
cast:
  G: { stats: { hp: 9 }, effects: { dazed: 20 } }
steps:
  - right
  - expect: { G: { hp: 3 }, cell: [{ at: [3, 2], prop: mine_cart }, { at: [8, 2], prop: mine_cart }] }
---
name: A cart never comes to rest on an item
map: |
  ########
  #.....g#
  #@c==p.#
  #......#
  ########
legend:
  "=": { terrain: mine_rails }
  c: { terrain: mine_rails, prop: mine_cart }
  g: goblin
  p: { terrain: mine_rails, item: poultice }
hero: { stats: { hp: 20, atk: 2, def: 1, res: 1 } }
cast:
  g: { stats: { hp: 9 }, effects: { dazed: 20 } }
steps:
  - right
  - expect: { cell: [{ at: [4, 2], prop: mine_cart }, { at: [5, 2], prop: none }] }
---
name: A cart never comes to rest in the only way through
map: |
  #########
  #...##..#
  #@c===.g#
  #...##..#
  #########
legend:
  "=": { terrain: mine_rails }
  c: { terrain: mine_rails, prop: mine_cart }
  g: goblin
hero: { stats: { hp: 20, atk: 2, def: 1, res: 1 } }
cast:
  g: { stats: { hp: 9 }, effects: { dazed: 20 } }
steps:
  - right
  - expect: { cell: [{ at: [2, 2], prop: mine_cart }, { at: [5, 2], prop: none }] }
---
name: A cart smashes a barricade at the end of its track
map: |
  ########
  #.....g#
  #@c==X.#
  #......#
  ########
legend:
  "=": { terrain: mine_rails }
  c: { terrain: mine_rails, prop: mine_cart }
  X: { terrain: barricade }
  g: goblin
hero: { stats: { hp: 20, atk: 2, def: 1, res: 1 } }
cast:
  g: { stats: { hp: 9 }, effects: { dazed: 20 } }
steps:
  - right
  - expect: { cell: { at: [5, 2], terrain: scree } }
---
name: A kicked timber drops its beams along its row and column
map: |
  #######
  #...g.#
  #..h..#
  #.@T..#
  #.....#
  #.....#
  #######
legend:
  T: { prop: mine_timber }
  g: goblin
  h: goblin
hero: { stats: { hp: 20, atk: 2, def: 1, res: 1 } }
cast:
  g: { stats: { hp: 9 }, effects: { dazed: 20 } }
  h: { stats: { hp: 9 }, effects: { dazed: 20 } }
steps:
  - right
  - expect: { cell: { at: [3, 3], prop: mine_stump }, h: { hp: 9 } }
  - down
  - expect: { h: { hp: 4 }, g: { hp: 9 }, hero: { hp: 20 } }
---
name: An open lantern lights a whole pocket of firedamp, with a turn to step out
map: |
  #######
  #.....#
  #@..g.#
  #.....#
  #######
legend:
  g: goblin
hero: { stats: { hp: 20, atk: 2, def: 1, res: 1 } }
cast:
  g: { stats: { hp: 9 }, effects: { dazed: 20 } }
fields: { mine_firedamp: [[2, 2, 80], [3, 2, 80], [4, 2, 80]] }
steps:
  - right
  - expect: { said: firedamp catches, g: { hp: 9 } }
  - up
  - expect: { g: { hp: 5 }, hero: { hp: 20 } }
---
name: A shuttered lantern lights nothing
map: |
  #######
  #.....#
  #@..g.#
  #.....#
  #######
legend:
  g: goblin
hero: { stats: { hp: 20, atk: 2, def: 1, res: 1 } }
cast:
  g: { stats: { hp: 9 }, effects: { dazed: 20 } }
fields: { mine_firedamp: [[2, 2, 80], [3, 2, 80], [4, 2, 80]] }
steps:
  - signal shutter
  - right
  - wait
  - wait
  - expect: { hero: { hp: 20, at: [2, 2] }, g: { hp: 9 } }
---
name: A cart lights a seep, whose blast fells a timber
map: |
  #########
  #......g#
  #@c====.#
  #...^T..#
  #.......#
  #########
legend:
  "=": { terrain: mine_rails }
  c: { terrain: mine_rails, prop: mine_cart }
  T: { prop: mine_timber }
  "^": { terrain: mine_seep }
  g: goblin
hero: { stats: { hp: 20, atk: 2, def: 1, res: 1 } }
cast:
  g: { stats: { hp: 9 }, effects: { dazed: 20 } }
steps:
  - repeat: 5 wait
  - right
  - expect: { said: firedamp catches, cell: { at: [4, 3], terrain: ash } }
  - wait
  - expect: { cell: { at: [5, 3], prop: mine_stump } }
---
name: A blast sends a cart rolling after a warning
map: |
  ###########
  #.........#
  #@..c==G=.#
  #.........#
  ###########
legend:
  "=": { terrain: mine_rails }
  c: { terrain: mine_rails, prop: mine_cart }
  G: { terrain: mine_rails, actor: goblin }
hero: { stats: { hp: 20, atk: 2, def: 1, res: 1 }, equip: [blast_bomb] }
cast:
  G: { stats: { hp: 9 }, effects: { dazed: 20 } }
steps:
  - use blast_bomb 4 2
  - expect: { reacted: mine_cart_is_jolted }
  - expect: { said: sets a cart rolling, G: { hp: 9 } }
  - wait
  - expect: { G: { hp: 3 } }
---
name: Lit firedamp leaves a cornered hero a cell to step to
map: |
  #######
  #######
  #@..g.#
  #######
  #######
legend:
  g: goblin
hero: { stats: { hp: 20, atk: 2, def: 1, res: 1 } }
cast:
  g: { stats: { hp: 9 }, effects: { dazed: 20 } }
fields: { mine_firedamp: [[1, 2, 80], [2, 2, 80], [3, 2, 80], [4, 2, 80]] }
steps:
  - wait
  - expect: { said: firedamp catches }
  - right
  - expect: { g: { hp: 5 }, hero: { hp: 20 } }
---
name: Beams spare a hero whose way out is taken after they are marked
map: |
  #######
  ###g..#
  ###...#
  ###@T.#
  ####..#
  #######
  #######
legend:
  T: { prop: mine_timber }
  g: goblin
hero: { stats: { hp: 20, atk: 2, def: 1, res: 1 } }
cast:
  g: { stats: { hp: 9, atk: 1 } }
steps:
  - right
  - expect: { said: timber snaps, g: { at: [3, 2] } }
  - wait
  - expect: { hero: { hp: 19 } }
