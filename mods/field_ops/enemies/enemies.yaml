# `senses.range` is the most that an enemy can ever see. The stat `sight` is what camouflage is taken from.
actors:
  sentry:
    name: Sentry
    description: Bored, but not blind.
    sprite: sentry
    glyph: s
    color: "#f2a25a"
    stats: { hp: 4, sight: 6, firepower: 2 }
    senses: { range: 7, patience: 10 }
    behaviour: enemies/guard.rhai
    params: { gun_range: 5, strides: 1, aims: false }

  rifleman:
    extends: sentry
    name: Rifleman
    description: Sees further and hits harder than a sentry.
    sprite: rifleman
    glyph: r
    color: "#f2785a"
    stats: { hp: 5, sight: 7, firepower: 3 }
    params: { gun_range: 7 }

  heavy:
    extends: sentry
    name: Heavy
    description: Too well padded for a chokehold or a dart.
    sprite: heavy
    glyph: H
    color: "#e05050"
    tags: [padded, unshakeable]
    stats: { hp: 9, armour: 1, firepower: 4 }
    params: { gun_range: 4 }

  sniper:
    extends: sentry
    name: Sniper
    description: Sees far, never moves, and aims for a turn.
    sprite: sniper
    glyph: S
    color: "#d58cf0"
    stats: { sight: 8, firepower: 6 }
    senses: { range: 8 }
    params: { gun_range: 12, strides: 0, aims: true }

  officer:
    extends: sentry
    name: Officer
    description: Carries the keycard to the gates.
    sprite: officer
    glyph: O
    color: "#f0d050"
    tags: [keyholder]
    stats: { hp: 6, sight: 7 }

  hound:
    extends: sentry
    name: Hound
    description: Smells all round, through any camouflage.
    sprite: hound
    glyph: d
    color: "#d09060"
    tags: [nose]
    stats: { hp: 3, sight: 3 }
    senses: { range: 3, patience: 7 }
    params: { gun_range: 1, strides: 2 }

  camera:
    extends: sentry
    name: Camera
    description: No uniform fools it. It dies with the generator.
    sprite: camera
    glyph: c
    color: "#70d0f0"
    tags: [machine]
    stats: { hp: 2, sight: 5, firepower: 0 }
    senses: { range: 5, patience: 2 }
    params: { gun_range: 0, strides: 0 }

  shrike:
    extends: sentry
    name: Shrike
    description: Proof against chokeholds and darts. Not against a shock.
    sprite: shrike
    glyph: K
    color: "#ff70b0"
    tags: [quarry, padded, unshakeable]
    stats: { hp: 14, sight: 7, armour: 1, firepower: 4 }
    params: { gun_range: 7 }
