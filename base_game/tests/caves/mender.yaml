name: A mender heals an ally three times, and then no more
map: |
  #####
  #@wm#
  #####
legend: { w: goblin_warrior, m: goblin_mender }
hero: { stats: { atk: 2 } } # with the sword, 2 a blow
steps:
  - right
  - expect: { w: { hp: 5 }, m: { mana: 4 } }
  - right
  - right
  - expect: { w: { hp: 5 }, m: { mana: 0 } }
  - right
  - expect: { w: { hp: 3 } }
---
name: A mender cannot heal herself
map: |
  ####
  #@m#
  ####
legend: { m: goblin_mender }
steps:
  - right
  - expect: { m: { hp: 3, mana: 6 }, hero: { hp: 9 } }
