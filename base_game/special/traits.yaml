# Traits for the solid props of puzzles, bargains and ambushes.
traits:
  # A `container` that bots and automatic exploring leave alone.
  bait:
    script: library/props/container.rhai
    params: { table: , draws: 1, opened: , least_gold: 0, most_gold: 0 }
    ids: { table: loot, opened: props }
  # Walking into the prop spawns `count` of `actor`, a few steps away.
  calls_ambush:
    script: special/calls_ambush.rhai
    params: { actor: , count: 2, message: "An ambush!" }
    ids: { actor: actors }
  # Walking into the prop lets an `actor` out of each `from` in the room, which becomes `leaves`.
  wakes_sleepers:
    script: special/wakes_sleepers.rhai
    params: { actor: , from: , leaves: , message: "An ambush!" }
    ids: { actor: actors, from: props, leaves: props }
  # For each of a room's `of` levers. Pulled by rising `place`, they turn the room's terrain `from` into `to`.
  pulled_in_order:
    script: special/pulled_in_order.rhai
    params: { place: 1, of: 3, leaves: , from: , to: , penalty: , amount: 40 }
    ids: { leaves: props, from: terrains, to: terrains, penalty: fields }
  # Walking into the prop logs its `message`.
  inscribed:
    script: special/inscribed.rhai
    params: { message: "The words have worn away." }
