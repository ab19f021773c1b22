name: After labyrinth 3 the hero picks twice, and may send one item to the Guild Chest
level: labyrinth_3
map: "#@..#"
hero: { items: { cleaver: 2 } }
steps:
  - wait
  - right
  - right
  - choose atk
  - choose def
  - expect: { prompt: guild_offer }
  - refused: choose poultice
  - choose cleaver
  - choose pass
  - choose either
  - expect: { level: labyrinth_4, hero: { items: { cleaver: 1 }, stats: { atk: 2, def: 2 } } }
---
name: After labyrinth 6 the hero picks twice, and may send one item to the Guild Chest
level: labyrinth_6
map: "#@..#"
hero: { items: { cleaver: 2 } }
steps:
  - wait
  - right
  - right
  - choose atk
  - choose def
  - expect: { prompt: guild_offer }
  - refused: choose poultice
  - choose cleaver
  - choose pass
  - choose either
  - expect: { level: labyrinth_7, hero: { items: { cleaver: 1 }, stats: { atk: 2, def: 2 } } }
---
name: After labyrinth 9 the hero picks twice, and may send one item to the Guild Chest
level: labyrinth_9
map: "#@..#"
hero: { items: { cleaver: 2 } }
steps:
  - wait
  - right
  - right
  - choose atk
  - choose def
  - expect: { prompt: guild_offer }
  - refused: choose poultice
  - choose cleaver
  - choose pass
  - choose either
  - expect: { level: labyrinth_10, hero: { items: { cleaver: 1 }, stats: { atk: 2, def: 2 } } }
---
name: The elder god's death saves the world, and a legendary item goes to the Guild Chest
level: labyrinth_10
map: |
  #@E..#
  ##...#
  ##...#
legend: { E: elder_god }
hero: { stats: { atk: 500 } }
steps:
  - right
  - expect: { outcome: won, said: goes to the Guild Chest }
