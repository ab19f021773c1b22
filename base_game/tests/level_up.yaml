# On these empty maps the first round opens the portal, and the second steps into it.
name: The pick comes before anything else, and takes no turn
level: labyrinth_1
map: |
  ####
  #@.#
  ####
steps:
  - refused: choose atk
  - wait
  - right
  - expect: { prompt: level_up, turn: 2 }
  - refused: wait
  - refused: left
  - refused: choose res
  - choose atk
  - choose pass
  - choose either
  - expect: { prompt: none, turn: 2 }
  - refused: choose atk
---
name: Picking ATK raises it by 1, and nothing else
level: labyrinth_1
map: |
  ####
  #@.#
  ####
steps:
  - wait
  - right
  - choose atk
  - expect: { hero: { stats: { hp: 10, mana: 10, atk: 2, def: 1, mag: 1, res: 1 } } }
---
name: Picking DEF raises it by 1
level: labyrinth_1
map: |
  ####
  #@.#
  ####
steps:
  - wait
  - right
  - choose def
  - expect: { hero: { stats: { atk: 1, def: 2 } } }
---
name: Picking MAG raises it by 1
level: labyrinth_1
map: |
  ####
  #@.#
  ####
steps:
  - wait
  - right
  - choose mag
  - expect: { hero: { stats: { atk: 1, mag: 2 } } }
---
name: Picking health adds 5 to the maximum and to the current value
level: labyrinth_1
map: |
  ####
  #@.#
  ####
hero: { hp: 4 }
steps:
  - wait
  - right
  - choose hp
  - expect: { hero: { hp: 9, stats: { hp: 15 } } }
---
name: Picking mana adds 5 to the maximum and to the current value
level: labyrinth_1
map: |
  ####
  #@.#
  ####
hero: { mana: 2 }
steps:
  - wait
  - right
  - choose mana
  - expect: { hero: { mana: 7, stats: { mana: 15 } } }
---
name: The hero may put the pick off, stay on the level and come back
level: labyrinth_1
map: |
  ####
  #@.#
  ####
steps:
  - wait
  - right
  - choose stay
  - expect: { level: labyrinth_1, prompt: none }
  - left
  - right
  - expect: { prompt: level_up }
