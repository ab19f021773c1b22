# Each region has one creature with a script of its own, and one made of the library's traits alone.
actors:
  # Never spawned: it holds what the next two share.
  cave_stray:
    extends: base:enemy
    traits:
      base:drops: { table: base:cave_drops }
      base:purse: { least: 2, most: 5 }

  pack_rat:
    extends: cave_stray
    name: Pack Rat
    description: Catch it, and get it all back.
    sprite: pack_rat
    glyph: r
    stats: { hp: 4, atk: 1 }
    traits:
      steals_gold: {}

  shunt_beetle:
    extends: cave_stray
    name: Shunt Beetle
    description: Keep your back off the wall.
    sprite: shunt_beetle
    glyph: b
    stats: { hp: 5, atk: 1, def: 1 }
    traits:
      plods: {} # its rest is the hero's turn to walk back
      base:knocks_back: { cells: 1 }
      rams: { bonus: 3 }

  mourner:
    extends: base:catacomb_undead # for the region's loot, sounds and tags
    name: Mourner
    description: Kill her first.
    sprite: mourner
    glyph: m
    stats: { hp: 8, atk: 3, res: 2 }
    traits:
      grieves: {}

  urn_crab:
    extends: base:catacomb_undead
    name: Urn Crab
    description: The last tenant is still in.
    sprite: urn_crab
    glyph: c
    tags: [] # a list replaces the parent's: the crab is alive
    stats: { hp: 8, atk: 4 }
    traits:
      shelled: { most: 3 }
      pinches: { effect: pinched }

  cinder_newt:
    extends: base:frozen_fiend
    name: Cinder Newt
    description: Keep moving.
    sprite: cinder_newt
    glyph: "n"
    stats: { hp: 17, atk: 6, def: 2, res: 3 }
    traits:
      kindles: {}

  icicle_heron:
    extends: base:frozen_fiend
    name: Icicle Heron
    description: Come at it out of line.
    sprite: icicle_heron
    glyph: h
    stats: { hp: 11, atk: 7, def: 1, res: 2 }
    traits:
      base:reach: { cells: 3 } # written for spears, but a trait for gear works on a creature too

# As traits rather than behaviours, these can be given to any creature, by any mod.
traits:
  steals_gold:
    description: Steals {amount} gold, and runs.
    script: scripts/steals_gold.rhai
    params: { amount: 10, runs_for: 4 }

  grieves:
    description: +{bonus} ATK for each ally she sees die.
    script: scripts/grieves.rhai
    params: { bonus: 2, times: 3 }

  kindles:
    description: +{bonus} ATK a bite while you stand still.
    script: scripts/kindles.rhai
    params: { bonus: 2, most: 6 }

  # The library's traits in new words, which suit a creature and fit its narrow panel.
  plods: { extends: base:lumbers, description: Slow. }
  rams: { extends: base:crushes, description: "+{bonus} ATK if you back onto a wall." }
  shelled: { extends: base:caps_damage, description: "Takes {most} at most." }
  pinches: { extends: base:inflicts, description: Holds you fast. }

effects:
  pinched:
    extends: base:snared
    name: Pinched
    description: Cannot walk.
    rounds: 2 # the round of the pinch, and the hero's next turn
