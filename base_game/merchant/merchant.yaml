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
      assortment:
        count: 4
        sometimes:
          blast_bomb: 4
          smoke_bomb: 2
          acid_bomb: 3
          fury_elixir: 3
          arcane_elixir: 2
          invisibility_elixir: 2
        extras:
          fire_flask: { price: 8, stock: 2, weight: 4 }
          frost_flask: { price: 6, stock: 2, weight: 2 }
          storm_flask: { price: 10, stock: 2, weight: 3 }
          troll_tonic: { price: 20, stock: 1, weight: 2 }
          hare_cordial: { price: 18, stock: 1, weight: 2 }
          flash_powder: { price: 14, stock: 1, weight: 2 }
          dragon_pepper: { price: 12, stock: 1, weight: 2 }
          straw_double: { price: 12, stock: 1, weight: 1 }
          cobweb_ball: { price: 8, stock: 2, weight: 1 }
          smelling_salts: { price: 6, stock: 2, weight: 1 }

traits:
  sells:
    script: merchant/sells.rhai
    params: { wares: {} }
    ids: { wares: items }
    types: { wares: { each item id: { price: int, stock: int, affixes?: [affix id], level?: int } } }
    hints: { visit: 1 }

  # For an actor that `sells`: of the wares named here, only `count` are on sale, drawn by weight as the actor
  # appears. Any other ware of `sells` is always on sale.
  assortment:
    script: merchant/assortment.rhai
    params:
      count: 4
      sometimes: {} # the weights of wares that `sells` lists
      extras: {} # more wares, each with a `weight`. One that `sells` lists too is always on sale, on the terms there
    ids: { sometimes: items, extras: items }
    types:
      sometimes: { each item id: int }
      extras: { each item id: { price: int, stock: int, weight: int } }

  # For levels: scales the prices of merchants, anvils and altars, because enemies drop more gold on deeper levels.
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
