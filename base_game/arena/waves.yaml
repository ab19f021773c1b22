traits:
  # For levels: enemies come in waves, starting when the hero enters a room that has a gate.
  # A wave has an `order`, a `message` and `enemies` (actor: count).
  # Its optional `prefers` is the tag of the gates to use first.
  # Waves are a map by name, so that a patch can change or add one. Write another mod's actors as `mod:id`.
  waves:
    script: arena/scripts/waves.rhai
    params:
      waves:
      gates: # the tag of the props at which enemies arrive
      omen: # the effect that marks the gates until the wave arrives
      pause: 2 # rounds from a wave's end to the next one's omen
      notice: 2 # rounds from the omen to the arrival
      clearance: 4 # gates nearer to the hero than this are skipped
    ids: { omen: effects }
    types:
      waves:
        each string: { order: int, message: string, enemies: { each actor id: int }, "prefers?": string }
      gates: string

effects:
  arena_rift:
    name: Opening Rift
    description: An enemy is about to come through.
    sprite: arena_rift
    rounds: 2 # as long as the waves' `notice`
    warning: true
