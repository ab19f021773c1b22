name: The engine rams a hero who stays on its line
map: |
  #########
  #.......#
  #.E===..#
  #....=..#
  #....@..#
  #....=..#
  #.......#
  #########
legend:
  "=": { terrain: mine_rails }
  E: { terrain: mine_rails, actor: mine_engine }
  "@": { terrain: mine_rails }
hero: { stats: { hp: 20, atk: 2, def: 1, res: 1 } }
steps:
  - wait
  - expect: { said: gets up steam }
  - wait
  - expect: { hero: { hp: 14 }, E: { at: [5, 5] } }
---
name: A cart stalls the engine, through its armour, and cannot move it
map: |
  #########
  #.......#
  #@c==E=.#
  #.......#
  #########
legend:
  "=": { terrain: mine_rails }
  c: { terrain: mine_rails, prop: mine_cart }
  E: { terrain: mine_rails, actor: mine_engine }
hero: { stats: { hp: 20, atk: 2, def: 1, res: 1 } }
cast:
  E: { stats: { hp: 20, atk: 3, def: 1 } }
steps:
  - right
  - expect: { E: { hp: 14, at: [5, 2], effects: { mine_stalled: 1 } }, cell: { at: [4, 2], prop: mine_cart } }
---
name: A cart that already touches the engine does it no harm
map: |
  #######
  #.....#
  #@cE=.#
  #.....#
  #######
legend:
  "=": { terrain: mine_rails }
  c: { terrain: mine_rails, prop: mine_cart }
  E: { terrain: mine_rails, actor: mine_engine }
hero: { stats: { hp: 20, atk: 2, def: 1, res: 1 } }
cast:
  E: { stats: { hp: 20, atk: 3, def: 1 } }
steps:
  - right
  - expect: { said: run-up, E: { hp: 20 } }
---
name: The engine throws coals at a hero who keeps off the rails
map: |
  #####
  #.E.#
  #...#
  #...#
  #.@.#
  #...#
  #####
legend:
  E: { terrain: mine_rails, actor: mine_engine }
hero: { stats: { hp: 20, atk: 2, def: 1, res: 1 } }
steps:
  - wait
  - expect: { said: Hot coals, E: { at: [2, 1] } }
---
name: Derailed, the engine whistles up the carts and leaves the rails
map: |
  ###########
  #.........#
  #.c======.#
  #.........#
  #......@E.#
  #.........#
  ###########
legend:
  "=": { terrain: mine_rails }
  c: { terrain: mine_rails, prop: mine_cart }
  E: { terrain: mine_rails, actor: mine_engine }
hero: { stats: { hp: 20, atk: 2, def: 1, res: 1 } }
cast:
  E: { stats: { hp: 20, atk: 3, def: 1 }, hp: 11, mana: 0 }
steps:
  - right
  - expect: { E: { phase: derailed }, said: carts obey }
  - left
  - expect: { cell: { at: [8, 2], prop: mine_cart } }
  - repeat: 2 left
  - expect: { E: { at: [5, 4] } }
---
name: The engine leaves its whistle
map: |
  #####
  #@e.#
  #####
legend:
  e: mine_engine
hero: { stats: { hp: 20, atk: 2, def: 1, res: 1 } }
cast:
  e: { hp: 1 }
steps:
  - right
  - right
  - expect: { e: dead, hero: { items: { mine_whistle: 1 } } }
---
name: The whistle's cart rolls over bare floor, once, for the hero's ATK
map: |
  #########
  #.......#
  #@..g.h.#
  #.......#
  #########
legend:
  g: goblin
  h: goblin
hero: { stats: { hp: 20, atk: 2, def: 1, res: 1 }, equip: [mine_whistle] }
cast:
  g: { stats: { hp: 9 }, effects: { dazed: 20 } }
  h: { stats: { hp: 9 }, effects: { dazed: 20 } }
steps:
  - invoke mine_call_cart 2 2
  - right
  - expect: { g: { hp: 6 }, h: { hp: 6 }, props: { mine_ghost_cart: 0 } }
  - refused: invoke mine_call_cart 2 2
---
name: The whistle's cart bars a passage until it fades
map: |
  ######
  #@..g#
  ######
legend:
  g: goblin
hero: { stats: { hp: 20, atk: 2, def: 1, res: 1 }, equip: [mine_whistle] }
cast:
  g: { stats: { hp: 9 } }
steps:
  - invoke mine_call_cart 2 1
  - repeat: 5 wait
  - expect: { props: { mine_ghost_cart: 1 }, hero: { hp: 20 } }
  - wait
  - expect: { props: { mine_ghost_cart: 0 } }
