name: The portal of the fourth labyrinth leads to the hive
level: base:labyrinth_4
map: "#@O#"
legend: { O: { prop: base:portal } }
steps:
  - right
  - choose atk
  - choose pass # no rune
  - choose either
  - expect: { level: hive, enemies: 11 }
