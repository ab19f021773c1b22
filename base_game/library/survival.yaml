# Traits for the survival systems. Turning a system off also removes the drops and wares that its traits add.
traits:
  # Killed enemies drop the items in `finds`, in addition to their own loot.
  forage:
    script: library/survival/forage.rhai
    params: { finds: {} } # item: how many in a hundred kills
    ids: { finds: items }
    types: { finds: { each item id: int } }

  # A merchant with the tag `provisioner` also sells these `wares`.
  stocks:
    script: library/survival/stocks.rhai
    params: { wares: {} }
    ids: { wares: items }
    types: { wares: { each item id: { price: int, stock: int } } }

  # For levels: no food or oil is used up here, and the Stalker keeps away.
  haven:
    script: library/survival/haven.rhai
