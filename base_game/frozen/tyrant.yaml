actors:
  rime_tyrant:
    extends: frozen_fiend
    name: The Rime Tyrant
    description: Weak to fire.
    sprite: rime_tyrant
    glyph: T
    size: 2
    moves: [walk, swim] # so that he never slides
    music: rime_tyrant
    sounds: { wake: boss_roar, death: boss_death }
    tags: [demon, shadow, boss]
    behaviour: frozen/scripts/tyrant.rhai
    params: { retreat: 4 } # when a new phase begins, he teleports up to this many steps from the hero
    stats: { hp: 102, atk: 14, def: 4, mag: 7, res: 4 }
    traits:
      boss: {}
      fears_the_ground: { percent: 100 }
      thaws_in_turn: $unset
      purse: { least: 40, most: 60, percent: 100 }
      thaws_in_fire: {}
      tyrant_gathers_cold: {}
      tyrant_dismisses: {}
    # `tyrant_rams` comes first, so that nothing takes the turn of a charge that is due.
    phases:
      winter:
        name: Crowned in ice
        at_percent: 100
        traits:
          tyrant_rams: {}
          marks_lattice: { effect: tyrant_lances, pattern: lanes, cooldown: 3, message: Lances stir under the ice! }
          tyrant_turns_floor:
            turns: { shallow_water: ice, lava: lava_crust }
            message: He breathes, and the floor freezes.
            sound: freeze_over
      eclipse:
        name: Cloaked in night
        at_percent: 67
        message: The Tyrant draws the dark about him!
        sprite: rime_tyrant_eclipse
        traits:
          summons: { minion: tyrant_shadow, count: 2, message: His shadows tear loose! }
          torments: &gaze
            needs_sight: true
            power: 1
            sprite: frozen_burst
            sound: frost
            description: His gaze bites.
            message: His gaze bites {victim}!
          marks_lattice: { effect: tyrant_claws, pattern: diagonals, message: Claws reach from the dark! }
          inflicts: { effect: shadow_gloom }
          tyrant_turns_floor:
            turns: { ice: tyrant_black_ice, witchlight: snuffed_witchlight }
            message: The ice turns black. Lure him off it!
            sound: shadow_wail
      blizzard:
        name: The last winter
        at_percent: 34
        message: His armour cracks, and the storm gets out!
        sprite: rime_tyrant_blizzard
        stats: { def: -1 }
        traits:
          tyrant_rams: {}
          marks_lattice:
            effect: tyrant_hail
            pattern: checkers
            takes_turn: false
            message: Hail gathers! Keep moving!
          torments: *gaze
          tyrant_turns_floor:
            turns:
              ice: shallow_water
              tyrant_black_ice: shallow_water
              lava_crust: lava
              capped_vent: hellfire_vent
              snuffed_witchlight: witchlight
            message: The floor breaks up over hellfire!
            sound: ice_break

  tyrant_shadow:
    extends: shadow
    name: Tyrant's Shadow
    sprite: tyrant_shadow
    description: Ends when he does.
    traits: { drops: $unset, purse: $unset, thaws_in_turn: $unset }

traits:
  tyrant_rams:
    description: Charges in a line.
    script: frozen/scripts/tyrant_rams.rhai
    forecast: { kind: attack, power: power }
    params:
      mark: demon_charge
      power: 3
      range: 6
      cooldown: 5
      crash: 12 # the damage from a prop that topples on him
      effect: tyrant_reeling
      message: The Tyrant lowers his horns!
    ids: { mark: effects, effect: effects }

  tyrant_turns_floor:
    script: frozen/scripts/tyrant_turns_floor.rhai
    params: { turns: {}, message: The floor changes!, sound: ice_break }
    types: { turns: { each terrain id: terrain id } }
    ids: { sound: sounds }

  tyrant_gathers_cold:
    script: frozen/scripts/tyrant_gathers_cold.rhai
    params: { effect: tyrant_cold, patience: 6 }
    ids: { effect: effects }

  tyrant_dismisses:
    script: frozen/scripts/tyrant_dismisses.rhai
    params: { minion: tyrant_shadow }
    ids: { minion: actors }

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

  tyrant_cold:
    name: Killing Cold
    description: 3 damage soon, unless he is wounded.
    sprite: frozen_icon_hourglass
    sound: frost
    rounds: 5
    script: frozen/scripts/tyrant_cold.rhai
    params: { damage: 3 }

  tyrant_reeling:
    name: Reeling
    description: Loses its turns, and 3 DEF.
    sprite: icon_dazed
    sound: stun
    rounds: 3
    stats: { def: -3 }
    traits: { stuns: {} }
