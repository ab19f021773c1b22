traits:
  # For creatures. The first two mark a lane with the `warning` effect `mark`, and attack along it on the next turn.
  charges_in_line:
    description: Charges in a line.
    script: frozen/scripts/charges_in_line.rhai
    forecast: { kind: attack, power: power }
    params: { mark: , power: 3, range: 5, cooldown: 4 }
    ids: { mark: effects }

  hooks_in_line:
    description: Drags you in.
    script: frozen/scripts/hooks_in_line.rhai
    forecast: { kind: attack, power: power }
    params: { mark: , sprite: , power: 1, range: 4, cooldown: 3 }
    ids: { mark: effects, sprite: sprites }

  blinks_when_hurt:
    description: Blinks when hurt.
    script: frozen/scripts/blinks_when_hurt.rhai
    params: { steps: 3, times: 1 }

  lumbers:
    description: Half speed.
    speed: 50

  hides_in_dark:
    description: Unseen until close.
    script: frozen/scripts/hides_in_dark.rhai
    params: { within: 2 }

  # `into` must not split back into the same actor, or the splitting would never end.
  splits_when_slain:
    description: "{description}"
    script: frozen/scripts/splits_when_slain.rhai
    params:
      description: Splits when slain.
      into:
      count: 2
      effect: none # is put on each part
      unless_on: [] # the creature stays whole on ground with one of these tags
    types: { unless_on: [string] }
    ids: { into: actors, effect: effects }

  # Like `announces`, but marks a wide pattern with gaps to step into. It has no line in the examine panel.
  marks_lattice:
    script: frozen/scripts/marks_lattice.rhai
    params:
      effect:
      pattern: lanes
      radius: 2
      range: 5
      cooldown: 2
      takes_turn: true
      message: "{caster} marks the floor!"
    ids: { effect: effects }
    choices: { pattern: [lanes, checkers, diagonals] }

  thaws_in_turn:
    script: frozen/scripts/thaws_in_turn.rhai
    params: { effect: still_thawing, at_once: 4, gap: 4, longest: 28, clearance: 2 }
    ids: { effect: effects }

  sinks_like_stone:
    description: Drowns easily.
    script: frozen/scripts/sinks.rhai
    params: { hint_within: 8 }

  chilling_bite:
    description: Its bite chills.
    script: frozen/scripts/chilling_bite.rhai
    params: { doses: 1 }

  swift_on_snow:
    description: Swift on ice and snow.
    script: frozen/scripts/swift_on_ground.rhai
    params: { ground: [icy, floe, snowy] }

  glazes_and_shoves:
    description: Ices and shoves.
    script: frozen/scripts/glazes_and_shoves.rhai
    forecast: { kind: attack, power: power }
    params: { mark: , power: 2, length: 4, cooldown: 0 }
    ids: { mark: effects }

  breaches_ice:
    description: Bursts up through ice.
    script: frozen/scripts/breaches_ice.rhai
    forecast: { kind: attack, power: power }
    params: { mark: , power: 0, range: 5, cooldown: 3, ground: [icy, floe, snowy, shallow] }
    ids: { mark: effects }

  molten_hide:
    description: Ice, snow and water crack its hide.
    script: frozen/scripts/molten_hide.rhai
    params: { effect: , melts: [icy, floe, snowy], quenched_by: [chilled, icelocked, frostbound] }
    types: { quenched_by: [effect id] }
    ids: { effect: effects }

  freezes_below:
    description: Freezes water.
    script: frozen/scripts/freezes_below.rhai
    params: { amount: 20 }

  thaws_in_fire:
    script: frozen/scripts/thaws_in_fire.rhai
    params: { extra: 2 }

  touches_through_armour:
    description: Ignores your DEF.
    script: frozen/scripts/touches_through_armour.rhai

  # For effects.
  narrows_sight:
    script: frozen/scripts/narrows_sight.rhai
    params: { reach: 10 } # the largest dx² + dy² that is still seen
  lands_freezing:
    script: frozen/scripts/lands_freezing.rhai

  # For props.
  affects_stander:
    script: frozen/scripts/affects_stander.rhai
    params: { effect: }
    ids: { effect: effects }
  trap_freezes:
    script: frozen/scripts/trap_freezes.rhai
  trap_flings:
    script: frozen/scripts/trap_flings.rhai
    params: { steps: 6 }
