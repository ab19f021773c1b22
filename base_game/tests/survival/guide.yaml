name: The guide explains each of the four systems
map: "#@g#"
legend: { g: guide }
steps:
  - right
  - choose survival
  - choose stalker
  - expect: { prompt: guide_stalker }
  - choose back
  - choose survival
  - choose food
  - expect: { prompt: guide_food }
  - choose back
  - choose survival
  - choose lantern
  - expect: { prompt: guide_lantern }
  - choose back
  - choose survival
  - choose legacy
  - expect: { prompt: guide_legacy }
  - choose back
  - choose survival
  - choose back
  - choose leave
  - expect: { prompt: none, turn: 1 }
---
name: Hunger and starving each have a hint
map: "#@.#"
remember: { run: { hunger: 559 } }
steps:
  - wait
  - expect: { said: You are hungry. Eat a Ration }
  - repeat: 139 wait
  - wait
  - expect: { said: Starving costs you ATK and MAG }
---
name: Low oil and the dark each have a hint
map: "#@.#"
remember: { run: { oil_burnt: 399 } }
steps:
  - wait
  - expect: { said: Your light shrinks as the oil runs low. }
  - repeat: 99 wait
  - wait
  - expect: { said: "In the dark, enemies strike harder" }
---
name: Dread and the Stalker each have a hint
map: "#@......#"
remember: { run: { oil_burnt: 499, dread: 38 } }
steps:
  - wait
  - expect: { said: Dread rises while you linger }
  - repeat: 33 wait
  - expect: { said: Nothing can hurt the Stalker }
---
name: The first meat and the first firewood each have a hint
map: "#@d..#"
legend: { d: feral_delver }
hero: { stats: { atk: 9 } }
remember: { run: { forage_luck: { base:monster_meat: 100, base:firewood: 100 } } }
steps:
  - repeat: 2 right
  - expect: { said: how much you eat will decide }
  - expect: { said: With Firewood you can make camp }
---
name: A hint that the profile has seen silences neither the warning nor another hint
map: "#@.#"
remember: { run: { hunger: 559, oil_burnt: 399 }, profile: { hints_shown: [hunger] } }
steps: [wait, expect: { said: Your stomach growls. }, expect: { said: Your light shrinks }]
