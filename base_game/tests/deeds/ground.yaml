name: Each enemy that dies in flames counts as home cooking
map: |
  #######
  #@.g..#
  #..ggg#
  #...g.#
  #######
legend: { g: goblin }
cast: { g: { stats: { hp: 1 }, effects: { unawares: 9 } } }
fields: { fire: [[3, 1, 100], [3, 2, 100], [4, 2, 100], [5, 2, 100], [4, 3, 100]] }
steps:
  - wait
  - expect: { enemies: 0, deeds: { home_cooking: 5, pass_it_on: earned } }
---
name: An enemy that dies alight counts, and one that dies cold does not
map: "#a@b#"
legend: { a: goblin, b: goblin }
hero: { stats: { atk: 9 } }
cast: { a: { hp: 1 }, b: { stats: { hp: 5 }, effects: { alight: 3 } } }
steps:
  - left
  - expect: { a: dead, deeds: { home_cooking: 0 } }
  - right
  - expect: { b: dead, deeds: { home_cooking: 1 } }
---
name: Three deaths in flames within five turns pass it on
map: "#@.a.b.c#"
legend: { a: goblin, b: goblin, c: goblin }
cast:
  a: { stats: { hp: 1 }, effects: &burning { alight: 9, dazed: 9 } }
  b: { stats: { hp: 3 }, effects: *burning }
  c: { stats: { hp: 5 }, effects: *burning }
steps:
  - repeat: 4 wait
  - expect: { deeds: { pass_it_on: 0 } }
  - wait
  - expect: { enemies: 0, deeds: { pass_it_on: earned } }
---
name: Three deaths in flames over six turns do not
map: "#@.a.b.c#"
legend: { a: goblin, b: goblin, c: goblin }
cast:
  a: { stats: { hp: 1 }, effects: &burning { alight: 9, dazed: 9 } }
  b: { stats: { hp: 3 }, effects: *burning }
  c: { stats: { hp: 6 }, effects: *burning }
steps:
  - repeat: 6 wait
  - expect: { enemies: 0, deeds: { home_cooking: 3, pass_it_on: 0 } }
---
name: A hero who dies in flames is well done
map: "#@.#"
hero: { hp: 1 }
fields: { fire: [[1, 0, 100]] }
steps:
  - wait
  - expect: { outcome: lost, deeds: { well_done: earned, home_cooking: 0 } }
---
name: An enemy that is bashed into a chasm goes first
map: "#@g:#"
legend: { g: goblin, ":": { terrain: chasm } }
hero: { equip: [warden_shield] }
cast: { g: { stats: { hp: 20 } } }
steps:
  - invoke warden_bash 2 0
  - expect: { g: dead, deeds: { after_you: earned } }
---
name: A flier that is slain over a chasm was not dropped into it
map: "#@w.#"
legend: { w: { actor: crypt_wraith, terrain: chasm } }
hero: { stats: { atk: 500 } }
cast: { w: { hp: 1 } }
steps:
  - right
  - expect: { enemies: 0, deeds: { after_you: 0 } }
---
name: Lightning that kills three enemies in a pool is bath time
map: "#@.ggg#"
legend: { g: { actor: goblin, terrain: shallow_water } }
hero: { equip: [storm_flask] }
cast: { g: { stats: { hp: 1 } } }
steps:
  - use storm_flask 3 0
  - expect: { enemies: 0, deeds: { bath_time: earned } }
---
name: Two enemies in the pool are too few, however often they are shocked
map: "#@.ggd#"
legend: { g: { actor: goblin, terrain: shallow_water }, d: goblin }
hero: { items: { storm_flask: 2 }, equip: [storm_flask] }
cast: { g: { stats: { hp: 50 }, effects: { dazed: 9 } } }
steps:
  - repeat: 2 use storm_flask 3 0
  - expect: { reacted: lightning_runs_through_water, deeds: { bath_time: 0 } }
---
name: Thin ice that is melted under an enemy breaks the ice
map: "#@..g.#"
legend: { g: { actor: goblin, terrain: thin_ice } }
hero: { equip: [fire_flask] }
cast: { g: { stats: { hp: 20 } } }
steps:
  - use fire_flask 4 0
  - expect: { cell: { at: [4, 0], terrain: deep_water }, deeds: { icebreaker: earned } }
---
name: Thin ice that is melted beside an enemy does not
map: "#@..-g#"
legend: { g: goblin, "-": { terrain: thin_ice } }
hero: { equip: [fire_flask] }
cast: { g: { stats: { hp: 20 } } }
steps:
  - use fire_flask 4 0
  - expect: { cell: { at: [4, 0], terrain: deep_water }, deeds: { icebreaker: 0 } }
