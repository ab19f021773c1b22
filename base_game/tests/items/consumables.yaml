# A low or negative stat on the hero lets a goblin last long enough, or hit hard enough, to show an ability.
name: Invisibility lasts five enemy turns, the drink's being the first, even if the hero attacks
map: |
  #######
  #w@..g#
  #######
legend: { g: goblin, w: goblin_warrior }
hero: { equip: [invisibility_elixir] }
steps:
  - use invisibility_elixir
  - expect: { hero: { hp: 10, items: { invisibility_elixir: 0 } } }
  - left
  - wait
  - wait
  - wait
  - expect: { w: { hp: 4 }, g: { at: [5, 1] }, hero: { hp: 10 } }
  - wait
  - expect: { g: { at: [4, 1] }, hero: { hp: 9 } }
---
name: Fury lasts three melee attacks, however long they take
map: |
  #####
  #.a.#
  #b@c#
  #.d.#
  #####
legend: { a: goblin_warrior, b: goblin_warrior, c: goblin_warrior, d: goblin_warrior }
hero: { equip: [fury_elixir], stats: { hp: 60 } }
steps:
  - use fury_elixir
  - up
  - expect: { a: { hp: 3 } }
  - wait
  - wait
  - wait
  - wait
  - wait
  - expect: { hero: { effects: { furious: 2 } } }
  - left
  - right
  - expect: { b: { hp: 3 }, c: { hp: 3 } }
  - down
  - expect: { d: { hp: 4 } }
---
name: Fury adds half of the weapon's ATK, rounded up
map: |
  ####
  #@w#
  ####
legend: { w: goblin_warrior }
hero: { equip: [cleaver, fury_elixir], stats: { atk: 0 } }
steps:
  - use fury_elixir
  - right
  - expect: { w: { hp: 1 } }
---
name: A ranged weapon neither gains from fury nor spends it
map: |
  #######
  #@...w#
  #######
legend: { w: goblin_warrior }
hero: { equip: [short_bow, fury_elixir] }
steps:
  - use fury_elixir
  - attack 4 1
  - expect: { w: { hp: 3 }, hero: { effects: { furious: 3 } } }
---
name: Fury does nothing for spells
map: |
  ######
  #@..w#
  ######
legend: { w: goblin_warrior }
hero: { equip: [spark_wand, fury_elixir] }
steps:
  - use fury_elixir
  - use spark_wand 3 1
  - expect: { w: { hp: 2 }, hero: { effects: { furious: 3 } } }
---
name: The arcane elixir halves costs, rounded down, for the three actions after it
map: |
  ####
  #@.#
  ####
hero: { equip: [arcane_elixir, ward_stone] }
steps:
  - use arcane_elixir
  - use ward_stone
  - expect: { hero: { mana: 9 } }
  - wait
  - use ward_stone
  - expect: { hero: { mana: 8 } }
  - use ward_stone
  - expect: { hero: { mana: 5 } }
---
name: A halved spell still costs 1
map: |
  ####
  #@.#
  ####
hero: { equip: [arcane_elixir, ward_stone, runed_robe, void_eye] }
steps:
  - use arcane_elixir
  - use ward_stone
  - expect: { hero: { mana: 9 } }
---
name: Elixirs stack, and work only from a quick slot
map: |
  ####
  #@.#
  ####
hero: { items: { fury_elixir: 2 } }
steps:
  - refused: use fury_elixir
  - equip fury_elixir
  - use fury_elixir
  - expect: { hero: { items: { fury_elixir: 1 }, equipped: { quick_1: fury_elixir } } }
---
name: The tonic heals 1 a round for eight rounds
map: |
  ####
  #@.#
  ####
hero: { equip: [troll_tonic], hp: 1 }
steps:
  - use troll_tonic
  - expect: { hero: { hp: 2 } }
  - wait
  - wait
  - wait
  - wait
  - wait
  - wait
  - wait
  - wait
  - expect: { hero: { hp: 9 } }
---
name: The keg is thrown 2 cells, and deals 9
map: |
  ######
  #@.w.#
  ######
legend: { w: goblin_warrior }
hero: { equip: [powder_keg] }
steps:
  - refused: use powder_keg 4 1
  - use powder_keg 2 1
  - expect: { w: dead, hero: { hp: 1 } }
