name: The skillet parries every third blow
map: "#@g#"
legend: { g: base:goblin }
hero: { equip: [skillet] }
steps:
  - repeat: 3 wait
  - expect: { hero: { hp: 8 } }
---
name: The heron bill reaches three cells, and bites deeper into the unhurt
map: "#@..z#"
legend: { z: base:bloated_zombie }
hero: { equip: [heron_bill] }
steps:
  - attack 4 0
  - expect: { z: { hp: 2 } }
---
name: The beetle shell blunts an arrow
map: "#@..a#"
legend: { a: base:skeleton_archer }
cast: { a: { stats: { atk: 5 } } }
hero: { equip: [beetle_shell] }
steps:
  - wait
  - expect: { hero: { hp: 8 } }
---
name: The miser's penny turns gold into might, up to a limit
map: "#@z#"
legend: { z: base:bloated_zombie }
cast: { z: { stats: { hp: 12, atk: 4 } } }
hero: { equip: [misers_penny], items: { gold: 500 } }
steps:
  - right
  - expect: { z: { hp: 8 } }
  - drop gold
  - right
  - expect: { z: { hp: 6 } }
---
name: Caltrops hurt whoever crosses them
map: "#@...g#"
legend: { g: base:goblin }
hero: { equip: [caltrops] }
steps:
  - use caltrops 3 0
  - repeat: 2 wait
  - expect: { g: dead, hero: { hp: 10, items: { caltrops: 0 } } }
---
name: After a newt pepper, a kill scorches the next in line
map: "#@gw#"
legend: { g: base:goblin, w: base:goblin_warrior }
hero: { equip: [newt_pepper], stats: { atk: 2 } }
steps:
  - use newt_pepper
  - right
  - expect: { g: dead, w: { hp: 2 } }
---
name: The snow globe is kept until a foe is near, then freezes it
map: "#@...g#"
legend: { g: base:goblin }
hero: { equip: [snow_globe] }
steps:
  - refused: use snow_globe
  - wait
  - use snow_globe
  - wait
  - expect: { g: { at: [4, 0] }, hero: { items: { snow_globe: 0 } } }
---
name: The echo conch strikes twice for one price
map: "#@...z#"
legend: { z: base:bloated_zombie }
hero: { equip: [echo_conch] }
steps:
  - use echo_conch 5 0
  - expect: { z: { hp: 9 }, hero: { mana: 6 } }
  - refused: use echo_conch 4 0
  - expect: { said: Wait for the echo }
  - wait
  - expect: { z: { hp: 6 }, hero: { mana: 6 } }
