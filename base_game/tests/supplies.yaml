name: A poultice restores 3 health, up to the maximum, and is used up
map: |
  ####
  #@.#
  ####
hero: { hp: 5 }
steps:
  - use poultice
  - expect: { turn: 1, hero: { hp: 8, items: { poultice: 1 } } }
  - use poultice
  - expect: { hero: { hp: 10, items: { poultice: 0 } } }
---
name: An ether restores 4 mana, up to the maximum, and is used up
map: |
  ####
  #@.#
  ####
hero: { mana: 3, items: { ether: 2 } }
steps:
  - use ether
  - expect: { turn: 1, hero: { mana: 7, items: { ether: 1 } } }
  - use ether
  - expect: { hero: { mana: 10, items: { ether: 0 } } }
---
name: A poultice or an ether that would restore nothing is refused
map: |
  ####
  #@.#
  ####
steps:
  - refused: use poultice
  - expect: { said: health is full }
  - refused: use ether
  - expect: { said: mana is full }
---
name: A poultice or an ether that is not carried is refused
map: |
  ####
  #@.#
  ####
hero: { hp: 1, mana: 0, items: { poultice: 0, ether: 0 } }
steps:
  - refused: use poultice
  - refused: use ether
---
name: The hero carries at most 10 poultices
map: |
  #####
  #@pp#
  #####
legend: { p: { item: poultice } }
hero: { items: { poultice: 9 } }
steps:
  - right
  - right
  - expect: { said: No room, hero: { items: { poultice: 10 } }, cell: { at: [3, 1], items: { poultice: 1 } } }
---
name: The hero carries at most 10 ethers
map: |
  #####
  #@ee#
  #####
legend: { e: { item: ether } }
hero: { items: { ether: 9 } }
steps:
  - right
  - right
  - expect: { said: No room, hero: { items: { ether: 10 } }, cell: { at: [3, 1], items: { ether: 1 } } }
---
name: Poultices and ethers need no slot in the bag
map: |
  #####
  #@pe#
  #####
legend: { p: { item: poultice }, e: { item: ether } }
hero: { items: { poultice: 0, ether: 0, cleaver: 9 } }
steps:
  - right
  - right
  - expect: { hero: { items: { poultice: 1, ether: 1 } } }
