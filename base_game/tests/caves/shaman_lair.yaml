name: Labyrinth 3 keeps the shaman behind a gate, with two totems
level: labyrinth_3
steps:
  - expect: { actors: { goblin_shaman: 1 }, props: { spirit_totem: 2 } }
---
name: While a totem stands the shaman loses at most 3, and each phase takes him to the furthest one
map: |
  #######
  #T@S.T#
  #.....#
  #######
legend: { S: goblin_shaman, T: { prop: spirit_totem } }
hero: { stats: { atk: 11, hp: 30 }, equip: [short_bow] }
steps:
  - right
  - expect: { S: { hp: 7, at: [5, 1] }, props: { spirit_totem: 1, toppled_totem: 1 }, said: leaps to a totem }
  - attack 5 1
  - expect: { S: { hp: 4, phase: inferno }, props: { spirit_totem: 0 }, said: leaps to a totem }
---
name: A totem gives the shaman mana for his next phase
map: "#@S...T#"
legend: { S: goblin_shaman, T: { prop: spirit_totem } }
hero: { stats: { atk: 4 } }
cast: { S: { mana: 0 } }
steps:
  - right
  - expect: { S: { mana: 4 } }
---
name: With his totem pushed over, the shaman takes a whole blow
map: |
  ######
  #T@S.#
  ######
legend: { S: goblin_shaman, T: { prop: spirit_totem } }
hero: { stats: { atk: 11 } }
steps:
  - left
  - expect: { props: { toppled_totem: 1 } }
  - right
  - expect: { S: dead }
---
name: Rocks leave scree, and a stalagmite where the line ends in open floor
map: |
  ##########
  #........#
  #..n@S...#
  #........#
  ##########
legend: { S: goblin_shaman, n: { prop: snare_trap } } # the snare leaves him only the line along the row
steps:
  - wait
  - up
  - expect: { cell: [{ at: [4, 2], terrain: scree }, { at: [2, 2], prop: stalagmite }] }
---
name: Rocks never block a passage
map: |
  ########
  #..@.S.#
  ###.####
  ########
legend: { S: goblin_shaman }
steps:
  - wait
  - down
  - expect: { props: { stalagmite: 0 }, cell: { at: [1, 1], terrain: scree } }
---
name: The war cry breaks the jars, and the inferno lights their oil after three turns' warning
map: |
  ###########
  #@S.....J.#
  ###########
legend: { S: goblin_shaman, J: { prop: oil_jar } }
hero: { stats: { atk: 4, hp: 30 } }
steps:
  - right
  - expect: { props: { oil_jar: 0 }, cell: [{ at: [6, 1], terrain: oil }, { at: [5, 1], terrain: none }] }
  - right
  - expect: { said: starts to smoke, cell: { at: [7, 1], effects: { kindling_oil: 3 } } }
  - repeat: 2 wait
  - expect: { cell: { at: [7, 1], fields: { fire: 0 } } }
  - wait
  - expect: { cell: { at: [7, 1], fields: { fire: 70 } } }
---
name: The hero can break a jar first
map: "#@J..#"
legend: { J: { prop: oil_jar } }
steps:
  - right
  - expect: { props: { oil_jar: 0 }, cell: { at: [4, 0], terrain: oil } }
---
name: Fire burns the shaman until he is ablaze with rage
map: "#@S#"
legend: { S: goblin_shaman }
hero: { stats: { hp: 30 } }
fields: { fire: [[2, 0, 300]] }
steps:
  - repeat: 3 wait
  - expect: { S: { hp: 4, phase: inferno } }
  - repeat: 2 wait
  - expect: { S: { hp: 4 } }
