props:
  chest:
    name: Chest
    description: Walk into it to open it.
    sprite: chest
    glyph: "="
    color: "#ffc83d"
    solid: true
    traits:
      container: { table: cave_chest, opened: open_chest, least_gold: 4, most_gold: 10 }

  open_chest:
    name: Empty Chest
    sprite: chest_open
    glyph: "_"
    color: "#77738a"
    solid: true

  stalagmite:
    name: Stalagmite
    description: It blocks the way, and the view.
    sprite: stalagmite
    glyph: "▲"
    solid: true
    opaque: true

  # Traps are visible, and there is always a way round them. Each goes off once, and goblins set them off too.
  spike_trap:
    name: Spike Trap
    description: 2 damage to whoever steps on it.
    sprite: spike_trap
    glyph: "^"
    color: "#ff6b5a"
    avoid: true
    traits:
      trap: { message: Spikes shoot up! }
      trap_hurts: { damage: 2 }
      trap_leaves: { prop: spent_spikes }

  spent_spikes:
    name: Spent Spikes
    description: Harmless now.
    sprite: spike_trap_spent
    glyph: ","
    color: "#77738a"

  snare_trap:
    name: Snare
    description: Holds whoever steps in it for 3 turns.
    sprite: snare_trap
    glyph: "^"
    color: "#ff6b5a"
    avoid: true
    traits:
      trap: { message: A snare snaps tight! }
      trap_inflicts: { effect: snared }

  spore_trap:
    name: Puffball
    description: Bursts into poison spores if stepped on.
    sprite: spore_trap
    glyph: "^"
    avoid: true
    traits:
      trap: { message: The puffball bursts! }
      trap_spreads: { effect: spores }
