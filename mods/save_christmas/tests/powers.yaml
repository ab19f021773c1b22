name: Powers are not on offer before their levels
map: "#@s#"
legend: { s: snowling }
hero: { hp: 20, items: { glass_shard: 9 } }
remember: { run: { charge: 100 } }
steps:
  - right
  - expect: { options: [attack, flee], shown: [Learnt at level 2, Learnt at level 4, Learnt at level 6] }
---
name: Heal spends a star for half of full health
map: "#@g#"
legend: { g: coal_golem }
hero: { hp: 5, stars: 1, stats: { level: 2 } }
steps:
  - right
  - choose heal
  - expect: { hero: { hp: 20, stars: 0 } }
  - refused: choose heal
---
name: The Lens needs glass
map: "#@s#"
legend: { s: snowling }
hero: { stats: { level: 4 }, items: { glass_shard: 1 } }
steps:
  - right
  - refused: choose lens
  - expect: { shown: Needs 2 glass }
---
name: The Lens reflects three enemy turns, and has limited uses
map: "#@s#"
legend: { s: snowling }
hero: { lens: 1, stats: { level: 4, atk: 1 }, items: { glass_shard: 4 } }
steps:
  - right
  - choose lens
  - expect: { said: The Lens throws 4 back, hero: { lens: 0, items: { glass_shard: 2 } } }
  - choose attack
  - expect: { said: The Lens throws }
  - choose attack
  - expect: { said: The Lens throws, hero: { hp: 30 } }
  - choose attack
  - expect: { said: hits you, shown: No uses until you rest }
  - refused: choose lens
---
name: Fighting charges the Mutant Box, which offers only what the charge pays for
map: "#@y#"
legend: { y: yeti }
hero: { stats: { level: 6, def: 99 } }
remember: { run: { charge: 15 } }
steps:
  - right
  - refused: choose box
  - choose attack
  - choose box
  - expect: { prompt: box_snow, options: [small, back], shown: 30/100 }
  - choose back
  - expect: { prompt: battle_snow, shown: 30/100 }
---
name: A little charge does a little damage
map: "#@y#"
legend: { y: yeti }
hero: { stats: { level: 6 } }
remember: { run: { charge: 100 } }
steps:
  - right
  - choose box
  - choose small
  - expect: { said: and deals 12!, shown: 80/100 }
---
name: A full charge does far more
map: "#@y#"
legend: { y: yeti }
hero: { stats: { level: 6 } }
remember: { run: { charge: 100 } }
steps:
  - right
  - choose box
  - choose huge
  - expect: { said: and deals 38!, shown: 5/100 }
---
name: A campfire gives back health, stars and Lens uses
map: "#@f#"
legend: { f: { prop: campfire } }
hero: { hp: 1, stars: 0, lens: 0 }
steps:
  - right
  - choose rest
  - expect: { hero: { hp: 30, stars: 2, lens: 3 } }
---
name: Snacks work between battles, and are not wasted
map: "#@#"
hero: { hp: 15, stars: 0, items: { gingerbread: 2, cocoa: 1 } }
steps:
  - use gingerbread
  - use cocoa
  - expect: { hero: { hp: 30, stars: 2 } }
  - refused: use gingerbread
