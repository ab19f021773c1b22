# Traps of the catacombs that work on the ground. All are visible, and enemies set them off too.
props:
  slumber_trap:
    name: Slumber Trap
    description: "Puffs sleep spores, 3 by 3: 2 less ATK."
    sprite: slumber_trap
    glyph: "^"
    color: "#d890d0"
    tags: [trap]
    avoid: true
    traits:
      trap: { message: Spores billow out. How restful. }
      trap_emits: { field: spores, amount: 30, radius: 1 }

  gas_trap:
    name: Gas Trap
    description: "Leaks poison gas: 1 damage a round to the living."
    sprite: gas_trap
    glyph: "^"
    color: "#8ad840"
    tags: [trap]
    avoid: true
    traits:
      trap: { message: Green gas hisses out! }
      trap_emits: { field: poison_gas, amount: 60 }

  rot_trap:
    name: Rot Trap
    description: Leaks rot gas, which a spark makes explode.
    sprite: rot_trap
    glyph: "^"
    color: "#b0a040"
    tags: [trap]
    avoid: true
    traits:
      trap: { message: Something long dead breathes out. }
      trap_emits: { field: rot_gas, amount: 40, radius: 1 }

  flood_trap:
    name: Flood Trap
    description: Floods the bare floor with shallow water, 5 by 5.
    sprite: flood_trap
    glyph: "^"
    color: "#4f9ac8"
    tags: [trap]
    avoid: true
    traits:
      trap: { message: Water wells up between the slabs! }
      trap_lays: { terrain: shallow_water, radius: 2 }

  shock_trap:
    name: Shock Trap
    description: "Lightning a turn later: 3 damage, and 4 through water."
    sprite: shock_trap
    glyph: "^"
    color: "#c8b8ff"
    tags: [trap]
    avoid: true
    traits:
      trap: { message: The air crackles! Get somewhere dry! }
      trap_spreads: { effect: gathering_charge, radius: 0 }

  censer_trap:
    name: Censer Trap
    description: "Spills holy mist: 3 damage a round to the undead."
    sprite: censer_trap
    glyph: "^"
    color: "#ffe8a0"
    tags: [trap]
    avoid: true
    traits:
      trap: { message: The censer tips. The dead disapprove. }
      trap_emits: { field: holy_mist, amount: 30, radius: 1 }

effects:
  gathering_charge:
    name: Gathering Charge
    description: 3 damage. Step off the mark, and out of the water.
    sprite: mark_shock
    rounds: 2
    warning: true
    strikes: shock
    traits: { lands: { power: 3, sprite: lightning_arc, sound: lightning } }
