# Pits, the ways across them, and floors with a temper.
terrains:
  chasm:
    name: Chasm
    description: Whatever is pushed in stays down there.
    sprite: chasm
    edges: chasm_edges
    glyph: ":"
    color: "#4a3a68"
    sound: long_fall
    passable: [fly]
    pit: true
    deadly: true
  rope_bridge:
    name: Rope Bridge
    description: Sound enough, until somebody lights it.
    sprite: rope_bridge
    sideways: rope_bridge_sideways
    over: chasm
    glyph: "="
    color: "#c8925a"
    sound: step_planks
    tags: [flammable, roped]
    fragile: true
  burning_bridge:
    extends: rope_bridge
    name: Burning Bridge
    description: It falls when the flames die down. Get off!
    sprite: burning_bridge
    sideways: burning_bridge_sideways
    color: "#ff7a4a"
    tags: [doomed]
    avoid: true
  stone_bridge:
    name: Stone Bridge
    description: This one does not burn.
    sprite: stone_bridge
    glyph: "="
    color: "#a8a0a8"
    sound: step_stones
  scree:
    name: Scree
    description: Loose stones, but they bear your weight.
    sprite: scree
    glyph: ","
    color: "#908898"
    sound: step_stones
  lava:
    name: Hellfire Lava
    description: Falling in does 12 damage. Frost crusts it over.
    sprite: lava
    edges: lava_edges
    glyph: "≈"
    color: "#ff6a28"
    light: { color: "#ff6a28", radius: 2 }
    sound: lava_hiss
    tags: [molten]
    passable: [fly]
    pit: true
    fall_damage: 12
  lava_crust:
    name: Lava Crust
    description: It bears a walker, but not a blast.
    sprite: lava_crust
    over: lava
    glyph: "%"
    color: "#a85038"
    sound: step_stones
    tags: [crusted]
    fragile: true
  hellfire_vent:
    name: Hellfire Vent
    description: Belches fire every 8 rounds.
    sprite: hellfire_vent
    glyph: "^"
    color: "#ff7a4a"
    light: { color: "#ff6a28", radius: 1 }
    avoid: true
    emits: { fire: 100 }
    emits_every: 8
  rot_vent:
    name: Rot Vent
    description: Leaks rot gas. Mind your flames.
    sprite: rot_vent
    glyph: "^"
    color: "#a8b048"
    emits: { rot_gas: 120 }
    emits_every: 4
  holy_ground:
    name: Holy Ground
    description: 3 damage a round to the undead.
    sprite: holy_ground
    glyph: "+"
    color: "#ffe8a0"
    light: { color: "#ffe8a0", radius: 1 }
    tags: [holy]
    traits: { hurts_stander: { damage: 3, kind: holy, only: undead } }
  defiled_ground:
    name: Defiled Ground
    description: The undead heal 1 a round here.
    sprite: defiled_ground
    glyph: ";"
    color: "#9a58b8"
    tags: [defiled]
    traits: { heals_stander: { amount: 1, only: undead } }
