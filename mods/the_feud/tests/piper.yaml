name: The class option brings back the adventurer
options: { class: adventurer }
map: "#@.g#"
legend: { g: base:goblin }
steps:
  - expect: { hero: { id: base:hero } }
  - refused: invoke lure 3 0
---
name: A lured mouse turns on its own for as long as the option says
options: { lure_rounds: 3 }
map: "#@..pm#"
legend: { p: mouse_pikeman, m: mouse_runner }
steps:
  - invoke lure 4 0
  - expect: { hero: { id: piper, mana: 6 }, p: { faction: base:heroes }, m: dead }
  - repeat: 2 wait
  - expect: { p: { faction: mice } }
---
name: A boss cannot be lured
map: |
  ######
  #@.K.#
  #....#
  ######
legend: { K: old_pincer }
steps:
  - refused: invoke lure 3 1
  - expect: { said: deaf }
---
name: Shrill hurts and pushes the foes in its cone
map: |
  #######
  #..a..#
  #@.b..#
  #c....#
  #######
legend: { a: base:enemy, b: frog_bruiser, c: frog_bruiser }
cast: { b: { effects: { base:snared: 4 } } }
steps:
  - invoke shrill 2 2
  - expect: { a: dead, b: { hp: 8, at: [4, 2] }, c: { hp: 10 }, hero: { mana: 8 } }
  - refused: invoke shrill 2 2
---
name: Jig heals and hastes the piper
map: "#@.#"
hero: { hp: 2 }
steps:
  - invoke jig 1 0
  - expect: { hero: { hp: 5, mana: 7, speed: 200 } }
---
name: Jig works on a lured creature, and not on an enemy
map: "#@..f#"
legend: { f: frog_bruiser }
cast: { f: { hp: 2 } }
steps:
  - refused: invoke jig 4 0
  - invoke lure 4 0
  - invoke jig 4 0
  - expect: { f: { hp: 5, speed: 200 } }
