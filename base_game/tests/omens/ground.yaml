name: "Flooded: whoever wades has 1 less DEF, hero or foe"
variants: [flooded]
map: |
  ######
  #.@g.#
  ######
legend: { "@": { terrain: omen_floodwater }, g: { actor: goblin, terrain: omen_floodwater } }
hero: { stats: { atk: 3, def: 2 } }
cast: { g: { stats: { hp: 20, atk: 4, def: 1 } } }
steps:
  - right
  - expect: { hero: { hp: 8 }, g: { hp: 17 } }
  - right
  - expect: { hero: { hp: 5 }, g: { hp: 13 } }
  - left
  - expect: { hero: { effects: { omen_wading: 0 } } }
---
name: "Flooded: a Storm Flask runs through floodwater"
variants: [flooded]
map: |
  ########
  #@.g~~h#
  ########
legend:
  "~": { terrain: omen_floodwater }
  g: { actor: goblin, terrain: omen_floodwater }
  h: { actor: goblin, terrain: omen_floodwater }
hero: { equip: [storm_flask] }
steps:
  - use storm_flask 3 1
  - expect: { g: dead, h: dead, hero: { hp: 10 } }
---
name: "Overgrown: a foe deals 1 more from grass, even trampled, and no more from bare floor"
variants: [overgrown]
map: |
  #######
  #.@g..#
  #######
legend: { g: { actor: goblin, terrain: trampled_grass } }
hero: { stats: { def: 1 } }
cast: { g: { stats: { atk: 3 } } }
steps:
  - wait
  - expect: { hero: { hp: 7 } }
  - left
  - wait
  - expect: { hero: { hp: 5 } }
---
name: "Overgrown: grass does nothing for the hero or a boss"
variants: [overgrown]
map: |
  #####
  #@g.#
  #####
legend: { "@": { terrain: trampled_grass }, g: { actor: goblin_shaman, terrain: trampled_grass } }
hero: { stats: { atk: 2, def: 1 } }
cast: { g: { mana: 0, stats: { hp: 20, atk: 3, def: 0 } } }
steps:
  - right
  - expect: { g: { hp: 17 }, hero: { hp: 8 } }
---
name: "Pitfalls: a foe's blow topples the hero into a pit just behind"
variants: [pitfalls]
map: |
  ######
  #....#
  #.o@g#
  #....#
  ######
legend: { g: goblin, o: { terrain: omen_pit } }
cast: { g: { stats: { atk: 1 } } }
steps:
  - wait
  - expect: { hero: { hp: 7 } }
---
name: "Pitfalls: the hero's blow topples a foe, and a pit at the hero's side is no danger"
variants: [pitfalls]
map: |
  ######
  #o...#
  #@go.#
  #....#
  ######
legend: { g: goblin, o: { terrain: omen_pit } }
hero: { stats: { atk: 1 } }
cast: { g: { stats: { hp: 4, def: 0 } } }
steps:
  - right
  - expect: { g: dead, hero: { hp: 10 } }
---
name: "Pitfalls: a plain blow never topples anyone into a chasm"
variants: [pitfalls]
map: |
  ######
  #.:@g#
  #....#
  ######
legend: { g: goblin, ":": { terrain: chasm } }
cast: { g: { stats: { atk: 1 } } }
steps:
  - wait
  - expect: { hero: { hp: 9, at: [3, 1] } }
---
name: "Cold Snap: blows chill a hero on ice, and not a foe beside it"
variants: [cold_snap]
map: |
  #####
  #@g.#
  #####
legend: { "@": { terrain: ice }, g: goblin }
cast: { g: { stats: { hp: 20, atk: 1 } } }
steps:
  - right
  - expect: { hero: { strengths: { chilled: 1 } }, g: { effects: { chilled: 0 } } }
---
name: "Cold Snap: the third blow freezes a foe on ice"
variants: [cold_snap]
map: |
  #####
  #@g.#
  #####
legend: { g: { actor: goblin, terrain: ice } }
cast: { g: { stats: { hp: 20, atk: 1 } } }
steps:
  - repeat: 3 right
  - expect: { hero: { hp: 8, effects: { chilled: 0 } }, g: { effects: { frostbound: 1 } } }
---
name: "Hoard: taking one gives 4 gold for each depth, and wakes the 3 nearest foes"
level: labyrinth_9
variants: [hoard]
map: |
  #############
  #H@+...a.bcd#
  #############
legend: { H: { prop: omen_hoard }, a: goblin, b: goblin, c: goblin, d: goblin }
steps:
  - left
  - expect:
      hero: { items: { gold: 36 } }
      props: { omen_hoard: 0 }
      said: Coins clatter
      a: { awake: true }
      b: { awake: true }
      c: { awake: true }
      d: { awake: false }
---
name: "Hoard: it is on the map from the start, and sinks when the last foe dies"
variants: [hoard]
map: |
  ##########
  #g@h+...H#
  ##########
legend: { H: { prop: omen_hoard }, g: goblin, h: goblin }
hero: { stats: { atk: 9 } }
steps:
  - expect: { cell: { at: [8, 1], seen: true, visible: false } }
  - left
  - expect: { props: { omen_hoard: 1 } }
  - right
  - expect: { props: { omen_hoard: 0, portal: 1 }, said: sinks into the floor }
