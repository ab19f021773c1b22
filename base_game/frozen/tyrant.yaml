actors:
  rime_tyrant:
    extends: frozen_fiend
    name: The Rime Tyrant
    description: Half winter, half night.
    sprite: rime_tyrant
    glyph: T
    music: rime_tyrant
    sounds: { wake: boss_roar, death: boss_death }
    tags: [demon, shadow, boss]
    behaviour: frozen/scripts/tyrant.rhai
    params: { retreat: 4 } # when a new phase begins, he teleports up to this many steps from the hero
    stats: { hp: 72, atk: 9, def: 5, mag: 6, res: 4 }
    traits:
      boss: {}
      purse: { least: 40, most: 60, percent: 100 }
    phases:
      winter:
        name: Crowned in ice
        at_percent: 100
        traits:
          marks_lattice: { effect: tyrant_lances, pattern: lanes, message: Lances stir under the ice! }
      eclipse:
        name: Cloaked in night
        at_percent: 67
        message: The Tyrant draws the dark about him!
        sprite: rime_tyrant_eclipse
        traits:
          summons: { minion: shadow, count: 2, message: His shadows tear loose! }
          marks_lattice: { effect: tyrant_claws, pattern: diagonals, message: Claws reach from the dark! }
          inflicts: { effect: shadow_gloom }
      blizzard:
        name: The last winter
        at_percent: 34
        message: His armour cracks, and the storm gets out!
        sprite: rime_tyrant_blizzard
        stats: { def: -1 }
        traits:
          marks_lattice: { effect: tyrant_hail, pattern: checkers, takes_turn: false, message: Hail gathers! Keep moving! }

effects:
  tyrant_lances:
    name: Ice Lances
    description: Step between the rows.
    sprite: frozen_mark_icicle
    rounds: 2
    warning: true
    traits: { lands: { power: 2, sprite: frozen_burst, sound: frost } }

  tyrant_claws:
    name: Night Claws
    description: Step off the marks.
    sprite: frozen_mark_claws
    rounds: 2
    warning: true
    traits: { lands: { power: 3, sprite: frozen_dark_burst, sound: shadow_wail } }

  tyrant_hail:
    name: Killing Hail
    description: It freezes. Step off the marks.
    sprite: frozen_icon_flake
    rounds: 2
    warning: true
    traits:
      lands: { power: 2, sprite: frozen_burst, sound: frost }
      lands_freezing: {}
