# Water, and what it freezes to. Fire stops at all that is `wet`, and lightning runs through it.
terrains:
  shallow_water:
    name: Shallow Water
    description: Stops fire, and carries lightning.
    sprite: shallow_water
    edges: shallow_water_edges
    glyph: "~"
    color: "#4f9ac8"
    sound: step_water
    tags: [wet, shallow]
  deep_water:
    name: Deep Water
    description: Too deep to wade. Falling in does 2 damage.
    sprite: deep_water
    edges: deep_water_edges
    over: shallow_water
    glyph: "≈"
    color: "#3060c0"
    sound: splash
    tags: [wet, deep]
    passable: [swim, fly]
    pit: true
    fall_damage: 2
  grave_mud:
    name: Grave Mud
    description: Holds whoever steps in it for a turn.
    sprite: mud
    edges: mud_edges
    glyph: "~"
    color: "#9a7048"
    sound: step_mud
    tags: [muddy]
    avoid: true
    script: catacombs/props/grave_mud.rhai
    params: { effect: mired }
    types: { effect: effect id }
  ice:
    name: Ice
    description: Your first step slides. What is pushed slides far.
    sprite: ice
    edges: ice_edges
    joins: [floe]
    glyph: "="
    color: "#a8dcf0"
    sound: step_ice
    tags: [icy]
    slippery: true
  thin_ice:
    name: Thin Ice
    description: Bears one crossing. Fire or a blast breaks it.
    sprite: thin_ice
    edges: thin_ice_edges
    over: deep_water
    joins: [floe, icy]
    glyph: "-"
    color: "#88b8e0"
    sound: step_ice
    tags: [floe, thin]
    fragile: true
  cracked_ice:
    extends: thin_ice
    name: Cracked Ice
    description: The next to step on it goes through.
    sprite: cracked_ice
    glyph: "%"
    tags: [floe, cracked]
    avoid: true
  # Rime and snow affect enemies too, so the player can stand in snow and make enemies fight from rime.
  rime:
    name: Rime
    description: 2 less ATK for whoever stands on it.
    sprite: hoarfrost
    glyph: ";"
    color: "#b8c8e8"
    sound: step_snow
    tags: [snowy]
    traits: { affects_stander: { effect: rime_numbed } }
  snowdrift:
    name: Snowdrift
    description: 1 more DEF and RES for whoever stands in it.
    sprite: snow
    edges: snow_edges
    glyph: "~"
    color: "#e8f0ff"
    sound: step_snow
    tags: [snowy]
    traits: { affects_stander: { effect: snow_sheltered } }
