name: A shut door stops gas, and an open one does not
map: |
  #####
  #@D.#
  #####
legend: { D: { terrain: door } }
fields: { poison_gas: [[3, 1, 300]] }
steps:
  - wait
  - wait
  - expect:
      hero: { hp: 10 }
      cell: [{ at: [1, 1], fields: { poison_gas: 0 } }, { at: [2, 1], fields: { poison_gas: 0 } }]
  - right
  - wait
  - wait
  - expect: { hero: { hp: 9 } }
---
name: The hero spends a turn opening a door, and then sees through it
map: |
  #####
  #@D.#
  #####
legend: { D: { terrain: door } }
steps:
  - expect: { cell: { at: [3, 1], visible: false } }
  - right
  - expect:
      turn: 1
      hero: { at: [1, 1] }
      cell: [{ at: [2, 1], terrain: open_door }, { at: [3, 1], visible: true }]
  - right
  - expect: { hero: { at: [2, 1] } }
---
name: An enemy opens a door
map: |
  ######
  #@.Dg#
  ######
legend: { D: { terrain: door }, g: goblin }
cast: { g: { awake: true } }
steps:
  - wait
  - expect: { g: { at: [4, 1] }, cell: { at: [3, 1], terrain: open_door } }
  - wait
  - expect: { g: { at: [3, 1] } }
---
name: Shutting a door takes a turn
map: |
  #####
  #@D.#
  #####
legend: { D: { terrain: door } }
steps:
  - right
  - signal shut
  - expect: { turn: 2, cell: { at: [2, 1], terrain: door } }
---
name: A door does not shut on someone
map: |
  ####
  #@G#
  ####
legend: { G: { terrain: open_door, actor: goblin } }
steps:
  - signal shut
  - expect: { turn: 0, said: No empty doorway, cell: { at: [2, 1], terrain: open_door } }
---
name: A locked door refuses a hero without a key
map: |
  #####
  #@K.#
  #####
legend: { K: { terrain: locked_door } }
steps:
  - refused: right
  - expect: { said: Iron Key, cell: { at: [2, 1], terrain: locked_door } }
---
name: A locked door uses up one key
map: |
  #####
  #@K.#
  #####
legend: { K: { terrain: locked_door } }
hero: { items: { iron_key: 2 } }
steps:
  - right
  - expect: { hero: { items: { iron_key: 1 } }, cell: { at: [2, 1], terrain: open_door } }
---
name: A lever lifts every portcullis
map: |
  #######
  #l@P.P#
  #######
legend: { l: { prop: lever }, P: { terrain: portcullis } }
steps:
  - refused: right
  - left
  - expect:
      cell:
        - { at: [1, 1], prop: pulled_lever }
        - { at: [3, 1], terrain: raised_portcullis }
        - { at: [5, 1], terrain: raised_portcullis }
  - right
  - expect: { hero: { at: [3, 1] } }
---
name: Walking into a secret door opens it
map: |
  #####
  #@S.#
  #####
legend: { S: { terrain: secret_door } }
steps:
  - expect: { cell: { at: [3, 1], visible: false } }
  - right
  - expect: { cell: [{ at: [2, 1], terrain: none }, { at: [3, 1], visible: true }] }
  - right
  - expect: { hero: { at: [2, 1] } }
---
name: An enemy does not know of a secret door
map: |
  #####
  #@Sg#
  #####
legend: { S: { terrain: secret_door }, g: goblin }
cast: { g: { awake: true } }
steps:
  - repeat: 3 wait
  - expect: { g: { at: [3, 1] }, cell: { at: [2, 1], terrain: secret_door } }
---
name: A fire flask burns a barricade away
map: |
  #######
  #@..B.#
  #######
legend: { B: { terrain: barricade } }
hero: { equip: [fire_flask] }
steps:
  - right
  - right
  - refused: right
  - left
  - left
  - use fire_flask 4 1
  - expect: { reacted: things_burn, cell: { at: [4, 1], terrain: ash } }
  - repeat: 8 wait
  - walk: 5 1
  - expect: { hero: { at: [5, 1], hp: 10 } }
