# Weapons do not stack, so nine cleavers fill the bag.
name: Stepping on an item picks it up at no extra cost
map: |
  ####
  #@a#
  ####
legend: { a: { item: flint_spear } }
steps:
  - right
  - expect: { turn: 1, hero: { items: { flint_spear: 1 } }, cell: { at: [2, 1], items: { flint_spear: 0 } } }
---
name: The bag takes a ninth item, and a tenth stays on the floor with a message
map: |
  #####
  #@aa#
  #####
legend: { a: { item: flint_spear } }
hero: { items: { cleaver: 8 } }
steps:
  - right
  - expect: { hero: { items: { flint_spear: 1 } } }
  - right
  - expect: { said: No room, hero: { items: { flint_spear: 1 } }, cell: { at: [3, 1], items: { flint_spear: 1 } } }
---
name: Equal consumables stack in one slot, and unequal ones do not
map: |
  #####
  #@ab#
  #####
legend: { a: { item: blast_bomb }, b: { item: smoke_bomb } }
hero: { items: { cleaver: 8, blast_bomb: 3 } }
steps:
  - right
  - right
  - expect: { hero: { items: { blast_bomb: 4, smoke_bomb: 0 } } }
---
name: What is equipped leaves the bag
map: |
  ####
  #@a#
  ####
legend: { a: { item: flint_spear } }
hero: { items: { cleaver: 8, hide_jerkin: 1 } }
steps:
  - equip hide_jerkin
  - right
  - expect: { hero: { items: { flint_spear: 1 }, equipped: { armour: hide_jerkin } } }
---
name: Weapons can be swapped with a full bag, and the old one is kept
map: |
  ####
  #@.#
  ####
hero: { items: { cleaver: 9 } }
steps:
  - equip cleaver
  - expect: { turn: 1, hero: { equipped: { weapon: cleaver }, items: { cleaver: 9, adventurer_sword: 1 } } }
---
name: Nothing can be unequipped into a full bag
map: |
  ####
  #@.#
  ####
hero: { items: { cleaver: 9 } }
steps:
  - refused: unequip adventurer_sword
  - expect: { said: bag is full }
---
name: A quick slot holds a whole stack
map: |
  #######
  #@...a#
  #######
legend: { a: { item: flint_spear } }
hero: { items: { cleaver: 8, smoke_bomb: 2 } }
steps:
  - equip smoke_bomb
  - right
  - right
  - right
  - right
  - expect: { hero: { items: { flint_spear: 1 } } }
  - use smoke_bomb 4 1
  - use smoke_bomb 4 1
  - expect: { hero: { items: { smoke_bomb: 0 }, equipped: { quick_1: none } } }
---
name: There are three quick slots, and what a fourth item displaces is kept
map: |
  ####
  #@.#
  ####
hero: { items: { blast_bomb: 1, smoke_bomb: 1, acid_bomb: 1, spark_wand: 1 } }
steps:
  - equip blast_bomb
  - equip smoke_bomb
  - equip acid_bomb
  - expect: { hero: { equipped: { quick_1: blast_bomb, quick_2: smoke_bomb, quick_3: acid_bomb } } }
  - equip spark_wand
  - expect: { hero: { items: { blast_bomb: 1, smoke_bomb: 1, acid_bomb: 1, spark_wand: 1 } } }
---
name: A dropped item lies at the hero's feet, and can be picked up again
map: |
  ####
  #@.#
  ####
steps:
  - drop adventurer_sword
  - expect: { hero: { equipped: { weapon: none } }, cell: { at: [1, 1], items: { adventurer_sword: 1 } } }
  - right
  - left
  - expect: { hero: { items: { adventurer_sword: 1 } } }
---
name: Gear in the bag does nothing
map: |
  ####
  #@w#
  ####
legend: { w: goblin_warrior }
hero: { stats: { def: 0 }, items: { stone_maul: 1, spiked_mail: 1 } }
steps:
  - right
  - expect: { w: { hp: 4 }, hero: { hp: 8 } }
---
name: Senseless things to do with an item are refused
map: |
  ####
  #@.#
  ####
steps:
  - refused: equip cleaver
  - refused: drop cleaver
  - refused: equip adventurer_sword
  - refused: use adventurer_sword
  - refused: equip poultice
  - refused: unequip poultice
