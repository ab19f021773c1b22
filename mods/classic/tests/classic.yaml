name: However long the hero waits, there is no hunger, no dark and no Stalker
map: "#@......#"
steps:
  - repeat: 240 wait
  - expect: { actors: { stalker: 0 } }
  - repeat: 560 wait
  - expect: { actors: { stalker: 0 }, hero: { hp: 10, effects: { starving: 0, unlit: 0 } } }
  - expect: { cell: [{ at: [6, 0], visible: true }, { at: [7, 0], visible: false }] }
---
name: A run that had no oil or food left has its light back, and enemies are no fiercer
map: "#g@......#"
legend: { g: base:goblin }
remember: { run: { base:oil_burnt: 500, base:hunger: 700, base:dread: 100 } }
steps:
  - repeat: 5 wait
  - expect: { hero: { hp: 5, effects: { starving: 0, unlit: 0 } }, actors: { stalker: 0 }, cell: { at: [7, 0], visible: true } }
---
name: The fallen do not return
level: base:labyrinth_1
map: "#@....#"
remember: { profile: { base:fallen: [{ number: 1, name: Wren I, level: base:labyrinth_1, gear: [base:cleaver] }] } }
steps: [expect: { enemies: 0, props: { delver_remains: 0, gnawed_remains: 0 } }]
---
name: Enemies leave no supplies
map: "#@g..#"
legend: { g: base:goblin }
hero: { stats: { atk: 9 } }
remember:
  run: { base:forage_luck: { base:ration: 100, base:monster_meat: 100, base:firewood: 100, base:lamp_oil: 100, base:warding_salt: 100 } }
steps:
  - right
  - expect: { g: dead, cell: { at: [2, 0], items: { ration: 0, monster_meat: 0, firewood: 0, lamp_oil: 0, warding_salt: 0 } } }
---
name: The merchant sells no supplies
map: "#@m#"
legend: { m: base:merchant }
hero: { items: { gold: 100 } }
steps: [right, refused: choose base:ration, refused: choose base:lamp_oil, refused: choose base:warding_salt, choose base:ether]
---
name: There is no camp between labyrinths
level: base:labyrinth_1
map: "#@.#"
hero: { hp: 1, items: { firewood: 2 } }
steps: [wait, right, choose atk, expect: { level: labyrinth_2, prompt: none }]
---
name: There is one ending
level: base:labyrinth_10
map: |
  #@G..#
  ##...#
  ##...#
legend: { G: base:elder_god }
hero: { stats: { atk: 999 } }
remember: { run: { base:monsters_eaten: 10 } }
steps: [right, expect: { outcome: won, ending: victory }]
---
name: The guide does not offer to talk of them
map: "#@g#"
legend: { g: base:guide }
steps: [right, refused: choose survival, choose death, expect: { prompt: guide_death }]
