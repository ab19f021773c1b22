# A drop is drawn by the seed, so a change to the loot tables may call for other seeds here.
name: A drop lands where the enemy fell, and waits to be stepped on
seed: 3
map: |
  ######
  #@g+h#
  ######
legend: { g: goblin, h: goblin }
steps:
  - right
  - right
  - expect: { cell: { at: [2, 1], items: { poultice: 1 } }, hero: { items: { poultice: 2 } } }
  - right
  - expect: { cell: { at: [2, 1], items: { poultice: 0 } }, hero: { items: { poultice: 3 } } }
---
name: A goblin can drop an ether
seed: 0
map: |
  ######
  #@g+h#
  ######
legend: { g: goblin, h: goblin }
steps:
  - right
  - right
  - expect: { cell: { at: [2, 1], items: { ether: 1 } } }
---
name: A goblin can drop a weapon
seed: 54
map: |
  ######
  #@g+h#
  ######
legend: { g: goblin, h: goblin }
steps:
  - right
  - right
  - expect: { cell: { at: [2, 1], items: { fang_dagger: 1 } } }
---
name: A goblin can drop nothing
seed: 1
map: |
  ######
  #@g+h#
  ######
legend: { g: goblin, h: goblin }
steps:
  - right
  - right
  - expect: { g: dead, cell: { at: [2, 1], items: {} } }
---
name: Enemies leave items on the floor
map: |
  ######
  #@.pg#
  ######
legend: { p: { item: poultice }, g: goblin }
steps:
  - wait
  - wait
  - expect: { g: { at: [2, 1] }, cell: { at: [3, 1], items: { poultice: 1 } } }
