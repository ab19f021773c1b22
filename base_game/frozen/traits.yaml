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
    description: Blinks away once hurt.
    script: frozen/scripts/blinks_when_hurt.rhai
    params: { steps: 3, times: 1 }

  lumbers:
    description: Rests every other turn.
    speed: 50

  hides_in_dark:
    description: Unseen until close.
    script: frozen/scripts/hides_in_dark.rhai
    params: { within: 2 }

  # `into` must not split back into the same actor, or the splitting would never end.
  splits_when_slain:
    description: Splits when slain.
    script: frozen/scripts/splits_when_slain.rhai
    params: { into: , count: 2 }
    ids: { into: actors }

  # Like `announces`, but marks a wide pattern with gaps to step into.
  marks_lattice:
    description: Marks the floor, then strikes it.
    script: frozen/scripts/marks_lattice.rhai
    params: { effect: , pattern: lanes, radius: 2, range: 5, cooldown: 2, takes_turn: true, message: "{caster} marks the floor!" }
    ids: { effect: effects }
    choices: { pattern: [lanes, checkers, diagonals] }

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
