# Good for spells, fire and storm, and bad for a plain blade.
variants:
  flint_hides:
    description: |-
      Risk: foes take a third less from weapons, but not from spells or the ground.
      Reward: each one's death gives you 1 mana.
    sprite: omen_flint_hides
    tags: [omen]
    traits:
      endows_foes: { effect: omen_flinty }

effects:
  # It has no description, which would crowd each enemy's own trick out of the examine panel.
  omen_flinty:
    name: Flinty
    sprite: icon_omen_flinty
    aura: "#8297b5"
    rounds: 1000000
    sustained: true
    script: omens/scripts/flinty.rhai
    params: { percent: 34, mana: 1 }
