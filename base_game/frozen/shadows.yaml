actors:
  shadow:
    extends: frozen_fiend
    name: Shadow
    description: Drifts over rivers.
    sprite: shadow
    glyph: s
    sounds: { wake: shadow_wail, death: shadow_wail }
    moves: [fly]
    tags: [shadow]
    stats: { hp: 11, atk: 5, def: 1, res: 3 }
    traits:
      hides_in_dark: { within: 2 }
      touches_through_armour: {}
      inflicts: { effect: shadow_gloom }

effects:
  shadow_gloom:
    name: Gloom
    description: The lantern reaches only 3 cells.
    sprite: frozen_icon_gloom
    rounds: 4
    traits: { narrows_sight: { reach: 10 } }
