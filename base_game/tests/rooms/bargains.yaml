name: The goblin scales trade once
map: |
  #####
  #@P.#
  #...#
  #####
legend: { P: { prop: goblin_scales } }
hero: { items: { gold: 12, poultice: 1 } }
steps:
  - right
  - expect: { options: [leave, ether, gold] }
  - choose gold
  - expect: { hero: { items: { gold: 0, poultice: 3 } }, props: { stuck_scales: 1 } }
---
name: Leaving a bargain costs nothing
map: |
  #####
  #@P.#
  #...#
  #####
legend: { P: { prop: wishing_well } }
hero: { items: { gold: 30 } }
steps:
  - right
  - expect: { options: [leave, small, large] }
  - choose leave
  - expect: { hero: { items: { gold: 30 } }, props: { wishing_well: 1 } }
---
name: The well takes gold for a treasure
map: |
  #####
  #@P.#
  #...#
  #####
legend: { P: { prop: wishing_well } }
hero: { items: { gold: 30 } }
steps:
  - right
  - choose large
  - expect: { hero: { items: { gold: 5 } }, props: { silent_well: 1 } }
---
name: The well heals the hurt
map: |
  #####
  #@P.#
  #...#
  #####
legend: { P: { prop: wishing_well } }
hero: { hp: 2, items: { gold: 8 } }
steps:
  - right
  - choose health
  - expect: { hero: { hp: 8 } }
---
name: The blood altar takes health
map: |
  #####
  #@P.#
  #...#
  #####
legend: { P: { prop: blood_altar } }
hero: { hp: 7 }
steps:
  - right
  - choose treasure
  - expect: { hero: { hp: 1 }, props: { spent_altar: 1 } }
---
name: The blood altar never takes the last of it
map: |
  #####
  #@P.#
  #...#
  #####
legend: { P: { prop: blood_altar } }
hero: { hp: 3 }
steps:
  - right
  - expect: { options: [leave, mana] }
  - choose mana
  - expect: { hero: { hp: 1, mana: 14 } }
---
name: The alms font hallows the floor
map: |
  #####
  #@P.#
  #...#
  #####
legend: { P: { prop: alms_font } }
hero: { items: { gold: 8 } }
steps:
  - right
  - choose hallow
  - expect: { cell: { at: [3, 2], terrain: holy_ground }, props: { dry_font: 1 } }
---
name: The pact trades health for ATK
map: |
  #####
  #@P.#
  #...#
  #####
legend: { P: { prop: demon_pact } }
hero: { hp: 10 }
steps:
  - right
  - choose might
  - expect: { hero: { hp: 5, stats: { hp: 5, atk: 2 } }, props: { demon_pact: 0 } }
---
name: The pact takes no stat below 0
map: |
  #####
  #@P.#
  #...#
  #####
legend: { P: { prop: demon_pact } }
hero: { stats: { def: 0 } }
steps:
  - right
  - expect: { options: [leave, might, life] }
---
name: The imp's scales trade health for flasks
map: |
  #####
  #@P.#
  #...#
  #####
legend: { P: { prop: imp_scales } }
hero: { hp: 10 }
steps:
  - right
  - choose warmth
  - expect: { hero: { hp: 5, items: { fire_flask: 2 } }, props: { stuck_scales: 1 } }
