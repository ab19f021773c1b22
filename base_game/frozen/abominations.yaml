actors:
  abomination:
    extends: frozen_fiend
    name: Abomination
    description: Several things frozen into one.
    sprite: abomination
    glyph: A
    sounds: { wake: flesh_wake, death: flesh_death }
    tags: [abomination]
    stats: { hp: 24, atk: 11, def: 0, res: 1 }
    traits:
      splits_when_slain:
        into: ice_crawler
        count: 2
        effect: dazed
        unless_on: [wet, fiery]
        description: Splits, unless slain in water or fire.
      announces: { effect: heavy_blow, range: 1, cooldown: 1, message: "{caster} rears up!" }
      shambles: {}

  # A crawler drops no loot or gold of its own, because the abomination that it split from already did.
  ice_crawler:
    extends: enemy
    name: Crawler
    description: A piece with a mind of its own.
    sprite: ice_crawler
    glyph: c
    sounds: { wake: flesh_wake, death: flesh_death }
    tags: [abomination]
    stats: { hp: 4, atk: 11, def: 0, res: 1 }
    traits:
      shambles: {}

  cold_eye:
    extends: frozen_fiend
    name: Cold Eye
    description: Marks the floor. Its gaze then freezes you, and water.
    sprite: cold_eye
    glyph: e
    sounds: { wake: flesh_wake, death: flesh_death }
    tags: [abomination]
    stats: { hp: 14, atk: 11, def: 0, mag: 8, res: 4 }
    escort: { shadow: 1 }
    traits:
      marks_lattice:
        effect: cold_gaze
        radius: 1
        range: 4
        cooldown: 2
        message: The eye opens wide! Step aside!

  # It breaks the ice that its glazier lays.
  floe_lurker:
    extends: frozen_fiend
    name: Floe Lurker
    description: Keep to bare rock.
    sprite: floe_lurker
    glyph: l
    moves: [swim]
    sounds: { wake: splash, death: flesh_death }
    tags: [abomination]
    stats: { hp: 12, atk: 11, def: 1, res: 1 }
    escort: { glazier: 1 }
    traits:
      breaches_ice: { mark: lurker_breach }

  # The hulk has high `def`, but it is slow and has no `res`.
  glacier_hulk:
    extends: frozen_fiend
    name: Glacier Hulk
    description: Use magic or fire.
    sprite: glacier_hulk
    glyph: H
    sounds: { death: crush }
    tags: [abomination]
    stats: { hp: 16, atk: 12, def: 4, res: 0 }
    traits:
      lumbers: {}
      thaws_in_fire: { extra: 4 }
      bursts_at_death: { effect: hulk_splinters, if_cornered: fizzle }

effects:
  cold_gaze:
    name: Cold Gaze
    description: It freezes. Step off the marks.
    sprite: frozen_icon_flake
    rounds: 2
    warning: true
    strikes: frost
    traits:
      lands: { power: 1, sprite: frozen_burst, sound: frost }
      lands_freezing: {}

  lurker_breach:
    name: Breach
    description: A bite, and deep water. Step off.
    sprite: frozen_mark_jaws
    rounds: 2
    warning: true

  hulk_splinters:
    name: Ice Splinters
    description: 4 damage. Step off the marks.
    sprite: frozen_mark_icicle
    rounds: 2
    warning: true
    traits: { lands: { power: 4, sprite: frozen_burst, sound: frost } }
