props:
  # It does nothing by itself. Scripts look for the tag, so another mod's water can conduct too.
  floodwater:
    name: Floodwater
    description: Harmless, until something sparks.
    sprite: floodwater
    glyph: "~"
    tags: [water]

  steam_vent:
    name: Steam Vent
    description: 3 damage, and a cloud that blocks sight.
    sprite: steam_vent
    glyph: "^"
    color: "#ff6b5a"
    tags: [trap]
    avoid: true
    traits:
      base:trap: { message: The vent blows! }
      base:trap_hurts: { damage: 3 }
      base:trap_spreads: { effect: steam_cloud }

  pump:
    name: Bilge Pump
    description: It has been losing for centuries.
    sprite: pump
    glyph: "&"
    solid: true

  strongbox:
    name: Strongbox
    description: Still watertight.
    sprite: strongbox
    glyph: "="
    color: "#ffc83d"
    solid: true
    hints: { visit: 1 } # so that exploring and the bots go to it
    traits:
      base:container: { table: strongbox, opened: strongbox_open, least_gold: 15, most_gold: 30 }

  strongbox_open:
    name: Empty Strongbox
    sprite: strongbox_open
    glyph: "_"
    color: "#77738a"
    solid: true

effects:
  steam_cloud: { extends: base:smoke, name: Steam }
