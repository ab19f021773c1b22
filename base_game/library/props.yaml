# Traits for props. A trap has the trait `trap`, and one or more `trap_` traits that say what it does.
traits:
  trap:
    script: library/props/trap.rhai
    params: { message: "A trap springs!" }

  trap_hurts:
    script: library/props/trap_hurts.rhai
    params: { damage: 2 }

  trap_inflicts:
    script: library/props/trap_inflicts.rhai
    params: { effect: }
    ids: { effect: effects }

  trap_spreads:
    script: library/props/trap_spreads.rhai
    params: { effect: , radius: 1 }
    ids: { effect: effects }

  trap_leaves:
    script: library/props/trap_leaves.rhai
    params: { prop: }
    ids: { prop: props }

  trap_releases:
    script: library/props/trap_releases.rhai
    params: { actor: }
    ids: { actor: actors }

  # For a solid prop: walking into it gives a draw from a table, and turns it into another prop.
  container:
    script: library/props/container.rhai
    params: { table: , draws: 1, opened: , least_gold: 0, most_gold: 0 }
    ids: { table: loot, opened: props }
    hints: { visit: 1 }
