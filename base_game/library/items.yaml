# Traits that say what an item does when it is used. Spells are in items/spells.yaml.
traits:
  heals:
    description: Restores {amount} health.
    script: library/items/heals.rhai
    params: { amount: 3 }
    hints: { heal: amount }

  restores_mana:
    description: Restores {amount} mana.
    script: library/items/restores_mana.rhai
    params: { amount: 4 }
    hints: { mana: amount }

  # For `target: cell`.
  explodes:
    description: "{damage} damage to everyone in the area."
    script: library/items/explodes.rhai
    forecast: { power: damage }
    params: { damage: 3, radius: 1, sprite: blast }
    ids: { sprite: sprites }
    hints: { damage: damage, radius: radius }

  # For `target: cell`.
  spreads:
    script: library/items/spreads.rhai
    params: { effect: , radius: 1 }
    ids: { effect: effects }
    hints: { radius: radius }

  grants:
    script: library/items/grants.rhai
    params: { effect: , cost: 0 }
    ids: { effect: effects }

  # For an effect that ends after `charges` uses.
  grants_charges:
    script: library/items/grants_charges.rhai
    params: { effect: , charges: 3 }
    ids: { effect: effects }
