# Traits for terrains and fields, and for the props and items that act on them.
traits:
  # For a terrain, a field or a prop. `only` and `spares` are actors' tags.
  hurts_stander:
    script: library/ground/hurts_stander.rhai
    forecast: { power: damage }
    params: { damage: 1, kind: direct, only: "", spares: "" }
  heals_stander:
    script: library/ground/heals_stander.rhai
    params: { amount: 1, only: "" }
  # For a solid prop: walking into it turns every cell of the terrain `from` into `to`.
  changes_terrain:
    script: library/ground/changes_terrain.rhai
    params: { from: , to: , leaves: , message: "Somewhere, chains rattle." }
    ids: { from: terrains, to: terrains, leaves: props }
    hints: { visit: 1 }
  # For a solid prop: walking into it spills a field over the `length` cells behind it.
  spills:
    script: library/ground/spills.rhai
    params: { field: , amount: 100, length: 3, leaves: }
    ids: { field: fields, leaves: props }
  # For a solid prop: walking into it strikes its cell with a kind of damage.
  struck_by_touch:
    script: library/ground/struck_by_touch.rhai
    params: { kind: flame }
  # For an item with `target: cell`.
  releases:
    script: library/ground/releases.rhai
    params: { field: , amount: 100, steps: 1 }
    ids: { field: fields }
  # For traps. Each acts on the square of `radius` around the trap.
  trap_emits:
    script: library/ground/trap_emits.rhai
    params: { field: , amount: 100, radius: 0 }
    ids: { field: fields }
  trap_lays:
    script: library/ground/trap_lays.rhai
    params: { terrain: , radius: 1 }
    ids: { terrain: terrains }
  trap_strikes:
    script: library/ground/trap_strikes.rhai
    params: { kind: flame, radius: 0 }
