name: A run begins in the camp, with no enemy, and the way down is open at once
steps:
  - expect: { level: camp, enemies: 0, actors: { guide: 1 }, props: { guild_chest: 1, way_down: 1, portal: 0 } }
  - up
  - right
  - up
  - up
  - left
  - up
  - up
  - expect: { level: labyrinth_1, prompt: none, enemies: 10 }
---
name: The guide explains the game, and talk takes no turns
map: "#@g#"
legend: { g: guide }
steps:
  - right
  - expect: { prompt: guide, turn: 1 }
  - refused: wait
  - choose fighting
  - expect: { prompt: guide_fighting }
  - choose back
  - choose leave
  - expect: { prompt: none, turn: 1 }
---
name: Bystanders do not talk
map: "#@b#"
legend: { b: camp_bard }
steps:
  - refused: right
  - refused: attack 2 0
---
name: An empty Guild Chest says so
map: "#@c#"
legend: { c: { prop: guild_chest } }
steps:
  - right
  - expect: { prompt: none, said: is empty }
---
name: The guide, the Guild Chest and the way down are a few steps from the start, over bare earth
steps:
  - expect: { hero: { at: [6, 8] }, cell: [{ at: [5, 5], terrain: none }, { at: [7, 5], terrain: none }] }
  - repeat: 2 left
  - up
  - expect: { prompt: guide }
  - choose leave
  - repeat: 4 right
  - expect: { said: is empty }
  - repeat: 5 up
  - left
  - expect: { level: labyrinth_1 }
---
name: The camp's grass does not burn
hero: { equip: [fire_flask] }
steps:
  - use fire_flask 4 10
  - expect: { reacted: none }
  - repeat: 3 wait
  - expect: { hero: { hp: 10 }, cell: { at: [4, 10], terrain: camp_grass, fields: { fire: 0 } } }
---
name: The camp's brook carries no lightning
hero: { equip: [storm_flask] }
steps:
  - walk: 11 9
  - use storm_flask 13 9
  - expect: { reacted: none, hero: { hp: 10 }, cell: { at: [11, 9], terrain: camp_brook } }
