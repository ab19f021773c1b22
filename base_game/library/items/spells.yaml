# Traits for magic items. Each spell gets stronger with the user's MAG.
traits:
  # For `target: enemy`.
  spell:
    description: A bolt of MAG +{power}, for {cost} mana.
    script: library/items/spell.rhai
    forecast: { kind: magic, power: power }
    params: { power: 2, cost: 3, sprite: bolt }
    ids: { sprite: sprites }
    hints: { adds_mag: 1, damage: power }

  # For `target: enemy`.
  spell_line:
    description: MAG +{power} to all foes in a line, for {cost} mana.
    script: library/items/spell_line.rhai
    forecast: { kind: magic, power: power }
    params: { power: 4, cost: 3, length: 5, sprite: bolt }
    ids: { sprite: sprites }
    hints: { adds_mag: 1, damage: power }

  # For `target: enemy`.
  spell_chain:
    description: MAG +{power}, leaping to {leaps} more foes, for {cost} mana.
    script: library/items/spell_chain.rhai
    forecast: { kind: magic, power: power }
    params: { power: 4, cost: 4, leaps: 2, gap: 3, sprite: lightning_arc }
    ids: { sprite: sprites }
    hints: { adds_mag: 1, damage: power }

  # For `target: enemy`.
  spell_drain:
    description: MAG +{power}, healing you by half, for {cost} mana.
    script: library/items/spell_drain.rhai
    forecast: { kind: magic, power: power }
    params: { power: 2, cost: 4, sprite: bolt }
    ids: { sprite: sprites }
    hints: { adds_mag: 1, damage: power }

  # For `target: enemy`.
  spell_freeze:
    description: MAG +{power} and freezes, for {cost} mana.
    script: library/items/spell_freeze.rhai
    forecast: { kind: magic, power: power }
    params: { power: 4, cost: 4, effect: icelocked, sprite: frost_dart }
    ids: { effect: effects, sprite: sprites }
    hints: { adds_mag: 1, damage: power }

  # For `target: cell`.
  spell_area:
    description: MAG +{power} to everyone in the area, for {cost} mana.
    script: library/items/spell_area.rhai
    forecast: { kind: magic, power: power }
    params: { power: 3, cost: 4, radius: 1, sprite: flame }
    ids: { sprite: sprites }
    hints: { adds_mag: 1, damage: power, radius: radius }

  spell_nova:
    description: MAG +{power} to foes around you, and shoves them, for {cost} mana.
    script: library/items/spell_nova.rhai
    params: { power: 3, cost: 3, cells: 2, sprite: lightning_arc }
    ids: { sprite: sprites }
    hints: { boost: power }

  spell_ward:
    description: Lasts MAG +{rounds} rounds, for {cost} mana.
    script: library/items/spell_ward.rhai
    params: { effect: , rounds: 2, cost: 4 }
    ids: { effect: effects }
    hints: { guard: 3 }

  spell_shield:
    description: Stops 1 hit, +1 for every {mag_each} MAG, for {cost} mana.
    script: library/items/spell_shield.rhai
    params: { effect: bone_walled, mag_each: 2, cost: 4 }
    ids: { effect: effects }
    hints: { guard: 3 }
