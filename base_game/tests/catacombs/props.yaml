name: Blades spare whoever stays on the plate, and cut the pursuer
map: |
  ######
  #@x.k#
  ######
legend: { x: { prop: blade_plate }, k: biting_skull }
hero: { stats: { hp: 30, atk: 1, def: 20 } }
cast: { k: { stats: { hp: 2, atk: 4 } } }
steps:
  - right
  - expect: { cell: { at: [3, 1], effects: { sweeping_blades: 1 } } }
  - wait
  - expect: { k: dead, hero: { hp: 29 } }
---
name: Blades cut a hero who walks on
map: |
  ######
  #@x..#
  ######
legend: { x: { prop: blade_plate } }
hero: { stats: { hp: 30, atk: 1, def: 20 } }
steps:
  - right
  - right
  - expect: { hero: { hp: 25 } }
---
name: A curse glyph takes 2 ATK
map: |
  ######
  #@c.z#
  ######
legend: { c: { prop: curse_glyph }, z: zombie }
hero: { stats: { hp: 30, atk: 4, def: 20 } }
cast: { z: { stats: { hp: 9, atk: 5, def: 0 } } }
steps:
  - right
  - expect: { hero: { effects: { grave_curse: 10 } }, props: { curse_glyph: 0 } }
  - right
  - expect: { z: { hp: 6 } }
---
name: A loose slab lets out a skull
map: |
  ######
  #@l..#
  ######
legend: { l: { prop: loose_slab } }
hero: { stats: { hp: 30, atk: 1, def: 20 } }
steps:
  - right
  - expect: { actors: { biting_skull: 1 }, props: { loose_slab: 0 } }
---
name: Grave mud holds the hero for one turn
map: |
  #####
  #@m.#
  #####
legend: { m: { prop: grave_mud } }
steps:
  - right
  - refused: right
  - wait
  - right
  - expect: { hero: { at: [3, 1] }, props: { grave_mud: 1 } }
---
name: Grave mud holds enemies too
map: |
  #######
  #@..ms#
  #######
legend: { m: { prop: grave_mud }, s: skeleton }
cast: { s: { stats: { hp: 7, atk: 4, def: 0 } } }
steps:
  - wait
  - wait
  - expect: { s: { at: [4, 1] } }
  - wait
  - expect: { s: { at: [3, 1] } }
---
name: The hero's step scatters a bone pile
map: |
  ####
  #@b#
  ####
legend: { b: { prop: bone_pile } }
steps:
  - right
  - expect: { props: { bone_pile: 0 } }
---
name: A reliquary opens once
map: |
  ####
  #@C#
  ####
legend: { C: { prop: reliquary } }
steps:
  - right
  - expect: { props: { open_reliquary: 1 } }
  - refused: right
---
name: Robbing a sarcophagus wakes its knight
map: |
  ####
  #@S#
  #..#
  ####
legend: { S: { prop: sarcophagus } }
hero: { stats: { hp: 30, atk: 1, def: 20 } }
steps:
  - right
  - expect: { props: { open_sarcophagus: 1 }, actors: { tomb_knight: 1 } }
---
name: A blessed font heals 6, once
map: |
  ####
  #@F#
  ####
legend: { F: { prop: blessed_font } }
hero: { hp: 2 }
steps:
  - right
  - expect: { hero: { hp: 8 }, props: { dry_font: 1 } }
---
name: A font keeps its water for a hero who is whole
map: |
  ####
  #@F#
  ####
legend: { F: { prop: blessed_font } }
steps:
  - right
  - expect: { props: { blessed_font: 1 } }
