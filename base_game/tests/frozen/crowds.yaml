name: A crowd thaws one by one
map: |
  ##########
  #@...abcd#
  #.......e#
  #.......f#
  ##########
legend: { a: rime_hound, b: rime_hound, c: rime_hound, d: rime_hound, e: rime_hound, f: rime_hound }
cast: { e: { stats: { hp: 30 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - expect: { d: { effects: { still_thawing: 0 } } }
  - expect: { e: { effects: { still_thawing: 4 } }, f: { effects: { still_thawing: 8 } } }
  - wait
  - expect: { e: { at: [8, 2] }, f: { at: [8, 3] } }
---
name: A wound frees a fiend that is still thawing
map: |
  ####
  #@d#
  ####
legend: { d: demon }
cast: { d: { stats: { hp: 30 }, effects: { still_thawing: 9 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - wait
  - expect: { hero: { hp: 20 } }
  - right
  - expect: { d: { effects: { still_thawing: 0 } } }
---
name: The enemies of labyrinth 9 have 1 more ATK
map: |
  #######
  #@...d#
  #######
legend: { d: goblin }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
level: labyrinth_9
steps:
  - expect: { d: { stats: { atk: 2 } } }
