# Traps of the frozen hell that work on the ground. All are visible, and enemies set them off too.
props:
  geyser_trap:
    name: Geyser Trap
    description: 2 damage, with steam and shallow water, 3 by 3.
    sprite: geyser_trap
    glyph: "^"
    color: "#e0ecf4"
    tags: [trap]
    avoid: true
    traits:
      trap: { message: A geyser bursts from the floor! }
      trap_hurts: { damage: 2 }
      trap_lays: { terrain: shallow_water }
      trap_emits: { field: steam, amount: 60, radius: 1 }

  hellfire_rune:
    name: Hellfire Rune
    description: "Two turns after a step: 6 damage and fire, 3 by 3."
    sprite: hellfire_rune
    glyph: "^"
    color: "#ff6a28"
    tags: [trap]
    avoid: true
    traits:
      trap: { message: The rune glows red! Move! }
      trap_spreads: { effect: rising_hellfire }

  blizzard_trap:
    name: Blizzard Trap
    description: Freezes water and lays rime (2 less ATK), 5 by 5.
    sprite: blizzard_trap
    glyph: "^"
    color: "#b8e8ff"
    tags: [trap]
    avoid: true
    traits:
      trap: { message: The weather takes a turn. }
      trap_lays: { terrain: rime, radius: 2 }
      trap_emits: { field: frost, amount: 45, radius: 2 }

  murk_trap:
    name: Murk Trap
    description: Pours out murk, which no lantern reaches through.
    sprite: murk_trap
    glyph: "^"
    color: "#584878"
    tags: [trap]
    avoid: true
    traits:
      trap: { message: The dark boils over! }
      trap_emits: { field: murk, amount: 40, radius: 1 }

effects:
  rising_hellfire:
    name: Rising Hellfire
    description: 6 damage, and fire. Keep off the marks.
    sprite: mark_flame
    rounds: 3 # two turns, since it takes two steps to leave the square
    warning: true
    strikes: flame
    traits:
      lands: { power: 6, sprite: blast, sound: fire }
      leaves_field: { field: fire, amount: 70 }
