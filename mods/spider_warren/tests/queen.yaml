name: The queen's lash misses a hero who steps aside
map: |
  #####
  #.###
  #@Q.#
  #####
legend: { Q: queen }
steps:
  - right
  - expect: { Q: { phase: weaving }, cell: { at: [1, 2], effects: { silk_lash: 1 } } }
  - up
  - expect: { hero: { hp: 10 } }
---
name: At half health the queen calls her brood, and she dies leaving her fang
map: |
  #######
  #@Q...#
  #######
legend: { Q: queen }
hero: { stats: { atk: 5 } } # with the sword, and against her DEF, a blow takes 5
steps:
  - right
  - expect: { Q: { hp: 5, phase: frenzy }, actors: { spider: 2 } }
  - right
  - expect: { Q: dead, cell: { at: [2, 1], items: { queen_fang: 1 } } }
---
name: The fang poisons
map: |
  ####
  #@s#
  ####
legend: { s: spider }
hero: { stats: { atk: -1 }, equip: [queen_fang] } # a weak arm, so that the spider outlives the blow
steps:
  - right
  - expect: { s: { hp: 1, effects: { base:poisoned: 1 } } }
  - wait
  - expect: { s: dead }
