props:
  arena_rune:
    name: Rift Rune
    description: Enemies come through it, but never close to you.
    sprite: arena_rune
    tags: [arena_gate]

  arena_eye:
    name: Graven Eye
    description: Something sleeps beneath it.
    sprite: arena_eye
    tags: [arena_gate, arena_heart]

  arena_obelisk:
    name: Leaning Obelisk
    description: It blocks the way, and the view.
    sprite: arena_obelisk
    solid: true
    opaque: true

  arena_crystal:
    name: Fallen Star
    description: Cold, and still shining.
    sprite: arena_crystal
    solid: true
