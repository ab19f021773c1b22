props:
  frozen_coffer:
    name: Frozen Coffer
    description: Walk into it to open it.
    sprite: frozen_coffer
    glyph: "="
    color: "#ffc83d"
    solid: true
    traits:
      container: { table: frozen_chest, opened: open_frozen_coffer, least_gold: 12, most_gold: 24 }

  open_frozen_coffer:
    name: Empty Coffer
    sprite: frozen_coffer_open
    glyph: "_"
    color: "#77738a"
    solid: true

  icebound_pack:
    name: Icebound Pack
    description: Walk into it to break the ice.
    sprite: icebound_pack
    glyph: "="
    color: "#ffc83d"
    solid: true
    traits:
      container: { table: frozen_drops, draws: 2, opened: broken_ice, least_gold: 3, most_gold: 8 }

  broken_ice:
    name: Broken Ice
    sprite: frozen_shards
    glyph: ","
    color: "#77738a"

  ice_crystal:
    name: Ice Crystal
    description: It blocks the way, and the view.
    sprite: ice_crystal
    glyph: "*"
    solid: true
    opaque: true

  horned_idol:
    name: Horned Idol
    description: It blocks the way, and the view.
    sprite: horned_idol
    glyph: "0"
    solid: true
    opaque: true

  cold_brazier:
    name: Cold Brazier
    description: Even the fire is freezing.
    sprite: cold_brazier
    glyph: "*"
    solid: true

  # Levels lay the terrains of these two ids. The props are for the saves and mods that name them.
  rime:
    name: Rime
    description: 2 less ATK for whoever stands on it.
    sprite: frozen_rime
    glyph: ";"
    traits:
      affects_stander: { effect: rime_numbed }

  snowdrift:
    name: Snowdrift
    description: 1 more DEF and RES for whoever stands in it.
    sprite: frozen_snowdrift
    glyph: "~"
    traits:
      affects_stander: { effect: snow_sheltered }
