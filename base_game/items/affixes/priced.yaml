# The affixes with a strong gift and a real drawback. `last_resort` takes from a bot's opinion what `boost` would add.
affixes:
  # Weapons
  blazing:
    name: Blazing {item}
    description: Blows ignite. Every 5th ignites you too.
    fits: [weapon]
    depths: &not_at_first [2, 99]
    hints: { last_resort: 8 }
    script: items/affixes/blazing.rhai
    params: { every: 5 }

  greedy:
    name: Greedy {item}
    description: Blows pay 2 gold for +3 ATK, else -1.
    fits: [weapon]
    depths: *not_at_first
    hints: { last_resort: 1 }
    script: items/affixes/greedy.rhai
    params: { gold: 2, bonus: 3, penalty: 1 }

  vain:
    name: Vain {item}
    description: +4 ATK at full health, else -1.
    fits: [weapon]
    hints: { last_resort: 2 }
    script: items/affixes/vain.rhai
    params: { bonus: 4, penalty: 1 }

  howling:
    name: Howling {item}
    description: +2 ATK. Blows wake foes within 12.
    fits: [weapon]
    depths: &deep [4, 99]
    stats: { atk: 2 }
    hints: { last_resort: 11 }
    script: items/affixes/howling.rhai
    params: { steps: 12 }

  brutish:
    name: Brutish {item}
    description: Hits all beside you. Spells cost double.
    fits: [close]
    hints: { last_resort: 1 }
    script: library/gear/cleaves.rhai
    traits: { squanders_mana: {} }

  thirsty:
    name: Thirsty {item}
    description: 2 kills heal 1. -5 max health.
    fits: [weapon]
    depths: *deep
    stats: { hp: -5 }
    hints: { boost: 8 }
    script: items/affixes/thirsty.rhai
    params: { every: 2, amount: 1 }

  # Armour
  clanking:
    name: Clanking {item}
    description: +2 DEF. Steps wake foes within 9.
    fits: [armour]
    depths: *deep
    stats: { def: 2 }
    hints: { last_resort: 13 }
    script: items/affixes/clanking.rhai
    params: { steps: 9 }

  spiteful:
    name: Spiteful {item}
    description: Strikers take 4. Hits hurt you 1 more.
    fits: [armour]
    hints: { last_resort: 10 }
    script: library/gear/thorns.rhai
    params: { damage: 4 }
    traits: { bruises_easily: {} }

  fleet:
    name: Fleet {item}
    description: 5 actions in 4 rounds, but -2 DEF.
    fits: [armour]
    depths: *deep
    speed: 125
    stats: { def: -2 }
    hints: { boost: 6 }

  hooded:
    name: Hooded {item}
    description: -3 damage from afar. You see 3 cells.
    fits: [armour]
    depths: *not_at_first
    hints: { last_resort: 3 }
    script: library/gear/deflects.rhai
    params: { amount: 3 }
    traits: { narrows_sight: { reach: 10 } }

  # Amulets
  martyred:
    name: Martyred {item}
    description: Spells cost 3 less mana, and 1 health.
    fits: [amulet]
    hints: { last_resort: 10 }
    script: items/affixes/martyred.rhai
    params: { discount: 3, health: 1 }

  numbing:
    name: Numbing {item}
    description: Spells deal +4, but each chills you.
    fits: [amulet]
    depths: *not_at_first
    hints: { last_resort: 3 }
    script: items/affixes/numbing.rhai
    params: { bonus: 4, doses: 1 }

  grim:
    name: Grim {item}
    description: Your hits deal +3. Hits on you deal +1.
    fits: [amulet]
    hints: { last_resort: 10 }
    script: items/affixes/grim.rhai
    params: { bonus: 3 }
    traits: { bruises_easily: {} }

traits:
  bruises_easily:
    script: items/affixes/bruises_easily.rhai
    params: { amount: 1 }

  squanders_mana:
    script: items/affixes/squanders_mana.rhai
    params: { percent: 200 }
