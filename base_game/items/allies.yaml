# The creatures that items put on the hero's side. None stays for long, or drops anything.
actors:
  barrow_hound:
    extends: enemy
    name: Barrow Hound
    description: Long dead, and still a good dog.
    sprite: barrow_hound
    glyph: d
    color: "#94f2f0"
    faction: heroes
    follows: true
    stats: { hp: 1 }
    traits:
      takes_after_master: { shares: { hp: 25, atk: 60, def: 60, res: 60 } }

  straw_decoy:
    name: Straw Double
    description: The likeness is a little hurtful.
    sprite: straw_decoy
    glyph: "&"
    color: "#ffc83d"
    faction: heroes
    stats: { hp: 4 } # low, since enemies strike the weakest foe beside them
    traits: { caps_damage: { most: 1 } }

traits:
  takes_after_master:
    script: items/gear/takes_after_master.rhai
    params: { shares: {} }
    types: { shares: { each stat: int } }

effects:
  on_loan:
    name: On Loan
    description: Leaves when the time is up.
    sprite: icon_on_loan
    rounds: 15
    script: items/gear/departs.rhai

  beguiled:
    name: Beguiled
    description: Fights for you, for now.
    sprite: icon_beguiled
    aura: "#f7b4f5"
    rounds: 6
    faction: heroes
    script: items/uses/beguiled.rhai
