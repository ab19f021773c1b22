# The level is empty, so its portal opens after one round, next to the hero.
name: Without firewood there is no camp
level: labyrinth_1
map: "#@.#"
hero: { hp: 1, items: { ration: 1 } }
steps:
  - wait
  - right
  - choose atk
  - choose pass
  - choose either
  - expect: { prompt: none, level: labyrinth_2 }
---
name: Pressing on costs nothing
level: labyrinth_1
map: "#@.#"
hero: { hp: 1, items: { firewood: 2 } }
steps:
  - wait
  - right
  - choose atk
  - choose pass
  - expect: { prompt: make_camp, level: labyrinth_1 }
  - choose press_on
  - choose either
  - expect: { prompt: none, level: labyrinth_2, hero: { hp: 1, items: { firewood: 2 } } }
---
name: Sleep burns two firewood for half the health, rounded up, and all the mana
level: labyrinth_1
map: "#@.#"
hero: { hp: 1, mana: 0, stats: { hp: 15 }, items: { firewood: 5 } }
steps:
  - wait
  - right
  - choose atk
  - choose pass
  - choose sleep
  - expect: { prompt: make_camp, hero: { hp: 9, mana: 10, items: { firewood: 3 } } }
  - choose sleep
  - expect: { hero: { hp: 15, items: { firewood: 1 } } }
---
name: One firewood alone buys nothing
level: labyrinth_1
map: "#@.#"
hero: { hp: 1, items: { firewood: 1 } }
remember: { run: { hunger: 600 } }
steps:
  - wait
  - right
  - choose atk
  - choose pass
  - refused: choose sleep
  - refused: choose stew
  - refused: choose render
  - choose press_on
---
name: Sleep is offered for mana alone, and not to the rested
level: labyrinth_1
map: "#@.#"
hero: { mana: 9, items: { firewood: 4 } }
steps:
  - wait
  - right
  - choose atk
  - choose pass
  - choose sleep
  - refused: choose sleep
---
name: A stew fills the stomach and heals a quarter, rounded up
level: labyrinth_1
map: "#@.#"
hero: { hp: 1, items: { firewood: 1, ration: 2 } }
remember: { run: { hunger: 700 } }
steps:
  - wait
  - right
  - choose atk
  - choose pass
  - choose stew
  - expect: { meters: { food: 100 }, hero: { hp: 4, items: { firewood: 0, ration: 1 }, effects: { starving: 0 } } }
  - refused: choose stew
---
name: An unhurt hero is offered one stew at 60% food
level: labyrinth_1
map: "#@.#"
hero: { items: { firewood: 2, ration: 2 } }
remember: { run: { hunger: 280 } }
steps:
  - wait
  - right
  - choose atk
  - choose pass
  - expect: { meters: { food: 60 } }
  - choose stew
  - refused: choose stew
---
name: An unhurt hero is offered no stew at 61% food
level: labyrinth_1
map: "#@.#"
hero: { items: { firewood: 2, ration: 2 } }
remember: { run: { hunger: 273 } }
steps:
  - wait
  - right
  - choose atk
  - choose pass
  - expect: { meters: { food: 61 } }
  - refused: choose stew
---
name: Rendering turns meat into oil, and feeds nobody
level: labyrinth_1
map: "#@.#"
hero: { hp: 5, items: { firewood: 2, monster_meat: 1 } }
remember: { run: { hunger: 350 } }
steps:
  - wait
  - right
  - choose atk
  - choose pass
  - choose render
  - expect: { meters: { food: 50 }, hero: { hp: 5, items: { firewood: 1, monster_meat: 0, lamp_oil: 1 } } }
  - refused: choose render
---
name: Nothing is rendered when no more oil fits
level: labyrinth_1
map: "#@.#"
hero: { items: { firewood: 1, monster_meat: 1, lamp_oil: 5 } }
steps:
  - wait
  - right
  - choose atk
  - choose pass
  - refused: choose render
