name: Elites are big game, and an ordinary enemy is none
map: |
  #####
  ##a##
  #g@b#
  ##c##
  #####
legend: { g: goblin, a: goblin, b: goblin, c: goblin }
hero: { stats: { atk: 50, hp: 99 } }
cast: { a: &elite { effects: { elite_swift: 99 } }, b: *elite, c: *elite }
steps:
  - left
  - expect: { deeds: { big_game: 0 } }
  - up
  - right
  - expect: { deeds: { big_game: 2 } }
  - down
  - expect: { deeds: { big_game: 3 } }
---
name: The fifth kill with a shuttered lantern is a night shift, and a kill in the light does not count
map: "#l@ggggg#"
legend: { g: goblin, l: goblin }
hero: { stats: { atk: 50, hp: 99 } }
steps:
  - left
  - signal shutter
  - repeat: 4 right
  - expect: { enemies: 1, deeds: { night_shift: 0 } }
  - right
  - expect: { enemies: 0, deeds: { night_shift: earned } }
---
name: The tenth kill by an ally is management, and the hero's own does not count
map: "#a@Gb#"
legend: { a: goblin, b: goblin, G: herded_goose }
remember: { run: { allies_kills: 9 } }
hero: { stats: { atk: 9 } }
cast: { b: { stats: { hp: 2 } }, G: { stats: { atk: 1 }, effects: { dazed: 1 } } }
steps:
  - left
  - expect: { a: dead, b: alive, deeds: { management: 0 } }
  - repeat: 2 wait
  - expect: { b: dead, deeds: { management: earned, honk: 0 } }
---
name: The goose finishes off a boss
map: |
  #@.GB.#
  ###...#
legend: { B: goblin_shaman, G: herded_goose }
hero: { stats: { hp: 99 } }
cast: { B: { hp: 1, effects: { dazed: 9 } } }
steps:
  - repeat: 2 wait
  - expect: { B: dead, deeds: { honk: earned } }
---
name: A boss that falls before any poultice is used walks it off
map: "#@B#"
legend: { B: goblin_shaman }
hero: { mana: 1, stats: { atk: 500, hp: 99 } }
cast: { B: { hp: 1, effects: { unawares: 9 } } }
steps:
  - use ether
  - right
  - expect: { B: dead, deeds: { walk_it_off: earned } }
---
name: One poultice spoils that
map: "#@B#"
legend: { B: goblin_shaman }
hero: { hp: 50, stats: { atk: 500, hp: 99 } }
cast: { B: { hp: 1, effects: { unawares: 9 } } }
steps:
  - use poultice
  - right
  - expect: { B: dead, deeds: { walk_it_off: 0 } }
