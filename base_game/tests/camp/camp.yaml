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
