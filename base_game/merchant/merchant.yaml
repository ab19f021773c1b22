actors:
  merchant:
    extends: townsperson
    name: The Merchant
    description: Walk into him to trade. He cannot be hurt.
    sprite: merchant
    glyph: M
    color: "#ffc83d"
    tags: [provisioner]
    traits:
      sells:
        wares: # written with full ids, so that a patch can change one price or stock
          base:poultice: { price: 10, stock: 4 }
          base:ether: { price: 6, stock: 3 }
          base:blast_bomb: { price: 12, stock: 2 }
          base:smoke_bomb: { price: 8, stock: 2 }
          base:acid_bomb: { price: 12, stock: 2 }
          base:fury_elixir: { price: 15, stock: 1 }
          base:arcane_elixir: { price: 12, stock: 1 }
          base:invisibility_elixir: { price: 20, stock: 1 }

traits:
  sells:
    script: merchant/sells.rhai
    params: { wares: {} }
    ids: { wares: items }
    types: { wares: { each item id: { price: int, stock: int, affixes?: [affix id], level?: int } } }
    hints: { visit: 1 }

  # For levels: scales the merchant's prices, because enemies drop more gold on deeper levels.
  markup:
    script: merchant/markup.rhai
    params: { percent: 100 }

prompts:
  shop:
    title: The Merchant
    text: You have {gold} gold.
    screen: item_choice
    script: merchant/shop.rhai
    listing: { label: "{item}", text: "{price} gold, {left} left", hints: { acquire: 1 } }
    cancel: leave
    options:
      leave: { label: Leave }
