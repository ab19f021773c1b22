name: A shunter runs behind a cart and sends it at a hero on the rails
map: |
  ##########
  #......s.#
  #.@===c=.#
  #........#
  ##########
legend:
  "=": { terrain: mine_rails }
  c: { terrain: mine_rails, prop: mine_cart }
  s: mine_shunter
  "@": { terrain: mine_rails }
hero: { stats: { hp: 20, atk: 2, def: 1, res: 1 } }
steps:
  - wait
  - expect: { said: leans on a cart, s: { at: [7, 2] }, hero: { hp: 20 } }
  - wait
  - expect: { hero: { hp: 14 }, cell: { at: [2, 2], prop: mine_cart } }
---
name: A step off the rails dodges the cart
map: |
  ##########
  #......s.#
  #.@===c=.#
  #........#
  ##########
legend:
  "=": { terrain: mine_rails }
  c: { terrain: mine_rails, prop: mine_cart }
  s: mine_shunter
  "@": { terrain: mine_rails }
hero: { stats: { hp: 20, atk: 2, def: 1, res: 1 } }
steps:
  - wait
  - up
  - expect: { hero: { hp: 20 }, cell: { at: [2, 2], prop: mine_cart } }
---
name: A shunter tires of waiting by its cart
map: |
  ##########
  #@.....s.#
  #.====c=.#
  #........#
  ##########
legend:
  "=": { terrain: mine_rails }
  c: { terrain: mine_rails, prop: mine_cart }
  s: mine_shunter
hero: { stats: { hp: 20, atk: 2, def: 1, res: 1 } }
steps:
  - repeat: 4 wait
  - expect: { s: { at: [7, 2] } }
  - repeat: 8 wait
  - expect: { said: Tin Shunter hits }
---
name: A crab slams whoever stands beside the rails onto them
map: |
  #########
  #.@...k.#
  #.=====.#
  #.......#
  #########
legend:
  "=": { terrain: mine_rails }
  k: mine_crab
hero: { stats: { hp: 20, atk: 2, def: 1, res: 1 } }
cast:
  k: { stats: { mag: 2 } }
steps:
  - wait
  - expect: { said: rails hum }
  - wait
  - expect: { hero: { hp: 17, at: [2, 2] } }
---
name: The rails themselves are safe from a crab
map: |
  #########
  #.@...k.#
  #.=====.#
  #.......#
  #########
legend:
  "=": { terrain: mine_rails }
  k: mine_crab
hero: { stats: { hp: 20, atk: 2, def: 1, res: 1 } }
cast:
  k: { stats: { mag: 2 } }
steps:
  - wait
  - down
  - expect: { hero: { hp: 20 } }
---
name: A gnawer fells the timber over the hero, and gets out from under
map: |
  ########
  #.....r#
  #......#
  #.@.T..#
  #......#
  ########
legend:
  T: { prop: mine_timber }
  r: mine_gnawer
hero: { stats: { hp: 20, atk: 2, def: 1, res: 1 } }
cast:
  r: { stats: { hp: 9 } }
steps:
  - wait
  - expect: { reacted: mine_timber_snaps }
  - expect: { cell: { at: [4, 3], prop: mine_stump } }
  - wait
  - expect: { hero: { hp: 15 }, r: { hp: 9 } }
---
name: A canary's breath is lit by the hero's lantern
map: |
  ########
  #......#
  #.@...y#
  #......#
  ########
legend:
  "y": mine_canary
hero: { stats: { hp: 20, atk: 2, def: 1, res: 1 } }
steps:
  - wait
  - expect: { reacted: mine_firedamp_lights }
  - expect: { said: firedamp catches, hero: { hp: 20 } }
  - wait
  - expect: { hero: { hp: 16 } }
---
name: A slain canary leaves gas for its friends
map: |
  ######
  #..g.#
  #.@y.#
  #....#
  ######
legend:
  g: goblin
  "y": mine_canary
hero: { stats: { hp: 20, atk: 2, def: 1, res: 1 } }
cast:
  g: { stats: { hp: 9 }, effects: { dazed: 20 } }
  y: { hp: 1 }
steps:
  - right
  - expect: { y: dead, said: firedamp catches }
  - left
  - expect: { g: { hp: 5 }, hero: { hp: 20 } }
---
name: A digger's candle lights the gas that it walks into
map: |
  #########
  #.......#
  #@.....d#
  #.......#
  #########
legend:
  d: mine_digger
hero: { stats: { hp: 20, atk: 2, def: 1, res: 1 } }
fields: { mine_firedamp: [[6, 2, 80]] }
steps:
  - wait
  - expect: { said: firedamp catches }
---
name: A digger marks its swing
map: |
  #####
  #...#
  #@d.#
  #...#
  #####
legend:
  d: mine_digger
hero: { stats: { hp: 20, atk: 2, def: 1, res: 1 } }
steps:
  - wait
  - expect: { said: raises its pick, hero: { hp: 20 } }
  - wait
  - expect: { said: Tin Digger hits }
