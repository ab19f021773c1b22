name: The hero starts with 10 health, 10 mana, 1 of each stat, a sword, two poultices and an ether
map: |
  ####
  #@.#
  ####
steps:
  - expect: { hero: { hp: 10, mana: 10, stats: { hp: 10, mana: 10, atk: 1, def: 1, mag: 1, res: 1 } } }
  - expect: { hero: { items: { adventurer_sword: 1, poultice: 2, ether: 1 } } }
  - expect: { hero: { equipped: { weapon: adventurer_sword, armour: none, amulet: none, quick_1: none } } }
---
name: Waiting restores nothing
map: |
  ####
  #@.#
  ####
hero: { hp: 4, mana: 4 }
steps:
  - wait
  - wait
  - wait
  - wait
  - wait
  - expect: { turn: 5, hero: { hp: 4, mana: 4 } }
