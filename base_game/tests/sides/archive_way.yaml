name: The bearer of the Reader's Key gives it up when it dies
level: labyrinth_4
map: "#@gh#"
legend: { g: goblin, h: goblin }
hero: { stats: { atk: 9 } }
cast: { g: { stats: { hp: 3 }, remember: { side_key: "base:archive_key" } } }
steps:
  - right
  - expect: { g: dead, hero: { items: { archive_key: 1 } } }
---
name: The Sunken Crypts have the locked way into the archive
level: labyrinth_5
steps:
  - expect: { props: { archive_locked_way: 1, archive_open_way: 0 } }
---
name: Without the key, the way into the archive stays locked
level: labyrinth_5
map: |
  #######
  #w@...#
  #.....#
  #######
legend: { w: { prop: archive_locked_way } }
steps:
  - wait
  - expect: { props: { portal: 1, archive_open_way: 0 } }
  - left
  - expect: { said: locked, prompt: none }
---
name: The key opens the way with the portal, and is spent on arrival in the archive
level: labyrinth_5
map: |
  #######
  #w@g..#
  #.....#
  #######
legend: { w: { prop: archive_locked_way }, g: goblin }
hero: { stats: { atk: 9 }, items: { archive_key: 1 } }
cast: { g: { stats: { hp: 3 } } }
steps:
  - expect: { props: { archive_open_way: 0 } }
  - right
  - expect: { props: { portal: 1 }, cell: { at: [1, 1], prop: archive_open_way } }
  - left
  - expect: { prompt: archive_way, shown: The Hushed Archive }
  - choose enter
  - choose atk
  - choose pass
  - expect: { level: archive, enemies: 15, actors: { archive_owl: 1 }, hero: { items: { archive_key: 0 } } }
---
name: The archive's portal gives a rune but no pick, and leads to where the descent left off
level: archive
map: "#@..#"
remember: { run: { rejoins_at: "base:labyrinth_6" } }
steps:
  - wait
  - walk: 3 0
  - expect: { prompt: rune_offer }
  - choose pass
  - choose either
  - expect: { level: labyrinth_6 }
