props:
  arena_rune:
    name: Rift Rune
    description: Enemies come through it, but never close to you.
    sprite: arena_rune
    glyph: "÷"
    tags: [arena_gate]

  arena_eye:
    name: Graven Eye
    description: Something sleeps beneath it.
    sprite: arena_eye
    glyph: ","
    color: "#77738a"
    tags: [arena_gate, arena_heart]

  arena_obelisk:
    name: Leaning Obelisk
    description: Behind it, nothing can hook you or stare at you.
    sprite: arena_obelisk
    glyph: "0"
    solid: true
    opaque: true

  arena_crystal:
    name: Fallen Star
    description: Cold, and still shining.
    sprite: arena_crystal
    glyph: "*"
    solid: true

  arena_moon:
    name: Small Moon
    description: Walk into it to send it flying. 8 damage.
    sprite: arena_moon
    glyph: "o"
    solid: true
    traits: { hurtles: { damage: 8, sprite: arena_moon } }

  arena_spire:
    name: Storm Spire
    description: Walk into it to shock the water. Keep your feet dry.
    sprite: arena_spire
    glyph: "!"
    color: "#fff09a"
    solid: true
    traits: { discharges: { leaves: arena_spent_spire } }

  arena_spent_spire:
    name: Spent Spire
    description: It charges when the floor changes.
    sprite: arena_spent_spire
    glyph: "!"
    color: "#77738a"
    solid: true

terrains:
  # Props give no light, so this lies under those that the player should see from across the arena.
  arena_starlight:
    name: Starlight
    sprite: arena_starlight
    glyph: "."
    color: "#8297b5"
    light: { color: "#8fb8ff", radius: 1 }

  arena_mirror_ice:
    name: Mirror Ice
    description: Stand here to throw one stare back.
    sprite: arena_mirror_ice
    glyph: "="
    color: "#fff4dc"
    light: { color: "#d8f4ff", radius: 1 }
    sound: step_ice
    tags: [mirror]

traits:
  discharges:
    script: arena/scripts/discharges.rhai
    params: { leaves: }
    ids: { leaves: props }

  hurtles:
    script: arena/scripts/hurtles.rhai
    params: { damage: 8, range: 15, sprite: }
    ids: { sprite: sprites }
