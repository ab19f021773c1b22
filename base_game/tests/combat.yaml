name: A blow deals ATK plus the weapon's ATK, less the target's DEF
map: |
  ####
  #@w#
  ####
legend: { w: goblin_warrior }
hero: { stats: { atk: 3 } }
steps:
  - right
  - expect: { w: { hp: 2 } }
---
name: Without a weapon only the hero's own ATK counts
map: |
  ####
  #@g#
  ####
legend: { g: goblin }
steps:
  - unequip adventurer_sword
  - right
  - expect: { g: { hp: 2 } }
---
name: An enemy's blow deals its ATK less the hero's DEF, and RES is no help
map: |
  ####
  #@w#
  ####
legend: { w: goblin_warrior }
hero: { stats: { def: 0, res: 5 } }
steps:
  - wait
  - expect: { hero: { hp: 8 } }
---
name: A blow deals at least 1, whoever strikes it
map: |
  ####
  #@w#
  ####
legend: { w: goblin_warrior }
hero: { stats: { atk: 0, def: 9 } }
steps:
  - right
  - expect: { w: { hp: 4 }, hero: { hp: 9 } }
---
name: Clicking an adjacent enemy strikes it as walking into it does
map: |
  ####
  #@g#
  ####
legend: { g: goblin }
steps:
  - attack 2 1
  - expect: { turn: 1, g: { hp: 1 }, hero: { at: [1, 1] } }
---
name: The sword reaches neither a distant enemy nor an empty cell
map: |
  #####
  #@.g#
  #####
legend: { g: goblin }
steps:
  - refused: attack 3 1
  - refused: attack 2 1
---
name: An enemy's spell is lessened by RES and not by DEF
map: |
  ######
  #@..s#
  ######
legend: { s: goblin_sorcerer }
hero: { stats: { def: 5, res: 0 } }
steps:
  - wait
  - expect: { hero: { hp: 7 } }
---
name: An enemy's spell deals at least 1
map: |
  ######
  #@..s#
  ######
legend: { s: goblin_sorcerer }
hero: { stats: { res: 9 } }
steps:
  - wait
  - expect: { hero: { hp: 9 } }
