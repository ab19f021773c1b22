actors:
  abomination:
    extends: frozen_fiend
    name: Abomination
    description: Several things, frozen into one.
    sprite: abomination
    glyph: A
    sounds: { wake: flesh_wake, death: flesh_death }
    tags: [abomination]
    stats: { hp: 18, atk: 8, def: 1, res: 1 }
    traits:
      splits_when_slain: { into: ice_crawler, count: 2 }

  # A crawler drops no loot or gold of its own, because the abomination that it split from already did.
  ice_crawler:
    extends: enemy
    name: Crawler
    description: A piece with a mind of its own.
    sprite: ice_crawler
    glyph: c
    sounds: { wake: flesh_wake, death: flesh_death }
    tags: [abomination]
    stats: { hp: 5, atk: 6, def: 1, res: 1 }

  cold_eye:
    extends: frozen_fiend
    name: Cold Eye
    description: Its gaze freezes.
    sprite: cold_eye
    glyph: e
    sounds: { wake: flesh_wake, death: flesh_death }
    tags: [abomination]
    stats: { hp: 12, atk: 7, def: 1, mag: 4, res: 4 }
    traits:
      marks_lattice: { effect: cold_gaze, pattern: lanes, radius: 1, range: 4, cooldown: 3, message: The eye opens wide! Step aside! }

  # The hulk has high `def`, but it is slow and has no `res`.
  glacier_hulk:
    extends: frozen_fiend
    name: Glacier Hulk
    description: Weak to magic.
    sprite: glacier_hulk
    glyph: H
    sounds: { death: crush }
    tags: [abomination]
    stats: { hp: 20, atk: 10, def: 5, res: 0 }
    traits:
      lumbers: {}
      bursts_at_death: { effect: hulk_splinters, if_cornered: fizzle }

effects:
  cold_gaze:
    name: Cold Gaze
    description: It freezes. Step off the marks.
    sprite: frozen_icon_flake
    rounds: 2
    warning: true
    traits:
      lands: { power: 1, sprite: frozen_burst, sound: frost }
      lands_freezing: {}

  hulk_splinters:
    name: Ice Splinters
    description: 4 damage. Step off the marks.
    sprite: frozen_mark_icicle
    rounds: 2
    warning: true
    traits: { lands: { power: 4, sprite: frozen_burst, sound: frost } }
