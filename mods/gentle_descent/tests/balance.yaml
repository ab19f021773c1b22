name: The hero starts hardier, with a charm as well as the sword
map: "#@.#"
steps:
  - expect: { hero: { hp: 13, equipped: { weapon: adventurer_sword, amulet: bone_charm } } }
---
name: The second labyrinth has one enemy fewer, and no slingers
level: base:labyrinth_2
steps:
  - expect: { enemies: 11, actors: { goblin_slinger: 0 } }
---
name: A stomach lasts half as long again
map: "#@.#"
steps:
  - repeat: 105 wait
  - expect: { meters: { food: 90 } }
