name: A stoker's hellfire strikes a hero who stays, and burns on
map: |
  #######
  #.@..k#
  #######
legend: { k: stoker }
cast: { k: { stats: { hp: 9, mana: 9, atk: 7, mag: 6 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - wait
  - expect: { said: calls up hellfire }
  - wait
  - expect: { hero: { hp: 16 }, cell: { at: [2, 1], fields: { fire: 70 } } }
---
name: A stoker's hellfire melts the thin ice under the hero
map: |
  ########
  #.@...k#
  ########
legend: { k: stoker, "@": { terrain: thin_ice } }
cast: { k: { stats: { hp: 9, mana: 9, atk: 7, mag: 6 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - wait
  - wait
  - expect: { hero: { hp: 14 }, cell: { at: [2, 1], terrain: deep_water } }
---
name: A stoker without mana fights hand to hand
map: |
  #####
  #.@k#
  #####
legend: { k: stoker }
cast: { k: { mana: 2, stats: { atk: 7 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - wait
  - expect: { hero: { hp: 18 } }
