actors:
  # The base actor that the enemies of the frozen hell extend.
  frozen_fiend:
    extends: enemy
    sounds: { wake: demon_wake, death: demon_death }
    traits:
      drops: { table: frozen_drops }
      purse: { least: 5, most: 10 }

  demon:
    extends: frozen_fiend
    name: Demon
    description: Quick to charge, slow to stop.
    sprite: demon
    glyph: d
    tags: [demon]
    stats: { hp: 15, atk: 8, def: 2, res: 2 }
    traits:
      charges_in_line: { mark: demon_charge }

  # The chain demon's hook pulls out a hero who waits in a doorway.
  chain_demon:
    extends: frozen_fiend
    name: Chain Demon
    description: The jailer of the ice.
    sprite: chain_demon
    glyph: D
    tags: [demon]
    stats: { hp: 16, atk: 8, def: 3, res: 2 }
    traits:
      hooks_in_line: { mark: demon_hook, sprite: frozen_hook }

  sleet_imp:
    extends: frozen_fiend
    name: Sleet Imp
    description: Has three bolts.
    sprite: sleet_imp
    glyph: i
    moves: [fly]
    tags: [demon]
    stats: { hp: 12, mana: 6, atk: 6, def: 1, mag: 4, res: 4 }
    traits:
      blinks_when_hurt: {}
      casts_bolts: { power: 1, cost: 2, range: 4, sprite: frozen_bolt, sound: frost }

# These effects only mark the lane. The demon's trait deals the damage, on its next turn.
effects:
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
