name: "Empty Hands: the Guild Chest stays shut"
remember: { run: { oath: 1 } }
steps:
  - walk: 8 8
  - expect: { prompt: none, said: not for you this time }
---
name: "Empty Hands: an item can still be sent up"
level: labyrinth_3
map: "#@..#"
remember: { run: { oath: 1 } }
hero: { items: { cleaver: 1 } }
steps:
  - wait
  - repeat: 2 right
  - repeat: 2 choose atk
  - choose cleaver
  - expect: { said: goes to the Guild Chest }
---
name: "Valour: the caves have two elites, of which one drops a prize"
level: labyrinth_3
map: "#@+ab#"
legend: { a: feral_delver, b: feral_delver }
remember: { run: { oath: 2 } }
hero: { stats: { atk: 50, hp: 50 } }
steps:
  - expect: { a: { hp: 7 }, b: { hp: 7 } }
  - repeat: 2 right
  - expect: { a: dead, cell: { at: [3, 0], items: { gold: 0 } } }
  - right
  - expect: { b: dead, cell: { at: [3, 0], items: { gold: 6 } } }
---
name: "Poverty: the merchant asks more"
map: "#@m#"
legend: { m: merchant }
remember: { run: { oath: 3 } }
hero: { items: { gold: 20 } }
steps:
  - right
  - choose poultice
  - expect: { hero: { items: { gold: 3 } } }
---
name: "Poverty: the oath before it leaves prices alone"
map: "#@m#"
legend: { m: merchant }
remember: { run: { oath: 2 } }
hero: { items: { gold: 20 } }
steps:
  - right
  - choose poultice
  - expect: { hero: { items: { gold: 10 } } }
---
name: "The Feud: a death angers the foes near it for three turns, and no others"
map: "#a@b......c#"
legend: { a: goblin, b: goblin, c: goblin }
remember: { run: { oath: 4 } }
hero: { stats: { atk: 5, def: 1, hp: 30 } }
cast: { a: { stats: { hp: 3 } }, b: { stats: { atk: 3 } }, c: { awake: false } }
steps:
  - left
  - expect: { a: dead, hero: { hp: 27 }, c: { effects: { oath_grudge: 0 } } }
  - repeat: 2 wait
  - expect: { hero: { hp: 21 } }
  - wait
  - expect: { hero: { hp: 19 } }
---
name: "Silence: two runes are on offer"
level: labyrinth_1
map: "#@..#"
remember: { run: { oath: 5 } }
steps:
  - wait
  - repeat: 2 right
  - choose atk
  - expect: { prompt: rune_offer, options: [base:totem_rune, base:bull_rune, pass] }
---
name: "Haste: a boss gains ATK and MAG every 7 turns, five times"
map: "#@.s#"
legend: { s: goblin_shaman }
remember: { run: { oath: 6 } }
cast: { s: { stats: { atk: 3, mag: 3 }, effects: { dazed: 100 } } }
steps:
  - repeat: 6 wait
  - expect: { s: { stats: { atk: 3, mag: 3 } }, hero: { effects: { oath_hourglass: 1 } } }
  - wait
  - expect: { s: { stats: { atk: 5, mag: 5 } }, said: loses patience }
  - repeat: 40 wait
  - expect: { s: { stats: { atk: 13, mag: 13 } }, hero: { effects: { oath_hourglass: 0 } } }
---
name: "Haste: the count ends with the boss"
map: "#@s.#"
legend: { s: goblin_shaman }
remember: { run: { oath: 6 } }
hero: { stats: { atk: 50 } }
steps:
  - expect: { hero: { effects: { oath_hourglass: 7 } } }
  - right
  - expect: { s: dead, hero: { effects: { oath_hourglass: 0 } } }
---
name: "Grit: a poultice heals 1 in sight of a foe, and 3 out of it"
map: "#@g..#"
legend: { g: goblin }
remember: { run: { oath: 7 } }
hero: { hp: 2, stats: { atk: 5 } }
cast: { g: { effects: { dazed: 5 } } }
steps:
  - use poultice
  - expect: { hero: { hp: 3 } }
  - right
  - use poultice
  - expect: { g: dead, hero: { hp: 6 } }
---
name: "The Road: three turns on one cell cost 2 DEF, until the next step"
map: |
  #####
  #.@g#
  #####
legend: { g: goblin }
remember: { run: { oath: 8 } }
hero: { stats: { def: 2, hp: 30 } }
cast: { g: { stats: { atk: 4 } } }
steps:
  - repeat: 3 wait
  - expect: { hero: { hp: 24 }, shown: Flat-footed }
  - wait
  - expect: { hero: { hp: 20 } }
  - left
  - expect: { hero: { effects: { oath_flat_footed: 0 } } }
  - repeat: 3 wait
  - expect: { hero: { hp: 14 }, shown: Flat-footed }
---
name: "Scars: a boss's death restores nothing"
map: "#@s.#"
legend: { s: goblin_shaman }
remember: { run: { oath: 9 } }
hero: { hp: 2, mana: 4, stats: { atk: 50 } }
steps:
  - right
  - expect: { s: dead, hero: { hp: 2, mana: 4 } }
---
name: "Mercy: the first blow leaves an unhurt foe 1 health, but kills one that is frail, hurt or unawares"
map: |
  #####
  ##d##
  #a@b#
  ##c##
  #####
legend: { a: goblin_warrior, b: goblin_warrior, c: goblin_warrior, d: goblin }
remember: { run: { oath: 10 } }
hero: { stats: { atk: 50, hp: 50 } }
cast: { b: { hp: 4 }, c: { effects: { unawares: 5 } } }
steps:
  - up
  - expect: { d: dead }
  - down
  - expect: { c: dead }
  - right
  - expect: { b: dead }
  - left
  - expect: { a: { hp: 1 } }
  - left
  - expect: { a: dead }
---
name: "Mercy: a foe that has healed is not spared twice"
map: "#@g.#"
legend: { g: goblin }
remember: { run: { oath: 10 } }
hero: { stats: { atk: 50 } }
cast: { g: { stats: { hp: 4 }, effects: { knitting: 8 } } }
steps:
  - right
  - repeat: 2 wait
  - expect: { g: { hp: 4 } }
  - right
  - expect: { g: dead }
