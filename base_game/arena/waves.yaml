traits:
  # For levels: enemies come in waves, starting when the hero enters a room that has a gate.
  # A wave has an `order`, a `message` and `enemies` (actor: count).
  # Its optional `prefers` is the tag of the gates to use first, and its optional `clearance` replaces the trait's.
  # Its optional `size` is that of its enemies, who then arrive with a gate in their middle.
  # Its optional `ground` replaces the last one when the wave is announced. It gives each terrain a band, `from` and
  # `to` so many steps from the `centre`. With `every: 3`, only every third row and column of the band gets the terrain.
  # Use terrain that can be walked on, so that nobody is stranded.
  # Waves are a map by name, so that a patch can change or add one. Write another mod's actors as `mod:id`.
  waves:
    script: arena/scripts/waves.rhai
    params:
      waves:
      gates: # the tag of the props at which enemies arrive
      omen: # the effect that marks the gates until the wave arrives
      centre: arena_heart # the tag of the prop round which a `ground` lies
      pause: 2 # rounds from a wave's end to the next one's omen
      respite: 0 # health that the hero regains at each omen but the first
      notice: 2 # rounds from the omen to the arrival
      clearance: 4 # gates nearer to the hero than this are skipped
    ids: { omen: effects }
    types:
      waves:
        each string:
          order: int
          message: string
          enemies: { each actor id: int }
          "prefers?": string
          "clearance?": int
          "size?": int
          "ground?": { each terrain id: { from: int, to: int, "every?": int } }
      gates: string

  # For a phase: lays a `ground`, as a wave does.
  changes_floor:
    script: arena/scripts/changes_floor.rhai
    params: { ground: , centre: arena_heart }
    types:
      ground: { each terrain id: { from: int, to: int, "every?": int } }

  # For levels: each change of the floor raises `on_floor_changed`, which turns these spent props into fresh ones.
  renews_props:
    script: arena/scripts/renews_props.rhai
    params: { props: }
    types:
      props: { each prop id: prop id }

effects:
  arena_rift:
    name: Opening Rift
    description: An enemy is about to come through.
    sprite: arena_rift
    rounds: 2 # as long as the waves' `notice`
    warning: true
