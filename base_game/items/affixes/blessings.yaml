# The affixes without a price. One line describes each, so it names a library trait's script, not the trait.
# To a bot, `boost` is worth a fifth of a point of ATK. The tag `close` marks weapons that reach only a neighbour.
affixes:
  # Weapons
  searing:
    name: Searing {item}
    description: A blow sets an unhurt foe alight.
    fits: [weapon]
    hints: { boost: 5 }
    traits: { first_blow_carries: { element: fire } }

  wintry:
    name: Wintry {item}
    description: A kill chills foes within 2, twice.
    fits: [weapon]
    hints: { boost: 3 }
    traits: { kills_carry: { element: chill, amount: 2 } }

  arcing:
    name: Arcing {item}
    description: A kill shocks foes within 2 for 2.
    fits: [weapon]
    depths: &deep [4, 99]
    hints: { boost: 3 }
    traits: { kills_carry: { element: shock, amount: 2 } }

  forceful:
    name: Forceful {item}
    description: 1 blow in 3 shoves 2 cells.
    fits: [weapon]
    hints: { boost: 2 }
    traits: { blows_carry: { element: shove, amount: 2, every: 3 } }

  pinning:
    name: Pinning {item}
    description: Every 3rd shot pins the foe for 2 turns.
    fits: [ranged]
    hints: { boost: 4 }
    traits: { blows_carry: { element: hold, amount: 2, every: 3 } }

  sly:
    name: Sly {item}
    description: +4 ATK against a foe that cannot act.
    fits: [weapon]
    hints: { boost: 1 }
    script: items/affixes/sly.rhai
    params: { bonus: 4 }

  long:
    name: Long {item}
    description: Strikes 2 cells away, in a line.
    fits: [close]
    depths: &not_at_first [2, 99]
    hints: { boost: 5 }
    script: library/gear/reach.rhai
    params: { cells: 2 }

  piercing:
    name: Piercing {item}
    description: Blows ignore up to 2 DEF.
    fits: [weapon]
    depths: *deep
    hints: { boost: 5 }
    script: items/affixes/piercing.rhai
    params: { def: 2 }

  lunging:
    name: Lunging {item}
    description: +3 ATK just after a step.
    fits: [weapon]
    hints: { boost: 2 }
    script: library/gear/momentum.rhai
    params: { bonus: 3 }

  crushing:
    name: Crushing {item}
    description: +2 ATK if a foe has no room behind.
    fits: [close]
    hints: { boost: 3 }
    script: library/gear/crushes.rhai
    params: { bonus: 2 }

  brawling:
    name: Brawling {item}
    description: +2 ATK per other foe by you.
    fits: [close]
    hints: { boost: 2 }
    script: items/affixes/brawling.rhai
    params: { bonus: 2 }

  tidal:
    name: Tidal {item}
    description: +3 ATK against a foe on water or ice.
    fits: [weapon]
    hints: { boost: 1 }
    script: items/affixes/tidal.rhai
    params: { bonus: 3 }

  sapping:
    name: Sapping {item}
    description: Each blow gives 1 mana.
    fits: [weapon]
    depths: *deep
    hints: { boost: 3 }
    script: library/gear/siphons.rhai
    params: { amount: 1 }

  # Armour
  barbed:
    name: Barbed {item}
    description: Deals 1 to whoever strikes you.
    fits: [armour]
    hints: { guard: 3 }
    script: library/gear/thorns.rhai
    params: { damage: 1 }

  fireproof:
    name: Fireproof {item}
    description: Flames cannot hurt you.
    fits: [armour, amulet]
    hints: { guard: 1 }
    script: items/gear/flameproof.rhai

  furred:
    name: Furred {item}
    description: Nothing chills, numbs or freezes you.
    fits: [armour]
    depths: [6, 99]
    hints: { guard: 2 }
    script: items/gear/chillproof.rhai
    params: { effects: [frostbound, rime_numbed] }
    types: { effects: [effect id] }

  earthed:
    name: Earthed {item}
    description: Lightning cannot hurt you.
    fits: [amulet]
    hints: { guard: 1 }
    script: items/gear/shockproof.rhai

  rimed:
    name: Rimed {item}
    description: Chills whoever strikes you.
    fits: [armour]
    depths: *deep
    hints: { guard: 4 }
    traits: { answers_blows: { element: chill } }

  nimble:
    name: Nimble {item}
    description: Shots miss you as you step.
    fits: [armour]
    depths: *not_at_first
    hints: { guard: 1 }
    script: items/affixes/nimble.rhai

  shy:
    name: Shy {item}
    description: Near death, you vanish. Once a level.
    fits: [armour]
    hints: { guard: 3 }
    script: items/affixes/shy.rhai
    params: { percent: 30, rounds: 3 }

  lucky:
    name: Lucky {item}
    description: Stops the first 2 blows of each level.
    fits: [armour, amulet]
    hints: { guard: 3 }
    script: items/affixes/lucky.rhai
    params: { blows: 2 }

  shady:
    name: Shady {item}
    description: +2 DEF with the lantern shut.
    fits: [armour]
    depths: *not_at_first
    script: items/affixes/shady.rhai
    params: { amount: 2 }

  vengeful:
    name: Vengeful {item}
    description: +1 ATK against the last to hurt you.
    fits: [armour]
    hints: { boost: 3 }
    script: items/affixes/vengeful.rhai
    params: { bonus: 1 }

  bracing:
    name: Bracing {item}
    description: A poultice shoves foes beside you 2.
    fits: [armour, amulet]
    hints: { guard: 2 }
    script: items/gear/healing_repels.rhai
    params: { item: poultice, cells: 2 }
    types: { item: item id }

  # Amulets
  kindling:
    name: Kindling {item}
    description: Casting sets foes beside you alight.
    fits: [amulet]
    hints: { boost: 2 }
    traits: { casting_carries: { element: fire } }

  roving:
    name: Roving {item}
    description: +1 mana in each new room.
    fits: [amulet]
    hints: { boost: 2 }
    script: library/gear/wanderlust.rhai
    params: { pool: mana, amount: 1 }

  dusky:
    name: Dusky {item}
    description: Spells deal +3 with the lantern shut.
    fits: [amulet]
    script: items/gear/thrives_in_dark.rhai
    params: { bonus: 3, kind: magic }

  serene:
    name: Serene {item}
    description: Spells deal +2 with no foe within 2.
    fits: [amulet]
    hints: { boost: 2 }
    script: items/affixes/serene.rhai
    params: { bonus: 2, steps: 2 }

  haunted:
    name: Haunted {item}
    description: Every 6th kill calls a hound.
    fits: [amulet]
    depths: *not_at_first
    hints: { boost: 3 }
    script: items/gear/kills_call_hound.rhai
    params: { every: 6 }
