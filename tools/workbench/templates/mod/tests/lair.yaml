# `delvers test .` plays these. Each has its own map, where @ is the hero, so levels.yaml has no say.
name: A toad slams a hero who stays, and misses one who steps back
map: "#.@t#"
legend: { t: toad }
steps:
  - wait
  - expect: { said: swells, hero: { hp: 10 } }
  - wait
  - expect: { hero: { hp: 8 } }
  - wait
  - left
  - expect: { said: flops, hero: { hp: 8 } }
---
name: At half health the king calls a guard, and he dies leaving the toadstone
map: "#@K..#"
legend: { K: toad_king }
hero: { stats: { atk: 5 } } # 6 with the sword: half of his health
steps:
  - right
  - expect: { K: { phase: livid }, actors: { toad: 1 } }
  - right
  - expect: { K: dead, cell: { at: [2, 0], items: { toadstone: 1 } } }
