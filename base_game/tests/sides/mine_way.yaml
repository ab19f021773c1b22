name: The first labyrinth's key goes to whoever slays its bearer
level: labyrinth_1
seed: 1
map: "#@g.#"
legend: { g: goblin }
cast: { g: { hp: 1 } }
steps:
  - right
  - expect: { hero: { items: { mine_key: 1 } } }
---
name: Without the key, the lift stays locked
level: labyrinth_2
map: |
  #########
  #@g.....#
  #.......#
  #.......#
  #########
legend: { g: goblin }
cast: { g: { hp: 1 } }
steps:
  - right
  - expect: { props: { portal: 1, mine_lift_locked: 1, mine_lift: 0 } }
---
name: With the key, the lift opens with the portal and leads to the mine, which spends the key
level: labyrinth_2
map: |
  #########
  #@g.....#
  #.......#
  #.......#
  #########
legend: { g: goblin }
hero: { items: { mine_key: 1 } }
cast: { g: { hp: 1 } }
steps:
  - expect: { props: { mine_lift_locked: 1 } }
  - right
  - expect: { said: side way opens, props: { portal: 1, mine_lift_locked: 0, mine_lift: 1 } }
  - walk: 4 2
  - expect: { prompt: mine_way, shown: Brasswick Mine }
  - choose enter
  - choose atk
  - choose pass
  - expect: { level: mine, hero: { items: { mine_key: 0 } }, actors: { mine_engine: 1 } }
---
name: The mine's portal gives a rune and no pick, and comes out where the lift's labyrinth would have led
level: mine
map: "#@g..#"
legend: { g: goblin }
cast: { g: { hp: 1 } }
remember: { run: { rejoins_at: "base:labyrinth_3" } }
steps:
  - right
  - walk: 4 0
  - expect: { prompt: rune_offer }
  - choose pass
  - choose either
  - expect: { level: labyrinth_3 }
