name: A battle is a prompt of its own, in which the bag and the map are out of reach
map: "#@s.#"
legend: { s: snowling }
hero: { hp: 10, items: { gingerbread: 1 } }
steps:
  - right
  - expect: { prompt: battle_snow, options: [attack, flee], said: blocks your way }
  - refused: use gingerbread
  - refused: left
---
name: The sides take turns, and both show their health
map: "#@s.#"
legend: { s: snowling }
steps:
  - right
  - expect: { shown: [30/30, 18/18] }
  - choose attack
  - expect: { said: You hit for 8 }
  - expect: { said: hits you for 3, shown: [27/30, 10/18] }
---
name: A beaten monster leaves the map, and wounds carry over to the next battle
map: "#s@..h#"
legend: { s: snowling, h: frost_hare }
hero: { hp: 20 }
steps:
  - left
  - exhaust: choose attack
  - expect: { options: [continue], said: has had enough }
  - choose continue
  - expect: { prompt: none, s: dead, hero: { hp: 15 } }
  - walk: 5 0
  - expect: { prompt: battle_snow, shown: 15/30 }
---
name: A monster comes out to meet the hero, but not far from its post
map: "#.@.....s#"
legend: { s: snowling }
steps:
  - repeat: 2 right
  - expect: { s: { at: [8, 0] } }
  - right
  - expect: { s: { at: [7, 0] }, prompt: none }
  - left
  - expect: { s: { at: [6, 0] }, prompt: none }
  - left
  - expect: { s: { at: [6, 0] }, prompt: none }
  - repeat: 2 right
  - expect: { s: { at: [6, 0] }, prompt: battle_snow }
---
name: The hero can miss
seed: 1
map: "#@s#"
legend: { s: snowling }
steps:
  - right
  - choose attack
  - expect: { said: "You swing, and miss." }
---
name: The hero can land a critical hit
seed: 12
map: "#@s#"
legend: { s: snowling }
steps:
  - right
  - choose attack
  - expect: { said: A critical hit! You deal 13 }
---
name: A monster can miss
seed: 17
map: "#@s#"
legend: { s: snowling }
steps:
  - right
  - choose attack
  - expect: { said: misses you, hero: { hp: 30 } }
---
name: A monster can land a critical hit
seed: 5
map: "#@s#"
legend: { s: snowling }
steps:
  - right
  - choose attack
  - expect: { said: the Snowling deals 4, hero: { hp: 26 } }
---
name: A golem gives warning of its huge blow
map: "#@g#"
legend: { g: coal_golem }
steps:
  - right
  - choose attack
  - expect: { said: winds up, hero: { hp: 30 } }
  - choose attack
  - expect: { hero: { hp: 19 } }
---
name: A hero who faints wakes at home, rested, with half the experience and all the presents
map: "#@y#"
legend: { y: yeti }
hero: { hp: 1, items: { present: 2 } }
remember: { run: { experience: 20 } }
steps:
  - right
  - exhaust: choose attack
  - expect: { said: Your knees give way, shown: 0/30 }
  - choose continue
  - expect: { prompt: fainted, level: double_house, outcome: none, hero: { hp: 30, items: { present: 2 } } }
  - choose continue
  - expect: { shown: 10/24 }
---
name: A terminal shows both sides' health and every action
map: "#@s#"
legend: { s: snowling }
steps:
  - right
  - expect: { terminal: [30/30, 18/18, Health, Exp., Attack, Flee] }
---
name: A terminal has room for the longest name beside the highest level
map: "#@f#"
legend: { f: shroomkin }
hero: { stats: { level: 99 } }
steps:
  - right
  - expect: { terminal: "Fungo the Shroomkin      Lv 97" }
