name: Grass beside a fire burns to ash
map: |
  ######
  #@.."#
  ######
legend: { '"': { terrain: tall_grass } }
fields: { fire: [[3, 1, 100]] }
steps:
  - wait
  - expect: { reacted: things_burn, cell: { at: [4, 1], terrain: ash, fields: { fire: 65 } } }
---
name: A blast sets grass alight
map: |
  ######
  #@.."#
  ######
legend: { '"': { terrain: tall_grass } }
hero: { equip: [blast_bomb] }
steps:
  - use blast_bomb 4 1
  - expect: { reacted: [sparks_ignite, things_burn], cell: { at: [4, 1], terrain: ash, fields: { fire: 135 } } }
---
name: Oil flares four cells in a round
map: |
  ##########
  #@..ooooo#
  ##########
legend: { o: { terrain: oil } }
fields: { fire: [[3, 1, 100]] }
steps:
  - wait
  - expect:
      reacted: oil_flares
      cell:
        - { at: [4, 1], terrain: ash }
        - { at: [7, 1], terrain: ash, fields: { fire: 100 } }
        - { at: [8, 1], terrain: oil }
---
name: A rope bridge catches fire, and bears weight for now
map: |
  ######
  #@..=#
  ######
legend: { "=": { terrain: rope_bridge } }
fields: { fire: [[3, 1, 100]] }
steps:
  - wait
  - expect: { reacted: bridges_catch, cell: { at: [4, 1], terrain: burning_bridge, fields: { fire: 65 } } }
---
name: A burning bridge falls when its flames die down
map: |
  ######
  #@..b#
  ######
legend: { b: { terrain: burning_bridge } }
fields: { fire: [[4, 1, 65]] }
steps:
  - wait
  - expect: { reacted: none, cell: { at: [4, 1], terrain: burning_bridge } }
  - wait
  - expect: { reacted: bridges_fall, cell: { at: [4, 1], terrain: chasm, fields: { fire: 0 } } }
---
name: Fire on water goes out in steam
map: |
  ######
  #@..~#
  ######
legend: { "~": { terrain: shallow_water } }
fields: { fire: [[4, 1, 100]] }
steps:
  - wait
  - expect: { reacted: water_boils, cell: { at: [4, 1], terrain: shallow_water, fields: { fire: 0, steam: 64 } } }
---
name: A flame boils water without a fire
map: |
  #######
  #@...~#
  #######
legend: { "~": { terrain: shallow_water } }
hero: { equip: [pyre_orb] }
steps:
  - use pyre_orb 5 1
  - expect:
      reacted: flame_boils_water
      cell: { at: [5, 1], terrain: shallow_water, fields: { fire: 0, steam: 47 } }
---
name: Fire bakes mud into floor
map: |
  ######
  #@..m#
  ######
legend: { m: { terrain: grave_mud } }
fields: { fire: [[4, 1, 100]] }
steps:
  - wait
  - expect: { reacted: mud_bakes, cell: { at: [4, 1], terrain: none } }
---
name: Fire clears poison gas, spores and murk
map: |
  ########
  #@.....#
  ########
fields: { fire: [[5, 1, 100]], poison_gas: [[4, 1, 100]], spores: [[5, 1, 100]], murk: [[6, 1, 100]] }
steps:
  - wait
  - expect:
      reacted: fire_clears_the_air
      cell:
        - { at: [4, 1], fields: { poison_gas: 0 } }
        - { at: [5, 1], fields: { spores: 0 } }
        - { at: [6, 1], fields: { murk: 0 } }
---
name: Fire lights the keg beside it, which warns first
map: |
  #######
  #@...O#
  #######
legend: { O: { prop: keg } }
fields: { fire: [[4, 1, 100]] }
steps:
  - wait
  - expect:
      reacted: kegs_catch
      said: A fuse hisses
      cell: [{ at: [5, 1], prop: lit_keg }, { at: [4, 1], effects: { fuse: 2 } }]
---
name: A hero who lights a keg has time to walk away
map: |
  ######
  #..@O#
  ######
legend: { O: { prop: keg } }
steps:
  - right
  - expect: { reacted: kegs_are_struck, cell: { at: [4, 1], prop: lit_keg } }
  - left
  - wait
  - expect: { hero: { hp: 10 }, props: { lit_keg: 0 } }
---
name: A lit keg bursts for 6, and leaves fire
map: |
  #####
  #@O.#
  #####
legend: { O: { prop: keg } }
steps:
  - right
  - wait
  - expect: { hero: { hp: 10 } }
  - wait
  - expect:
      reacted: kegs_burst
      hero: { hp: 4 }
      cell: [{ at: [2, 1], prop: none }, { at: [3, 1], fields: { fire: 70 } }]
---
name: Fire sets off a whole cloud of rot gas
map: |
  #######
  #@...w#
  #######
legend: { w: goblin_warrior }
fields: { fire: [[3, 1, 100]], rot_gas: [[4, 1, 50], [5, 1, 50]] }
cast: { w: { awake: false } }
steps:
  - wait
  - expect: { reacted: rot_gas_explodes, w: { hp: 1 }, hero: { hp: 10 }, cell: { at: [5, 1], fields: { rot_gas: 0 } } }
---
name: Lightning sets off rot gas, for 4 and then 2 from its fire
map: |
  #######
  #@...w#
  #######
legend: { w: goblin_warrior }
fields: { rot_gas: [[4, 1, 50], [5, 1, 50]] }
hero: { equip: [storm_flask] }
cast: { w: { hp: 9, stats: { hp: 9 }, awake: false } }
steps:
  - use storm_flask 4 1
  - expect: { reacted: rot_gas_is_struck, w: { hp: 3 }, cell: { at: [4, 1], fields: { rot_gas: 0 } } }
---
name: A keg lights grass, which burns a rope bridge, which drops a goblin into the chasm
map: |
  ###########
  #..@O"""=G#
  ###########
legend:
  O: { prop: keg }
  '"': { terrain: tall_grass }
  "=": { terrain: rope_bridge }
  G: { terrain: rope_bridge, actor: goblin }
cast: { G: { hp: 20, stats: { hp: 20 }, effects: { snared: 30 } } }
steps:
  - right
  - expect: { reacted: kegs_are_struck }
  - left
  - left
  - expect: { reacted: [kegs_burst, sparks_ignite], hero: { hp: 10 } }
  - wait
  - expect: { reacted: things_burn, cell: { at: [6, 1], terrain: ash } }
  - wait
  - wait
  - expect: { reacted: bridges_catch, cell: { at: [8, 1], terrain: burning_bridge } }
  - wait
  - expect: { G: alive, cell: { at: [9, 1], terrain: burning_bridge } }
  - wait
  - expect: { G: { hp: 18 } }
  - wait
  - expect: { reacted: bridges_fall, G: dead, cell: { at: [9, 1], terrain: chasm } }
---
name: Fire runs through all joined fuel, and then goes out
map: |
  ########
  #@.."'x#
  #..#"#o#
  #..#"""#
  ########
legend: { '"': { terrain: tall_grass }, "'": { terrain: trampled_grass }, x: { terrain: web }, o: { terrain: oil } }
fields: { fire: [[3, 1, 100]] }
steps:
  - repeat: 15 wait
  - expect:
      hero: { hp: 10 }
      cell:
        - { at: [4, 1], terrain: ash, fields: { fire: 0 } }
        - { at: [5, 1], terrain: ash }
        - { at: [6, 1], terrain: ash }
        - { at: [6, 2], terrain: ash }
        - { at: [4, 3], terrain: ash }
        - { at: [5, 3], terrain: ash, fields: { fire: 0 } }
        - { at: [6, 3], terrain: ash, fields: { fire: 0 } }
---
name: Fire crosses neither bare floor nor water
map: |
  ##########
  #@.".""~"#
  ##########
legend: { '"': { terrain: tall_grass }, "~": { terrain: shallow_water } }
fields: { fire: [[5, 1, 100]] }
steps:
  - repeat: 10 wait
  - expect:
      cell:
        - { at: [3, 1], terrain: tall_grass }
        - { at: [5, 1], terrain: ash }
        - { at: [6, 1], terrain: ash }
        - { at: [7, 1], terrain: shallow_water }
        - { at: [8, 1], terrain: tall_grass }
---
name: Fire without fuel goes out in three rounds
map: |
  #####
  #@..#
  #####
fields: { fire: [[3, 1, 100]] }
steps:
  - wait
  - wait
  - expect: { reacted: none, cell: [{ at: [3, 1], fields: { fire: 30 } }, { at: [2, 1], fields: { fire: 0 } }] }
  - wait
  - expect: { cell: { at: [3, 1], fields: { fire: 0 } } }
---
name: A fire bowl spills three cells of fire away from the hero, once
map: |
  ########
  #@F....#
  ########
legend: { F: { prop: fire_bowl } }
steps:
  - right
  - expect:
      hero: { hp: 10 }
      cell:
        - { at: [2, 1], prop: tipped_bowl }
        - { at: [3, 1], fields: { fire: 65 } }
        - { at: [5, 1], fields: { fire: 65 } }
        - { at: [6, 1], fields: { fire: 0 } }
  - right
  - expect: { hero: { at: [2, 1] }, cell: { at: [3, 1], fields: { fire: 30 } } }
