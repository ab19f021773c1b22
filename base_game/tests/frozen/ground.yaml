name: Rime takes 2 from the blows of whoever stands on it
map: |
  #####
  #@~c#
  #####
legend: { "~": { prop: rime }, c: glacier_hulk }
cast: { c: { stats: { hp: 20, atk: 10, def: 5, res: 0 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - wait
  - wait
  - expect: { c: { at: [2, 1], effects: { rime_numbed: 1 } } }
  - wait
  - expect: { hero: { hp: 17 } }
---
name: The numbness ends one step after the rime
map: |
  ######
  #@~..#
  ######
legend: { "~": { prop: rime } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - right
  - expect: { hero: { effects: { rime_numbed: 1 } } }
  - right
  - expect: { hero: { effects: { rime_numbed: 0 } } }
---
name: A snowdrift takes 1 from a blow
map: |
  #######
  #@*..a#
  #######
legend: { "*": { prop: snowdrift }, a: goblin_warrior }
cast: { a: { stats: { atk: 8 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - right
  - wait
  - wait
  - expect: { hero: { hp: 18 } }
---
name: A frost rune hurts and takes a turn, and the next one only hurts
map: |
  ######
  #@rr.#
  ######
legend: { r: { prop: frost_rune } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - right
  - expect: { hero: { hp: 18 } }
  - refused: right
  - wait
  - right
  - expect: { hero: { hp: 16, effects: { frostbound: 0 } } }
  - right
---
name: Nothing is marked under a frozen hero
map: |
  #######
  #@r..e#
  ##.####
  #######
legend: { r: { prop: frost_rune }, e: cold_eye }
cast: { e: { stats: { hp: 12, atk: 7, def: 1, mag: 4, res: 4 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - right
  - expect: { cell: [{ at: [2, 1], effects: { cold_gaze: 0 } }] }
---
name: Icicles fall on a hero who lingers
map: |
  #####
  #@t.#
  #####
legend: { t: { prop: icicle_trap } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - right
  - expect: { hero: { hp: 20 }, props: { icicle_trap: 0 } }
  - wait
  - expect: { hero: { hp: 12 } }
---
name: Icicles fall on whatever follows
map: |
  ######
  #c@t.#
  ######
legend: { t: { prop: icicle_trap }, c: goblin }
cast: { c: { stats: { hp: 5 } } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - right
  - right
  - expect: { hero: { hp: 20 }, c: dead }
---
name: A shadow rift flings the hero 6 steps and dims the lantern
map: |
  ###########
  #@o.......#
  ###########
legend: { o: { prop: shadow_rift } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - right
  - expect: { hero: { at: [8, 1], effects: { shadow_gloom: 3 } }, props: { shadow_rift: 0 } }
---
name: A coffer and an icebound pack each open once
map: |
  #####
  #C@P#
  #####
legend: { C: { prop: frozen_coffer }, P: { prop: icebound_pack } }
hero: { hp: 20, stats: { hp: 20, atk: 9, def: 5, res: 3 } }
steps:
  - left
  - right
  - expect: { props: { open_frozen_coffer: 1, broken_ice: 1, frozen_coffer: 0, icebound_pack: 0 } }
