# Traits made for armour and amulets. They also work on a weapon, an effect or a creature.
traits:
  thorns:
    description: Deals {damage} to whoever strikes you.
    script: library/gear/thorns.rhai
    params: { damage: 1 }

  sure_footed:
    description: Traps do not spring.
    script: library/gear/sure_footed.rhai

  immune:
    script: library/gear/immune.rhai
    params: { effect: }
    ids: { effect: effects }

  thrifty:
    description: Spells cost {discount} less.
    script: library/gear/thrifty.rhai
    params: { discount: 1 }

  feeds_on_kills:
    description: "+{amount} {pool} for every {every} slain."
    script: library/gear/feeds_on_kills.rhai
    params: { pool: hp, amount: 1, every: 1 }
    choices: { pool: [hp, mana] }

  parries:
    description: Stops 1 blow in {every}.
    script: library/gear/parries.rhai
    params: { every: 4 }

  deflects:
    description: "{amount} less damage from afar."
    script: library/gear/deflects.rhai
    params: { amount: 2 }

  casting_wards:
    description: Casting wards you for {rounds} rounds.
    script: library/gear/casting_wards.rhai
    params: { effect: warded, rounds: 2 }
    ids: { effect: effects }

  herbalist:
    description: Poultices heal {bonus} more.
    script: library/gear/herbalist.rhai
    params: { bonus: 1 }

  spell_thorns:
    description: Deals {damage} to whoever casts at you.
    script: library/gear/spell_thorns.rhai
    params: { damage: 3 }

  repels:
    description: Shoves away whoever strikes you.
    script: library/gear/repels.rhai
    params: { cells: 1 }

  wanderlust:
    description: "+{amount} {pool} in each new room."
    script: library/gear/wanderlust.rhai
    params: { pool: mana, amount: 1 }
    choices: { pool: [hp, mana] }

  cheats_death:
    description: Crumbles to save your life, once.
    script: library/gear/cheats_death.rhai
    params: { item: , percent: 50 }
    ids: { item: items }

  blastproof:
    description: Your own bombs and spells spare you.
    script: library/gear/blastproof.rhai

  kills_ignite:
    description: The slain burn foes beside them for {damage}.
    script: library/gear/kills_ignite.rhai
    params: { damage: 3 }

  far_sighted:
    description: Your light reaches further.
    script: library/gear/far_sighted.rhai
    params: { bonus: 20 }

  caps_damage:
    description: Nothing hurts you for more than {most}.
    script: library/gear/caps_damage.rhai
    params: { most: 3 }
