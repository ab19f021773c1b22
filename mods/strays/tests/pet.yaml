# The start of a scenario is an arrival too, so a dog on the map has grown once: it has 11 health.
name: The dog fights, and is fought
map: "#@d.g#"
legend: { d: stray_dog, g: base:goblin }
steps:
  - repeat: 4 wait
  - expect: { g: dead, d: { hp: 8 }, hero: { hp: 10 } }
---
name: The dog heals between fights
map: "#@d#"
legend: { d: stray_dog }
cast: { d: { hp: 2 } }
steps:
  - repeat: 10 wait
  - expect: { d: { hp: 4 } }
---
name: The hero swaps places with the dog
map: "#@d.#"
legend: { d: stray_dog }
steps:
  - right
  - expect: { hero: { at: [2, 0] }, d: { at: [1, 0], hp: 11 } }
---
name: The dog follows through a portal, heals and grows
map: "#d@P#"
legend: { d: stray_dog, P: { prop: base:portal } }
cast: { d: { hp: 2 } }
steps:
  - right
  - choose hp
  - expect: { level: base:labyrinth_2, actors: { stray_dog: 1 }, d: { hp: 14 }, said: a little bigger }
---
name: Every second level makes the dog stronger
map: "#d@P#"
legend: { d: stray_dog, P: { prop: base:portal } }
steps:
  - expect: { d: { stats: { atk: 1, def: 1, res: 1 } } }
  - right
  - choose hp
  - expect: { d: { stats: { atk: 2, def: 2, res: 2 } } }
---
name: The hero meets one dog, in the first labyrinth
steps:
  - expect: { level: base:camp, actors: { stray_dog: 0 } }
  - walk: 6 3
  - expect: { level: base:labyrinth_1, actors: { stray_dog: 1 }, said: the Stray trots up }
---
name: A labyrinth that extends the first has no dog of its own
level: base:labyrinth_2
steps:
  - expect: { actors: { stray_dog: 0 } }
---
name: There is no second dog in a run
remember: { run: { met: true } }
steps:
  - walk: 6 3
  - expect: { level: base:labyrinth_1, actors: { stray_dog: 0 } }
