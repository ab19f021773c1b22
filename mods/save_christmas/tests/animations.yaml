name: The hero's attack is animated, even when the monster does not strike back
map: "#@g#"
legend: { g: coal_golem }
steps:
  - right
  - choose attack
  - expect: { said: winds up, animated: [attack, fx_slash] }
---
name: A monster's attack is animated, and so is the Heal before it
map: "#@s#"
legend: { s: snowling }
hero: { hp: 10, stats: { level: 2 } }
steps:
  - right
  - choose heal
  - expect: { animated: [fx_heal, attack, fx_slash] }
---
name: The Lens is seen to rise, and to reflect
map: "#@s#"
legend: { s: snowling }
hero: { stats: { level: 4 }, items: { glass_shard: 2 } }
steps:
  - right
  - choose lens
  - expect: { animated: [fx_lens, fx_reflect] }
---
name: The Mutant Box has an animation of its own for 25 charge
map: "#@y#"
legend: { y: yeti }
hero: { stats: { level: 6 } }
remember: { run: { charge: 25 } }
steps:
  - right
  - choose box
  - choose small
  - expect: { animated: fx_box_1 }
---
name: The Mutant Box has an animation of its own for 50 charge
map: "#@y#"
legend: { y: yeti }
hero: { stats: { level: 6 } }
remember: { run: { charge: 50 } }
steps:
  - right
  - choose box
  - choose medium
  - expect: { animated: fx_box_2 }
---
name: The Mutant Box has an animation of its own for 75 charge
map: "#@y#"
legend: { y: yeti }
hero: { stats: { level: 6 } }
remember: { run: { charge: 75 } }
steps:
  - right
  - choose box
  - choose large
  - expect: { animated: fx_box_3 }
---
name: The Mutant Box has an animation of its own for 100 charge
map: "#@y#"
legend: { y: yeti }
hero: { stats: { level: 6 } }
remember: { run: { charge: 100 } }
steps:
  - right
  - choose box
  - choose huge
  - expect: { animated: fx_box_4 }
