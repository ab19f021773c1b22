props:
  frost_rune:
    name: Frost Rune
    description: 2 damage, and a turn lost in the ice.
    sprite: frost_rune
    glyph: "^"
    tags: [trap]
    avoid: true
    traits:
      trap: { message: The rune flares white! }
      trap_hurts: { damage: 2 }
      trap_freezes: {}

  # The icicles fall a turn late, so they miss an actor that keeps walking, and hit its pursuer.
  icicle_trap:
    name: Icicle Trap
    description: Icicles fall here a turn after it is stepped on.
    sprite: icicle_trap
    glyph: "^"
    color: "#ff6b5a"
    tags: [trap]
    avoid: true
    traits:
      trap: { message: Icicles shake loose! Move! }
      trap_spreads: { effect: falling_icicles, radius: 0 }
      trap_leaves: { prop: broken_ice }

  shadow_rift:
    name: Shadow Rift
    description: Flings you across the room, and dims the lantern.
    sprite: shadow_rift
    glyph: "^"
    tags: [trap]
    avoid: true
    traits:
      trap: { message: The dark gapes! }
      trap_inflicts: { effect: shadow_gloom }
      trap_flings: {}

effects:
  falling_icicles:
    name: Falling Icicles
    description: 8 damage. Step off the mark.
    sprite: frozen_mark_icicle
    rounds: 2
    warning: true
    traits: { lands: { power: 8, sprite: frozen_burst, sound: frost } }
