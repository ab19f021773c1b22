name: Labyrinth 1 has no anvil and no altar
level: labyrinth_1
steps: [expect: { props: { delvers_anvil: 0, tithe_altar: 0 } }]
---
name: Labyrinth 2 has an altar
level: labyrinth_2
steps: [expect: { props: { delvers_anvil: 0, tithe_altar: 1 } }]
---
name: Labyrinth 3 has an anvil
level: labyrinth_3
steps: [expect: { props: { delvers_anvil: 1, tithe_altar: 0 } }]
---
name: Labyrinth 4 has an altar
level: labyrinth_4
steps: [expect: { props: { delvers_anvil: 0, tithe_altar: 1 } }]
---
name: Labyrinth 5 has an anvil
level: labyrinth_5
steps: [expect: { props: { delvers_anvil: 1, tithe_altar: 0 } }]
---
name: Labyrinth 6 has an altar
level: labyrinth_6
steps: [expect: { props: { delvers_anvil: 0, tithe_altar: 1 } }]
---
name: Labyrinth 7 has an anvil
level: labyrinth_7
steps: [expect: { props: { delvers_anvil: 1, tithe_altar: 0 } }]
---
name: Labyrinth 8 has an altar
level: labyrinth_8
steps: [expect: { props: { delvers_anvil: 0, tithe_altar: 1 } }]
---
name: Labyrinth 9 has an anvil
level: labyrinth_9
steps: [expect: { props: { delvers_anvil: 1, tithe_altar: 0 } }]
