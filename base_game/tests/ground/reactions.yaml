name: Lightning runs through joined water only
map: |
  #########
  #@.~~G.J#
  #########
legend:
  "~": { terrain: shallow_water }
  G: { terrain: shallow_water, actor: goblin_warrior }
  J: { terrain: shallow_water, actor: goblin_warrior }
hero: { equip: [storm_flask] }
cast: { G: { awake: false }, J: { awake: false } }
steps:
  - use storm_flask 3 1
  - expect: { reacted: lightning_runs_through_water, G: { hp: 1 }, J: { hp: 5 }, hero: { hp: 10 } }
---
name: A step tramples grass
map: |
  ####
  #@"#
  ####
legend: { '"': { terrain: tall_grass } }
steps:
  - right
  - expect: { reacted: grass_is_trampled, cell: { at: [2, 1], terrain: trampled_grass } }
---
name: A step treads fungus down
map: |
  ####
  #@f#
  ####
legend: { f: { terrain: tall_fungus } }
steps:
  - right
  - expect: { reacted: fungus_is_trodden, cell: { at: [2, 1], terrain: trodden_fungus } }
---
name: A web holds for a turn, and tears
map: |
  #####
  #@x.#
  #####
legend: { x: { terrain: web } }
steps:
  - right
  - expect: { reacted: webs_tear, cell: { at: [2, 1], terrain: none } }
  - refused: right
  - wait
  - right
  - expect: { hero: { at: [3, 1] } }
---
name: A blast makes moss puff spores
map: |
  ######
  #@..M#
  ######
legend: { M: { terrain: glow_moss } }
hero: { equip: [blast_bomb] }
steps:
  - use blast_bomb 4 1
  - expect: { reacted: moss_puffs, cell: { at: [4, 1], terrain: none, fields: { spores: 78 } } }
---
name: A blast clears a barricade
map: |
  ######
  #@..B#
  ######
legend: { B: { terrain: barricade } }
hero: { equip: [blast_bomb] }
steps:
  - use blast_bomb 3 1
  - expect: { reacted: blasts_break_through, cell: { at: [4, 1], terrain: scree } }
---
name: A blast opens a cracked wall
map: |
  #######
  #@..%.#
  #######
legend: { "%": { terrain: cracked_wall } }
hero: { equip: [blast_bomb] }
steps:
  - use blast_bomb 3 1
  - expect: { reacted: blasts_break_through, cell: { at: [4, 1], terrain: scree } }
---
name: Acid eats a portcullis
map: |
  #######
  #@..P.#
  #######
legend: { P: { terrain: portcullis } }
hero: { equip: [acid_bomb] }
steps:
  - use acid_bomb 3 1
  - expect: { reacted: acid_eats_iron, cell: { at: [4, 1], terrain: scree } }
---
name: Acid eats a locked door
map: |
  #######
  #@..K.#
  #######
legend: { K: { terrain: locked_door } }
hero: { equip: [acid_bomb] }
steps:
  - use acid_bomb 3 1
  - expect: { reacted: acid_eats_iron, cell: { at: [4, 1], terrain: scree } }
---
name: The undead rot in water
map: |
  ####
  #@G#
  ####
legend: { G: { terrain: shallow_water, actor: biting_skull } }
steps:
  - right
  - expect: { reacted: the_drowned_rot, G: dead, cell: { at: [2, 1], fields: { rot_gas: 101 } } }
---
name: The living do not rot in water
map: |
  ####
  #@G#
  ####
legend: { G: { terrain: shallow_water, actor: goblin } }
cast: { G: { hp: 1 } }
steps:
  - right
  - expect: { reacted: none, G: dead, cell: { at: [2, 1], fields: { rot_gas: 0 } } }
---
name: The undead defile the holy ground that they die on
map: |
  ####
  #@G#
  ####
legend: { G: { terrain: holy_ground, actor: biting_skull } }
steps:
  - right
  - expect: { reacted: the_dead_defile, G: dead, cell: { at: [2, 1], terrain: defiled_ground } }
---
name: Holy mist hallows defiled ground
map: |
  ######
  #@..d#
  ######
legend: { d: { terrain: defiled_ground } }
fields: { holy_mist: [[4, 1, 100]] }
steps:
  - wait
  - expect: { reacted: mist_hallows, cell: { at: [4, 1], terrain: holy_ground } }
---
name: Holy mist lifts the murk beside it
map: |
  ######
  #@...#
  ######
fields: { holy_mist: [[3, 1, 100]], murk: [[4, 1, 100]] }
steps:
  - wait
  - expect: { reacted: mist_lifts_murk, cell: { at: [4, 1], fields: { murk: 0 } } }
