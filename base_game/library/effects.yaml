# Timed effects that anything may cause, and the traits that they are made of.
effects:
  poisoned:
    name: Poisoned
    sprite: icon_poison
    sound: poison
    rounds: 2
    traits: { hurts_bearer: { damage: 1 } }

  snared:
    name: Snared
    sprite: icon_snare
    rounds: 4 # the round of the step, and three more
    traits: { holds: {} }

  warded:
    name: Warded
    sprite: icon_ward
    rounds: 4
    traits: { absorbs: { amount: 2 } }

  smoke:
    name: Smoke
    description: Nothing can see through it.
    sprite: smoke
    sound: smoke
    rounds: 3
    opaque: true

  acid:
    name: Acid
    description: 2 damage to whoever ends a round in it.
    sprite: acid
    sound: acid
    rounds: 3
    avoid: true
    traits: { hurts_occupants: { damage: 2 } }

  spores:
    name: Spores
    description: They poison whoever ends a round in them.
    sprite: spores
    sound: smoke
    rounds: 2
    avoid: true
    traits: { afflicts_occupants: { effect: poisoned } }

traits:
  # On an actor:
  hurts_bearer:
    script: library/effects/hurts_bearer.rhai
    params: { damage: 1 }
  holds:
    script: library/effects/holds.rhai
  absorbs:
    script: library/effects/absorbs.rhai
    params: { amount: 1 }

  # On cells:
  hurts_occupants:
    script: library/effects/hurts_occupants.rhai
    forecast: { power: damage }
    params: { damage: 1 }
  afflicts_occupants:
    script: library/effects/afflicts_occupants.rhai
    params: { effect: }
    ids: { effect: effects }
  # An attack that was marked in advance: when the effect ends, its maker hits everyone else there with magic.
  lands:
    script: library/effects/lands.rhai
    forecast: { kind: magic, power: power }
    params: { power: 1, sprite: blast, sound: crush }
    ids: { sprite: sprites, sound: sounds }
