name: Fleeing takes four presses, and leaves the monster too puzzled to follow
map: |
  #####
  #@s.#
  #...#
  #####
legend: { s: snowling }
steps:
  - right
  - repeat: 3 choose flee
  - expect: { prompt: battle_snow, shown: 3/4 }
  - choose flee
  - expect: { prompt: none, said: You get away, s: alive }
  - down
  - right
  - expect: { prompt: none }
---
name: Doing anything else starts the presses again
map: "#@y#"
legend: { y: coal_golem }
hero: { stats: { def: 99 } }
steps:
  - right
  - repeat: 3 choose flee
  - choose attack
  - repeat: 3 choose flee
  - expect: { prompt: battle_snow }
---
name: After three escapes in a row the next battle cannot be fled, but the one after it can
map: "#h@s#"
legend: { s: snowling, h: frost_hare }
steps:
  - right
  - exhaust: choose flee
  - right
  - exhaust: choose flee
  - right
  - exhaust: choose flee
  - expect: { said: cannot be fled }
  - right
  - expect: { options: [attack] }
  - refused: choose flee
  - exhaust: choose attack
  - choose continue
  - left
  - expect: { options: [attack, flee] }
