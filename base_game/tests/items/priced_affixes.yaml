# Each scenario shows the gift and the price. With the first sword the hero deals 2, and a spark deals 3.
name: Blazing sets the foe alight, and with the fifth blow the hero
map: |
  ####
  #@a#
  ####
legend: { a: goblin }
hero: { equip: [{ id: adventurer_sword, affixes: [blazing] }] }
cast: { a: { stats: { hp: 30 } } }
steps:
  - repeat: 4 right
  - expect: { a: { hp: 18 }, hero: { hp: 6 } }
  - right
  - expect: { hero: { hp: 4, effects: { alight: 2 } } }
---
name: Greedy hits harder while it is paid, and softer after
map: |
  ####
  #@a#
  ####
legend: { a: goblin }
hero: { equip: [{ id: adventurer_sword, affixes: [greedy] }], items: { gold: 3 } }
cast: { a: { stats: { hp: 30 } } }
steps:
  - right
  - expect: { a: { hp: 25 }, hero: { items: { gold: 1 } } }
  - right
  - expect: { a: { hp: 24 }, hero: { items: { gold: 1 } } }
---
name: Vain hits harder at full health, and softer after a scratch
map: |
  ####
  #@a#
  ####
legend: { a: goblin }
hero: { equip: [{ id: adventurer_sword, affixes: [vain] }] }
cast: { a: { stats: { hp: 30 } } }
steps:
  - right
  - expect: { a: { hp: 24 } }
  - right
  - expect: { a: { hp: 23 } }
---
name: Howling hits harder, and wakes the next room, but nobody behind bars
map: |
  ###########
  #a@.+.b+Ic#
  ###########
legend: { a: goblin, b: goblin, c: goblin, "I": { terrain: portcullis } }
hero: { equip: [{ id: adventurer_sword, affixes: [howling] }] }
cast: { a: { stats: { hp: 30 } }, b: { stats: { hp: 30 } }, c: { stats: { hp: 30 } } }
steps:
  - expect: { b: { awake: false } }
  - left
  - expect: { a: { hp: 26 }, b: { awake: true }, c: { awake: false } }
---
name: Brutish hits both neighbours, and doubles the cost of a spell
map: |
  #####
  #a@b#
  #####
legend: { a: goblin, b: goblin }
hero: { equip: [{ id: adventurer_sword, affixes: [brutish] }, spark_wand] }
cast: { a: { stats: { hp: 30 } }, b: { stats: { hp: 30 } } }
steps:
  - left
  - expect: { a: { hp: 28 }, b: { hp: 28 } }
  - use spark_wand 1 1
  - expect: { hero: { mana: 4 } }
---
name: Thirsty heals with the second kill, up to a smaller maximum
map: |
  #####
  #a@b#
  #####
legend: { a: goblin, b: goblin }
hero: { gear: [{ id: stone_maul, affixes: [thirsty] }] }
cast: { a: { stats: { hp: 1 } }, b: { stats: { hp: 1 } } }
steps:
  - equip stone_maul
  - expect: { hero: { hp: 3 } }
  - left
  - expect: { hero: { hp: 2 } }
  - right
  - expect: { hero: { hp: 3 } }
---
name: Clanking wakes the next room with a step, and takes less
map: |
  ########
  #@..+.a#
  ########
legend: { a: goblin }
hero: { equip: [{ id: hide_jerkin, affixes: [clanking] }] }
cast: { a: { stats: { hp: 30, atk: 6 } } }
steps:
  - wait
  - expect: { a: { awake: false } }
  - right
  - expect: { a: { awake: true } }
  - repeat: 3 wait
  - expect: { hero: { hp: 8 } }
---
name: Spiteful hurts a striker, and takes more
map: |
  ####
  #@a#
  ####
legend: { a: goblin }
hero: { equip: [{ id: hide_jerkin, affixes: [spiteful] }] }
cast: { a: { stats: { hp: 30 } } }
steps:
  - wait
  - expect: { a: { hp: 26 }, hero: { hp: 8 } }
---
name: Fleet acts five times in four rounds, and takes more
map: |
  ####
  #@a#
  ####
legend: { a: goblin }
hero: { equip: [{ id: hide_jerkin, affixes: [fleet] }], stats: { hp: 30 } }
cast: { a: { stats: { hp: 30, atk: 2 } } }
steps:
  - repeat: 10 wait
  - expect: { turn: 8, hero: { hp: 14 } }
---
name: Hooded takes less from afar, and sees less
cast: { s: { stats: { mag: 4 } } }
map: |
  #######
  #@...s#
  #######
legend: { s: goblin_sorcerer }
hero: { equip: [{ id: hide_jerkin, affixes: [hooded] }] }
steps:
  - wait
  - expect: { hero: { hp: 9 }, cell: { at: [5, 1], visible: false } }
---
name: Martyred pays for a spell partly in health
map: |
  #######
  #@...a#
  #######
legend: { a: goblin }
hero: { equip: [{ id: glowcap_pendant, affixes: [martyred] }, spark_wand] }
cast: { a: { stats: { hp: 30 } } }
steps:
  - use spark_wand 5 1
  - expect: { hero: { mana: 9, hp: 9 } }
---
name: Martyred never takes the last point of health
map: |
  #######
  #@...a#
  #######
legend: { a: goblin }
hero: { equip: [{ id: glowcap_pendant, affixes: [martyred] }, spark_wand], hp: 1 }
cast: { a: { stats: { hp: 30 } } }
steps:
  - use spark_wand 5 1
  - expect: { a: { hp: 27 }, hero: { hp: 1 } }
---
name: Numbing strengthens a spell, and chills its caster
map: |
  #######
  #@...a#
  #######
legend: { a: goblin }
hero: { equip: [{ id: glowcap_pendant, affixes: [numbing] }, spark_wand] }
cast: { a: { stats: { hp: 30 } } }
steps:
  - use spark_wand 5 1
  - expect: { a: { hp: 23 }, hero: { strengths: { chilled: 1 } } }
---
name: Grim deals more and takes more
map: |
  ####
  #@a#
  ####
legend: { a: goblin }
hero: { equip: [{ id: glowcap_pendant, affixes: [grim] }, spark_wand] }
cast: { a: { stats: { hp: 30 } } }
steps:
  - right
  - expect: { a: { hp: 25 }, hero: { hp: 8 } }
