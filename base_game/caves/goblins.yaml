actors:
  goblin:
    extends: enemy
    name: Goblin
    description: Small, spiteful, and never alone.
    sprite: goblin
    glyph: g
    sounds: { wake: goblin_wake, death: goblin_death }
    tags: [goblin]
    stats: { hp: 3, mana: 0, atk: 1, def: 0, mag: 0, res: 0 }
    traits:
      drops: { table: cave_drops }
      purse: { least: 2, most: 5 }

  # The goblins below list every stat, so that tuning the plain goblin does not change them.
  goblin_warrior:
    extends: goblin
    name: Goblin Warrior
    description: Stolen helmet, stolen shield, and the will to keep both.
    sprite: goblin_warrior
    glyph: w
    stats: { hp: 5, mana: 0, atk: 2, def: 1, mag: 0, res: 0 }

  goblin_sorcerer:
    extends: goblin
    name: Goblin Sorcerer
    description: Has mana for two bolts, and a stick for after.
    sprite: goblin_sorcerer
    glyph: c
    stats: { hp: 4, mana: 5, atk: 1, def: 1, mag: 2, res: 1 }
    traits:
      casts_bolts: { power: 1, cost: 2 }

  goblin_slinger:
    extends: goblin
    name: Goblin Slinger
    description: Brave at four paces.
    sprite: goblin_slinger
    glyph: l
    sounds: { attack: throw }
    stats: { hp: 4, mana: 0, atk: 2, def: 0, mag: 0, res: 0 }
    traits:
      shoots: { range: 4, close_penalty: 1, sprite: sling_stone }
      scampers: { times: 2 }
      reloads: { in_melee: false } # a shot every turn would be too much for a new hero

  goblin_mender:
    extends: goblin
    name: Goblin Mender
    description: Has salve for three wounds, none of them her own.
    sprite: goblin_mender
    glyph: m
    stats: { hp: 4, mana: 6, atk: 1, def: 1, mag: 0, res: 1 }
    escort: { goblin_warrior: 1 }
    traits:
      heals_allies: { amount: 2, cost: 2, range: 4 }

traits:
  scampers:
    description: Hops away, {times} times.
    script: caves/scripts/scampers.rhai
    params: { times: 2, cells: 2 } # after `times` hops it stays to fight, so that it can always be caught
