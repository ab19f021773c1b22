name: Each bite of a rime hound chills, and the third freezes
map: |
  ####
  #@h#
  ####
legend: { h: rime_hound }
cast: { h: { stats: { hp: 6, atk: 7 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - wait
  - expect: { hero: { hp: 18, strengths: { chilled: 1 } } }
  - wait
  - expect: { hero: { hp: 15 } }
  - wait
  - expect: { hero: { hp: 11, effects: { frostbound: 1 } } }
---
name: A hound does not chill a hero who has marks to step off
map: |
  #####
  #h@a#
  ##.##
  ##.##
  #####
legend: { h: rime_hound, a: abomination }
cast: { h: { stats: { hp: 6, atk: 7 } }, a: { stats: { hp: 30, atk: 6 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - wait
  - expect: { hero: { strengths: { chilled: 1 } } }
  - wait
  - expect: { hero: { strengths: { chilled: 1 } } }
---
name: A hound takes two steps from snow or ice, and never slides
map: |
  ###########
  #@...==.*h#
  ###########
legend: { h: rime_hound, "=": { terrain: ice }, "*": { terrain: snowdrift } }
cast: { h: { stats: { hp: 6, atk: 7 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - wait
  - expect: { h: { at: [8, 1] } }
  - wait
  - expect: { h: { at: [6, 1] } }
  - wait
  - expect: { h: { at: [4, 1] } }
