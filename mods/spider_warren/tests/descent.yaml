name: The portal of the second labyrinth leads to the warren
level: base:labyrinth_2 # its rules, on this map
map: |
  ####
  #@O#
  ####
legend: { O: { prop: base:portal } }
steps:
  - right
  - choose atk
  - choose pass # no rune
  - choose either
  - expect: { level: warren, actors: { queen: 1 } }
