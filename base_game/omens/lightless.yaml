# Good for shadow and for an empty lantern, and bad for bows and spells. Strike before the rest stir.
variants:
  lightless:
    description: |-
      Risk: you see 3 cells, and unhurt foes deal 1 more.
      Reward: no oil burns, and foes wake unawares for 5 turns.
    sprite: omen_lightless
    tags: [omen]
    script: omens/scripts/lightless.rhai
    params: { sight: 10, unawares_for: 5 } # sight is dx² + dy²
    traits:
      fiercer_foes: { bonus: 1, only_unhurt: true }
