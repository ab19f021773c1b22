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
    description: It blocks the way, and the view.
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
