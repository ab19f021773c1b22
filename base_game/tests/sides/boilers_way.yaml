name: An enemy of the Black Glacier carries the hatch wheel
seed: 1
level: labyrinth_7
map: |
  #####
  #@g.#
  #####
legend: { g: goblin }
hero: { stats: { atk: 30 } }
steps:
  - right
  - expect: { hero: { items: { boilers_key: 1 } } }
---
name: The wheel opens the hatch once the portal is open, and is spent in the Boiler Rooms
level: labyrinth_8
map: |
  #######
  #.....#
  #.@..g#
  #######
legend: { g: goblin }
hero: { hp: 30, stats: { hp: 30, atk: 30 }, items: { boilers_key: 1 } }
steps:
  - expect: { cell: { at: [3, 2], prop: boilers_locked_hatch } }
  - right
  - expect: { said: It is locked, prompt: none }
  - right
  - expect: { g: dead, props: { portal: 1, boilers_open_hatch: 1, boilers_locked_hatch: 0 } }
  - left
  - right
  - expect: { prompt: boilers_way }
  - choose enter
  - choose hp
  - choose pass
  - expect: { level: boilers, hero: { items: { boilers_key: 0 } }, enemies: 13 }
---
name: The portal of the Boiler Rooms gives a rune but no gift, and leads to the Throne of Winter
level: boilers
map: |
  #######
  #@g...#
  #######
legend: { g: goblin }
hero: { stats: { atk: 30 } }
remember: { run: { rejoins_at: base:labyrinth_9 } }
steps:
  - right
  - walk: 5 1
  - expect: { prompt: rune_offer }
  - choose pass
  - choose either
  - expect: { level: labyrinth_9 }
