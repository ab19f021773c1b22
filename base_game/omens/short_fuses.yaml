# Good for bows, spells and shove, and bad for allies and doorways. Kill the one in the middle, and step back.
variants:
  short_fuses:
    description: |-
      Risk: a turn after a foe dies, it bursts over 3 by 3 cells for 3 damage.
      Reward: foes caught in a burst take double.
    sprite: omen_short_fuses
    tags: [omen]
    script: omens/scripts/short_fuses.rhai
    params: { effect: omen_burst, radius: 1 }
    types: { effect: effect id }

effects:
  # It does not strike the ground, since gas that it lit would hurt beyond the marks.
  omen_burst:
    name: Short Fuse
    description: 3 damage, or 6 to foes. Step off.
    sprite: mark_fuse
    sound: fuse
    rounds: 1 # it is laid after the round's effects have counted down
    warning: true
    traits: { lands_harder_on_foes: {} }

traits:
  # For a warning effect without a maker: deals `power` to everyone there, and `foes_percent` of that to enemies.
  lands_harder_on_foes:
    script: omens/scripts/lands_harder_on_foes.rhai
    forecast: { power: power }
    params: { power: 3, foes_percent: 200, sprite: blast, sound: blast }
    ids: { sprite: sprites, sound: sounds }
