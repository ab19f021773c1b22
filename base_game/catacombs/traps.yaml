# The traps of the catacombs. All are visible, and enemies set them off too.
props:
  blade_plate:
    name: Blade Plate
    description: A turn after a step, blades sweep all round it.
    sprite: blade_plate
    glyph: "^"
    color: "#ff6b5a"
    avoid: true
    traits:
      trap: { message: Click! Blades slide out round the plate. }
      trap_rings: { effect: sweeping_blades }

  curse_glyph:
    name: Curse Glyph
    description: -2 ATK and -1 DEF for 10 turns.
    sprite: curse_glyph
    glyph: "^"
    avoid: true
    traits:
      trap: { message: The glyph flares with a curse! }
      trap_inflicts: { effect: grave_curse }

  loose_slab:
    name: Loose Slab
    description: Step on it, and a skull gets out.
    sprite: loose_slab
    glyph: "^"
    color: "#ff6b5a"
    avoid: true
    traits:
      trap: { message: "The slab tips, and a skull flies out!" }
      trap_releases: { actor: biting_skull }

effects:
  sweeping_blades:
    name: Sweeping Blades
    description: 5 damage. Keep off the marks.
    sprite: sweeping_blade
    rounds: 2
    warning: true
    traits: { lands: { power: 5, sprite: slash, sound: throw } }

  grave_curse:
    name: Cursed
    sprite: crypt_icon_curse
    sound: poison
    rounds: 11 # the round of the step, and ten more
    stats: { atk: -2, def: -1 }

traits:
  # Covers the cells around the trap but not its own, so that the hero can safely set it off against pursuers.
  trap_rings:
    script: catacombs/props/trap_rings.rhai
    params: { effect: , radius: 1 }
    ids: { effect: effects }
