# Good for the rich, and for smoke and shadow. Let a crossbow come round a corner.
variants:
  black_market:
    description: |-
      Risk: 1 foe in 4 has bought a crossbow, with one bolt of range 4.
      Reward: their dealer sells you supplies at half price.
    sprite: omen_black_market
    tags: [omen]
    residents: { omen_dealer: 1 }
    traits:
      endows_foes: { effect: omen_crossbow, every: 4 }

actors:
  omen_dealer:
    extends: townsperson
    name: Shady Merchant
    description: Sells to both sides. Walk into him.
    sprite: omen_dealer
    glyph: M
    color: "#6fbd43"
    traits:
      sells:
        wares:
          base:poultice: { price: 5, stock: 3 }
          base:ether: { price: 3, stock: 2 }
          base:ration: { price: 4, stock: 1 }
          base:lamp_oil: { price: 3, stock: 1 }
          base:blast_bomb: { price: 6, stock: 2 }
          base:smoke_bomb: { price: 4, stock: 2 }
          base:flash_powder: { price: 7, stock: 1 }
          base:invisibility_elixir: { price: 10, stock: 1 }

effects:
  omen_crossbow:
    name: Crossbow
    description: One shot, range 4.
    sprite: icon_omen_crossbow
    aura: "#ad6d3b"
    rounds: 1000000
    sustained: true
    script: omens/scripts/one_shot.rhai
    params: { effect: omen_crossbow }
    types: { effect: effect id }
    traits: { shoots: { range: 4, close_penalty: 0 } }
