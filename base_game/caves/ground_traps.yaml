# Traps of the caves that work on the ground. All are visible, and enemies set them off too.
props:
  fire_trap:
    name: Fire Trap
    description: "Sets its own cell on fire: 2 damage a round."
    sprite: fire_trap
    glyph: "^"
    color: "#ff8a30"
    tags: [trap]
    avoid: true
    traits:
      trap: { message: Flames leap up! }
      trap_emits: { field: fire, amount: 70 }

  oil_trap:
    name: Oil Trap
    description: Spills oil on the bare floor, 3 by 3.
    sprite: oil_trap
    glyph: "^"
    color: "#8a6a9a"
    tags: [trap]
    avoid: true
    traits:
      trap: { message: Oil glugs out. Nobody light anything. }
      trap_lays: { terrain: oil }

  alarm_trap:
    name: Alarm Trap
    description: Wakes every enemy within 12 steps.
    sprite: alarm_trap
    glyph: "^"
    color: "#ffc83d"
    tags: [trap]
    avoid: true
    traits:
      trap: { message: A gong announces a visitor. }
      trap_wakes: { steps: 12 }

  rockfall_trap:
    name: Rockfall Trap
    description: "Two turns after a step, rocks fall: 5 damage, 3 by 3."
    sprite: rockfall_trap
    glyph: "^"
    color: "#ff6b5a"
    tags: [trap]
    avoid: true
    traits:
      trap: { message: The ceiling groans! Move! }
      trap_spreads: { effect: caving_in }
      trap_lays: { terrain: scree }

  net_trap:
    name: Net Trap
    description: Holds you for a turn, and webs the floor, 3 by 3.
    sprite: net_trap
    glyph: "^"
    color: "#c8c8d8"
    tags: [trap]
    avoid: true
    traits:
      trap: { message: A sticky net drops! }
      trap_inflicts: { effect: mired }
      trap_lays: { terrain: web }

effects:
  caving_in:
    name: Cave-In
    description: 5 damage. Keep off the marks.
    sprite: falling_rock
    rounds: 3 # two turns, since it takes two steps to leave the square
    warning: true
    traits: { lands: { power: 5, sprite: dust_puff, sound: wall_crumble } }
