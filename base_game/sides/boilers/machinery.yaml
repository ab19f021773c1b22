# Belts, hammers and steam. They treat hero and devil alike, but clockwork takes more harm from them.
terrains:
  boiler_belt_north: &belt
    name: Belt
    description: Carries whoever takes no step this turn.
    sprite: boiler_belt_north
    glyph: "↑"
    color: "#6ec0b0"
    sound: boiler_step
    tags: [belt]
    script: sides/boilers/scripts/belt.rhai
  boiler_belt_east: { <<: *belt, sprite: boiler_belt_east, glyph: "→" }
  boiler_belt_south: { <<: *belt, sprite: boiler_belt_south, glyph: "↓" }
  boiler_belt_west: { <<: *belt, sprite: boiler_belt_west, glyph: "←" }

  # For drawn rooms. `boiler_lays_belts` turns these two into the four above.
  boiler_belt_head: { name: Belt, sprite: boiler_belt_east, glyph: "=" }
  boiler_belt_tail: { extends: boiler_belt_head }

  boiler_anvil:
    name: Hammer Plate
    description: In a fight, a hammer falls on the beat.
    sprite: boiler_anvil
    glyph: "□"
    color: "#ffc83d"
    sound: boiler_step
    tags: [hammered]

  boiler_firebox:
    name: Firebox
    description: 2 damage to whoever ends a round on it.
    sprite: boiler_firebox
    glyph: "^"
    color: "#ff7a4a"
    light: { color: "#ff6a28", radius: 1 }
    tags: [stoked]
    avoid: true
    traits: { base:hurts_stander: { damage: 2, kind: burn } }

  boiler_lamp:
    name: Floor Lamp
    description: Safety first, says the sign.
    sprite: boiler_lamp
    glyph: "*"
    color: "#ffe8a0"
    light: { color: "#ffb060", radius: 3 }

  boiler_catwalk:
    name: Catwalk
    description: No cat would.
    sprite: boiler_catwalk
    glyph: "="
    color: "#a08672"
    sound: boiler_step

fields:
  # It does not spread, so that it burns only where it was aimed.
  boiler_scald:
    name: Scalding Steam
    description: 2 damage a round. Frost turns it to ice.
    sprite: boiler_scald
    faint: boiler_scald_faint
    glyph: "░"
    color: "#ffcb9c"
    sound: base:steam_hiss
    tags: [scalding]
    decay: 30
    avoid: true
    traits: { base:hurts_stander: { damage: 2, kind: burn } }

reactions:
  boiler_scald_melts_ice:
    field: boiler_scald
    on: [icy]
    becomes: base:shallow_water
    sound: base:steam_hiss
  boiler_scald_freezes:
    field: base:frost
    on: [scalding]
    spreads: 100
    priority: 20
    removes: [boiler_scald]
    sound: base:freeze_over
    script: sides/boilers/scripts/ices_bare_floor.rhai
    params: { ice: base:ice }
    types: { ice: terrain id }

props:
  boiler_valve:
    name: Steam Valve
    description: Walk into it to vent steam away from you.
    sprite: boiler_valve
    glyph: "*"
    color: "#e84c40"
    solid: true
    traits: { base:spills: { field: boiler_scald, amount: 120, length: 4, leaves: boiler_spent_valve } }

  boiler_spent_valve:
    name: Spent Valve
    sprite: boiler_spent_valve
    glyph: ","
    color: "#77738a"

  boiler_reverser:
    name: Belt Lever
    description: Walk into it to reverse every belt.
    sprite: boiler_reverser
    glyph: "/"
    color: "#6ec0b0"
    solid: true
    script: sides/boilers/scripts/reverser.rhai

  boiler_tank:
    name: Boiler
    description: Heat goes in. Winter comes out.
    sprite: boiler_tank
    glyph: "0"
    color: "#b8721f"
    solid: true
    opaque: true

  boiler_toolbox:
    name: Toolbox
    description: Walk into it to open it.
    sprite: boiler_toolbox
    glyph: "="
    color: "#ffc83d"
    solid: true
    traits:
      base:container: { table: base:frozen_chest, opened: boiler_open_toolbox, least_gold: 12, most_gold: 24 }

  boiler_open_toolbox:
    name: Empty Toolbox
    sprite: boiler_open_toolbox
    glyph: "_"
    color: "#77738a"
    solid: true

effects:
  boiler_hammer_rises:
    name: Hammer Rising
    description: Safe for one more turn.
    sprite: boiler_hammer_rises
    rounds: 1

  boiler_hammer_falls:
    name: Steam Hammer
    description: Clockwork takes more. Step off.
    sprite: boiler_hammer_mark
    sound: boiler_tick
    rounds: 1
    warning: true
    traits: { boiler_hammers: {} }

traits:
  # For levels: the hammers fall every `rounds` rounds, on the plates within `within` steps of the hero.
  boiler_beat:
    script: sides/boilers/scripts/beat.rhai
    params: { rounds: 4, within: 8, plate: boiler_anvil, rises: boiler_hammer_rises, falls: boiler_hammer_falls }
    ids: { plate: terrains, rises: effects, falls: effects }

  # For levels: gives the belts of drawn rooms their directions.
  boiler_lays_belts:
    script: sides/boilers/scripts/lays_belts.rhai

  # For a warning effect on cells.
  boiler_hammers:
    script: sides/boilers/scripts/hammers.rhai
    forecast: { power: damage }
    params: { damage: 4 }
