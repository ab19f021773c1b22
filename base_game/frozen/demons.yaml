actors:
  # The base actor that the enemies of the frozen hell extend.
  frozen_fiend:
    extends: enemy
    sounds: { wake: demon_wake, death: demon_death }
    traits:
      drops: { table: frozen_drops }
      fears_the_ground: { percent: 400 }
      purse: { least: 10, most: 20, percent: 25 }
      thaws_in_turn: {}

  demon:
    extends: frozen_fiend
    name: Demon
    description: Slow to stop.
    sprite: demon
    glyph: d
    tags: [demon]
    stats: { hp: 14, atk: 10, def: 1, res: 2 }
    traits:
      charges_in_line: { mark: demon_charge, cooldown: 2 }
      sinks_like_stone: {}

  # The chain demon's hook pulls out a hero who holds a narrow place, into the middle of its hounds.
  chain_demon:
    extends: frozen_fiend
    name: Chain Demon
    description: The jailer of the ice.
    sprite: chain_demon
    glyph: D
    tags: [demon]
    stats: { hp: 15, atk: 11, def: 2, res: 2 }
    escort: { rime_hound: 2 }
    traits:
      hooks_in_line: { mark: demon_hook, sprite: frozen_hook }
      sinks_like_stone: {}

  sleet_imp:
    extends: frozen_fiend
    name: Sleet Imp
    description: Has one bolt.
    sprite: sleet_imp
    glyph: i
    moves: [fly]
    tags: [demon]
    stats: { hp: 12, mana: 2, atk: 11, def: 0, mag: 7, res: 4 }
    traits:
      blinks_when_hurt: {}
      casts_bolts: { power: 1, cost: 2, range: 4, sprite: frozen_bolt, sound: frost }
      freezes_below: {}
      drops: { table: frosty_drops }

  # Its fire melts the ice that it lands on, and spares no demon.
  stoker:
    extends: frozen_fiend
    name: Stoker
    description: Its hellfire melts ice, and friends.
    sprite: stoker
    glyph: k
    tags: [demon]
    stats: { hp: 14, mana: 9, atk: 11, def: 0, mag: 8, res: 3 }
    escort: { demon: 1 }
    traits:
      announces:
        effect: stoker_hellfire
        shape: square
        cost: 3
        cooldown: 1
        message: "{caster} calls up hellfire!"
      drops: { table: fiery_drops }

  glazier:
    extends: frozen_fiend
    name: Glazier
    description: Dodged, it slides.
    sprite: glazier
    glyph: g
    tags: [demon]
    stats: { hp: 20, atk: 11, def: 2, res: 2 }
    traits:
      glazes_and_shoves: { mark: glazier_shove }
      sinks_like_stone: {}
      drops: { table: frosty_drops }

  # The second way of moving keeps a hound from sliding.
  rime_hound:
    extends: frozen_fiend
    name: Rime Hound
    description: Never hunts alone.
    sprite: rime_hound
    glyph: h
    moves: [walk, claw]
    tags: [demon]
    stats: { hp: 6, atk: 11, def: 0, res: 1 }
    escort: { rime_hound: 1 }
    traits:
      swift_on_snow: {}
      chilling_bite: {}

  slag_brute:
    extends: frozen_fiend
    name: Slag Brute
    description: Still cooling.
    sprite: slag_brute
    glyph: B
    sounds: { death: lava_hiss }
    tags: [demon]
    stats: { hp: 22, atk: 11, def: 8, res: 5 }
    traits:
      molten_hide: { effect: slag_quenched }
      announces: { effect: heavy_blow, range: 1, cooldown: 1, message: "{caster} raises its fists!" }
      shambles: {}
      sinks_like_stone: {}
      drops: { table: fiery_drops }

# The flasks with which the hero can freeze a bridge, and melt it.
loot:
  frosty_drops:
    items: { frost_flask: 1 }
    tables: { frozen_drops: 3 }
  fiery_drops:
    items: { fire_flask: 1 }
    tables: { frozen_drops: 3 }

effects:
  stoker_hellfire:
    name: Hellfire
    description: It melts ice, and burns on. Step off.
    sprite: mark_flame
    rounds: 2
    warning: true
    strikes: flame
    traits:
      lands: { power: 1, sprite: flame, sound: fire }
      leaves_field: { field: fire, amount: 70 }

  slag_quenched:
    name: Quenched
    description: 8 less DEF, 5 less RES.
    sprite: frozen_icon_quenched
    sound: steam_hiss
    aura: "#94f2f0"
    rounds: 6
    stats: { def: -8, res: -5 }

  # These three only mark the floor. The demon's trait deals the damage, on its next turn.
  glazier_shove:
    name: Shove
    description: You would slide far. Step aside.
    sprite: frozen_mark_shove
    rounds: 2
    warning: true

  demon_charge:
    name: Charge
    description: Step out of the lane.
    sprite: frozen_mark_horns
    rounds: 2
    warning: true

  demon_hook:
    name: Hook
    description: Step out of the lane.
    sprite: frozen_hook
    rounds: 2
    warning: true
