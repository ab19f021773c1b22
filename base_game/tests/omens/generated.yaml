# What omens add to a generated level. A scenario finds terrain and items only by cell, so these follow the layout of
# labyrinth 1 on seed 1. `delvers drive --scenario` lists the items as `piles`.
name: "Flooded: floodwater and 3 Storm Flasks"
level: labyrinth_1
seed: 1
variants: [flooded]
steps:
  - expect:
      enemies: 10
      cell:
        - { at: [16, 4], terrain: omen_floodwater }
        - { at: [16, 4], items: { storm_flask: 1 } }
        - { at: [19, 9], items: { storm_flask: 1 } }
        - { at: [18, 10], items: { storm_flask: 1 } }
---
name: "Overgrown: tall grass and 2 Poultices"
level: labyrinth_1
seed: 1
variants: [overgrown]
steps:
  - expect:
      enemies: 10
      cell:
        - { at: [15, 8], terrain: tall_grass }
        - { at: [16, 4], items: { poultice: 1 } }
        - { at: [19, 9], items: { poultice: 1 } }
---
name: "Pitfalls: pits, a Gust Wand and a Poultice"
level: labyrinth_1
seed: 1
variants: [pitfalls]
steps:
  - expect:
      enemies: 10
      cell:
        - { at: [16, 5], terrain: omen_pit }
        - { at: [17, 5], items: { gust_wand: 1 } }
        - { at: [14, 14], items: { poultice: 1 } }
---
name: "Cold Snap: ice and 2 Firewood"
level: labyrinth_1
seed: 1
variants: [cold_snap]
steps:
  - expect:
      enemies: 10
      cell:
        - { at: [16, 4], terrain: ice }
        - { at: [16, 4], items: { firewood: 1 } }
        - { at: [19, 9], items: { firewood: 1 } }
---
name: "Champion: an elixir"
level: labyrinth_1
seed: 1
variants: [champion]
steps:
  - expect:
      enemies: 10
      cell:
        - { at: [16, 4], items: { hare_cordial: 1 } }
---
name: "Haunting: wraiths, holy ground and 3 Ethers"
level: labyrinth_1
seed: 1
variants: [haunting]
steps:
  - expect:
      enemies: 10
      actors: { crypt_wraith: 2 }
      cell:
        - { at: [19, 7], terrain: holy_ground }
        - { at: [16, 4], items: { ether: 1 } }
        - { at: [19, 9], items: { ether: 1 } }
        - { at: [18, 10], items: { ether: 1 } }
---
name: "Stampede: tuskers and 2 Rations"
level: labyrinth_1
seed: 1
variants: [stampede]
steps:
  - expect:
      enemies: 10
      actors: { omen_tusker: 3 }
      cell:
        - { at: [16, 4], items: { ration: 1 } }
        - { at: [19, 9], items: { ration: 1 } }
---
name: "Hoard: 3 hoards"
level: labyrinth_2
variants: [hoard]
steps:
  - expect: { enemies: 12, props: { omen_hoard: 3 } }
---
name: "Black Market: the dealer joins the merchant"
level: labyrinth_2
variants: [black_market]
steps:
  - expect: { enemies: 12, actors: { omen_dealer: 1, merchant: 1 } }
