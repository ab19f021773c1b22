name: The portal of the third labyrinth leads to the cistern
level: base:labyrinth_3
map: "#@O#"
legend: { O: { prop: base:portal } }
steps:
  - right
  - choose atk
  - choose atk
  - choose keep
  - choose pass # no rune
  - choose either
  - expect: { level: cistern, actors: { old_pincer: 1 } }
