# Traits for systems that have supplies of their own. A system that is switched off takes them with it.
traits:
  # Slain enemies leave these items, apart from their own drop.
  forage:
    script: library/survival/forage.rhai
    params: { finds: {} } # item: how many in a hundred kills
    ids: { finds: items }
    types: { finds: { each item id: int } }

  # A merchant with the tag `provisioner` sells these too.
  stocks:
    script: library/survival/stocks.rhai
    params: { wares: {} }
    ids: { wares: items }
    types: { wares: { each item id: { price: int, stock: int } } }

  # For levels: no food or oil is used up here, and the Stalker keeps away.
  haven:
    script: library/survival/haven.rhai
