# A full stomach lasts 700 rounds, so 1% is 7 of them. `hunger` counts those that are used up.
name: Food falls by 1% in seven rounds
map: "#@.#"
steps:
  - repeat: 6 wait
  - expect: { meters: { food: 100 } }
  - wait
  - expect: { meters: { food: 99 } }
  - repeat: 63 wait
  - expect: { meters: { food: 90 } }
---
name: The stomach growls at 20%
map: "#@.#"
remember: { run: { hunger: 558 } }
steps: [wait, expect: { meters: { food: 21 } }, wait, expect: { meters: { food: 20 }, said: Your stomach growls. }]
---
name: Starving takes 1 health every 20 rounds
map: "#@.#"
remember: { run: { hunger: 698 } }
steps:
  - wait
  - expect: { meters: { food: 1 }, hero: { effects: { starving: 0 } } }
  - repeat: 19 wait
  - expect: { meters: { food: 0 }, hero: { hp: 10, effects: { starving: 2 } } }
  - wait
  - expect: { hero: { hp: 9 }, said: Hunger gnaws at you. }
  - repeat: 20 wait
  - expect: { hero: { hp: 8 } }
---
name: Starving can kill
map: "#@.#"
hero: { hp: 1 }
remember: { run: { hunger: 700 } }
steps: [repeat: 20 wait, expect: { outcome: lost }]
---
name: Starving costs 1 ATK and 1 MAG, until the next meal
map: "#@w#"
legend: { w: risen_delver }
hero: { stats: { atk: 3, def: 99 }, equip: [spark_wand], items: { ration: 1 } }
remember: { run: { hunger: 700 } }
steps:
  - wait
  - right
  - expect: { w: { hp: 12 } } # 3 + 1 - 1, less 1 DEF
  - use spark_wand 2 0
  - expect: { w: { hp: 11 } } # 1 + 2 - 1, less 1 RES
  - use ration
  - expect: { hero: { effects: { starving: 0 } }, meters: { food: 40 } }
  - right
  - expect: { w: { hp: 8 } }
  - use spark_wand 2 0
  - expect: { w: { hp: 6 } }
---
name: A ration fills 40% and heals 2
map: "#@.#"
hero: { hp: 5, items: { ration: 2 } }
remember: { run: { hunger: 490 } }
steps:
  - use ration
  - expect: { turn: 1, meters: { food: 70 }, hero: { hp: 7, items: { ration: 1 } }, said: You eat. }
  - use ration
  - expect: { meters: { food: 100 }, hero: { hp: 9 } }
---
name: Monster meat does just as well
map: "#@.#"
hero: { hp: 5, items: { monster_meat: 1 } }
remember: { run: { hunger: 490 } }
steps: [use monster_meat, expect: { meters: { food: 70 }, hero: { hp: 7, items: { monster_meat: 0 } } }]
---
name: An unhurt hero refuses food above 80%
map: "#@.#"
hero: { items: { ration: 1, monster_meat: 1 } }
remember: { run: { hunger: 139 } }
steps:
  - refused: use ration
  - expect: { said: You are neither hungry nor hurt. }
  - refused: use monster_meat
  - wait
  - use ration
  - expect: { meters: { food: 100 } }
---
name: A hurt hero may eat on a full stomach
map: "#@.#"
hero: { hp: 9, items: { ration: 1 } }
steps: [use ration, expect: { hero: { hp: 10 } }]
---
name: Nobody hungers or starves in the camp
level: camp
remember: { run: { hunger: 699 } }
steps: [repeat: 50 wait, expect: { meters: { food: 1 }, hero: { hp: 10, effects: { starving: 0 } } }]
---
name: A kill leaves each supply whose luck has reached 100
map: "#@d..#"
legend: { d: feral_delver }
hero: { stats: { atk: 9 } }
remember:
  run: { forage_luck: { base:ration: 100, base:monster_meat: 100, base:firewood: 100, base:lamp_oil: 100, base:warding_salt: 100 } }
steps:
  - right
  - expect: { cell: { at: [2, 0], items: { ration: 1, monster_meat: 1, firewood: 1, lamp_oil: 1, warding_salt: 1 } } }
  - right
  - expect: { hero: { items: { ration: 1, monster_meat: 1, firewood: 1, lamp_oil: 1, warding_salt: 1 } } }
---
name: The first kill of a run leaves no supplies
map: "#@d..#"
legend: { d: feral_delver }
hero: { stats: { atk: 9 } }
steps:
  - right
  - expect: { cell: { at: [2, 0], items: { ration: 0, monster_meat: 0, firewood: 0, lamp_oil: 0, warding_salt: 0 } } }
---
name: The merchant has two rations at 8, two flasks at 6 and one salt at 8
map: "#@m#"
legend: { m: merchant }
hero: { items: { gold: 100 } }
steps:
  - right
  - repeat: 2 choose ration
  - expect: { hero: { items: { gold: 84, ration: 2 } } }
  - refused: choose ration
  - repeat: 2 choose lamp_oil
  - expect: { hero: { items: { gold: 72, lamp_oil: 2 } } }
  - refused: choose lamp_oil
  - choose warding_salt
  - expect: { hero: { items: { gold: 64, warding_salt: 1 } } }
  - refused: choose warding_salt
  - refused: choose monster_meat
  - refused: choose firewood
