name: An enemy that wakes near a chasm brings a lesson
map: "#@+.gx#"
legend: { g: goblin, x: { terrain: chasm } }
steps: [right, expect: { said: pushed into a chasm }]
---
name: An enemy that wakes near tall grass brings a lesson
map: "#@+.gx#"
legend: { g: goblin, x: { terrain: tall_grass } }
steps: [right, expect: { said: Tall grass and oil burn }]
---
name: An enemy that wakes near oil brings a lesson
map: "#@+.gx#"
legend: { g: goblin, x: { terrain: oil } }
steps: [right, expect: { said: Tall grass and oil burn }]
---
name: An enemy that wakes near water brings a lesson
map: "#@+.gx#"
legend: { g: goblin, x: { terrain: shallow_water } }
steps: [right, expect: { said: Water puts out fire }]
---
name: An enemy that wakes near a keg brings a lesson
map: "#@+.gx#"
legend: { g: goblin, x: { prop: keg } }
steps: [right, expect: { said: Walk into a keg }]
---
name: A lesson that the profile has had makes way for the next
map: "#@+.gwx#"
legend: { g: goblin, w: { terrain: shallow_water }, x: { terrain: chasm } }
remember: { profile: { hints_shown: [lesson_chasm] } }
steps: [right, expect: { said: Water puts out fire }]
---
name: The first elite in sight brings a lesson
map: "#@+.g#"
legend: { g: goblin }
cast: { g: { effects: { elite_barbed: 99 } } }
steps: [right, expect: { said: A glowing outline marks an elite }]
---
name: Catching fire brings a lesson
map: "#@g#"
legend: { g: goblin }
cast: { g: { effects: { elite_blazing: 99 } } }
remember: { profile: { hints_shown: [lesson_elite] } }
steps: [wait, expect: { said: You are alight! }]
---
name: A marked attack on a doorway brings a lesson in the same round
map: "#@+g#"
legend: { g: goblin }
cast: { g: { effects: { elite_hulking: 99 } } }
remember: { profile: { hints_shown: [lesson_elite] } }
steps: [right, expect: { said: A doorway is no shelter }]
---
name: Arriving with a rune set brings a lesson, and the shutter's waits until 10 rounds have passed
map: "#@g#"
legend: { g: goblin }
hero: { stats: { atk: 9 }, gear: [{ id: cleaver, affixes: [rune] }] }
remember: { run: { runes: [base:rune] } }
steps:
  - equip cleaver
  - repeat: 2 right
  - choose atk
  - expect: { said: Your rune works while }
  - repeat: 10 wait
  - wait
  - expect: { said: Shutter your lantern }
---
name: Taking off gear that holds a rune brings a lesson, and other gear does not use it up
map: "#@.#"
hero: { equip: [hide_jerkin, { id: cleaver, affixes: [rune] }] }
remember: { run: { runes: [base:rune] }, profile: { hints_shown: [lesson_rune] } }
steps:
  - unequip hide_jerkin
  - unequip cleaver
  - expect: { said: At the next portal they move }
---
name: Labyrinth 2 teaches the shutter
map: "#@g#"
legend: { g: goblin }
hero: { stats: { atk: 9 } }
steps: [repeat: 2 right, choose atk, expect: { level: labyrinth_2, said: Shutter your lantern }]
---
name: A lesson about the ground that comes too soon after another waits for its next occasion
map: "#@+gw+gx+gx#"
legend: { g: goblin, w: { terrain: shallow_water }, x: { terrain: oil } }
hero: { stats: { atk: 9 } }
steps:
  - right
  - expect: { said: Water puts out fire }
  - repeat: 4 right
  - right
  - expect: { enemies: 1 }
  - repeat: 2 right
  - repeat: 4 wait
  - right
  - expect: { said: Tall grass and oil burn }
