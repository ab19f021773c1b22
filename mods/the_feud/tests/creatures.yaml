name: Frogs and mice fight each other before a distant hero
map: "#@......pf#"
legend: { p: mouse_pikeman, f: frog_bruiser }
steps:
  - wait
  - expect: { enemies: 2, p: { hp: 4 }, f: { hp: 5 }, hero: { hp: 8 } }
---
name: A runner takes two steps a round, and stabs twice
map: "#@..m#"
legend: { m: mouse_runner }
steps:
  - wait
  - expect: { m: { at: [2, 0] }, hero: { hp: 8 } }
  - wait
  - expect: { hero: { hp: 4 } }
---
name: A pikeman strikes from two cells away
map: "#@.p#"
legend: { p: mouse_pikeman }
steps:
  - wait
  - expect: { p: { at: [3, 0] }, hero: { hp: 4 } }
---
name: A bruiser knocks the hero back
map: "#.@f#"
legend: { f: frog_bruiser }
steps:
  - wait
  - expect: { hero: { hp: 4, at: [1, 0] } }
---
name: A caller's surge hits a hero who stays on the marks
map: |
  #######
  #@...c#
  #.....#
  #######
legend: { c: frog_caller }
steps:
  - wait
  - expect: { said: surge, c: { mana: 4, cooldowns: { surge: 3 } }, hero: { hp: 8 } }
  - wait
  - expect: { hero: { hp: 3 } }
---
name: One step dodges a surge
map: |
  #######
  #@...c#
  #.....#
  #######
legend: { c: frog_caller }
steps:
  - wait
  - down
  - expect: { c: { mana: 4 }, hero: { hp: 8 } }
---
name: A caller sends no surge down a corridor
map: "#@...c#"
legend: { c: frog_caller }
steps:
  - repeat: 2 wait
  - expect: { c: { mana: 6 }, hero: { hp: 8 } }
---
name: Old Pincer cannot pass a gap, but its waves can
map: |
  ##########
  #...#....#
  #.@...K..#
  #...#....#
  ##########
legend: { K: old_pincer }
hero: { stats: { hp: 50 } }
steps:
  - wait
  - expect: { said: slaps up a wave, hero: { hp: 50 } }
  - wait
  - expect: { hero: { hp: 45 } }
  - repeat: 8 wait
  - expect: { K: { at: [5, 2] } }
---
name: Once its shell cracks, Old Pincer is twice as fast and calls surges
map: |
  #########
  #.......#
  #.@...K.#
  #.......#
  #########
legend: { K: old_pincer }
hero: { stats: { hp: 50 } }
cast: { K: { hp: 16, effects: { base:poisoned: 1 } } }
steps:
  - expect: { K: { phase: shelled, speed: 50, size: 2 } }
  - wait
  - expect: { said: shell cracks, K: { phase: cracked, speed: 100 } }
  - repeat: 2 wait
  - expect: { said: calls up a surge }
---
name: Old Pincer leaves a scroll, and the portal opens
level: cistern
map: |
  ######
  #@K..#
  #....#
  ######
legend: { K: old_pincer }
cast: { K: { hp: 1 } }
steps:
  - right
  - expect: { K: dead, props: { base:portal: 1 }, cell: { at: [2, 1], items: { honing_scroll: 1 } } }
