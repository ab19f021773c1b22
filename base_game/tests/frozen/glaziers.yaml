name: A glazier ices the floor, and shoves a hero who stays into the water
map: |
  #########
  #g@...w.#
  ##.#....#
  ##......#
  #########
legend: { g: glazier, "w": { terrain: deep_water } }
cast: { g: { stats: { hp: 20, atk: 7, def: 2 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - wait
  - expect: { said: glazes the floor, cell: { at: [2, 1], terrain: ice, effects: { glazier_shove: 1 } } }
  - expect: { cell: { at: [5, 1], terrain: ice } }
  - wait
  - expect: { hero: { hp: 14, at: [5, 1] } }
---
name: A dodged glazier slides down its own ice, and drowns
map: |
  #########
  #g@...w.#
  ##.#....#
  ##......#
  #########
legend: { g: glazier, "w": { terrain: deep_water } }
cast: { g: { stats: { hp: 20, atk: 7, def: 2 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - wait
  - down
  - expect: { said: misses, g: dead, hero: { hp: 20 } }
---
name: A glazier does not shove a hero who cannot step aside
map: |
  ######
  #g@..#
  ######
legend: { g: glazier }
cast: { g: { stats: { hp: 20, atk: 7, def: 2 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - wait
  - expect: { hero: { hp: 18, at: [2, 1] }, cell: { at: [3, 1], terrain: none } }
