# How the camp looks: a clearing at dusk, inside a palisade. Its plain ground is trodden earth.
themes:
  camp:
    floors: { camp_trodden_a: 50, camp_trodden_b: 50 }
    faces: { camp_palisade_a: 4, camp_palisade_b: 1 }
    face_ends: camp_palisade_end
    top: camp_forest
    rim_north: camp_palisade_n
    rim_west: camp_palisade_w
    rim_east: camp_palisade_e
    outer_corners: camp_palisade_corner
    inner_corners: camp_palisade_corner
    decoration: { camp_boot_prints: 110, camp_pebbles: 80, camp_tuft: 40 } # cells in a thousand
    light: "#ffc878"
    fog: "#7f8fd0"
    music: camp

props:
  campfire:
    name: Campfire
    description: Kept burning for those still below.
    sprite: campfire
    glyph: "*"
    color: "#ff9a3d"
    solid: true

  tent:
    name: Tent
    description: Its owner said they would not be long.
    sprite: tent
    glyph: "▲"
    solid: true

  camp_barrel:
    name: Barrel
    description: Salt fish. It is always salt fish.
    sprite: camp_barrel
    glyph: "&"
    solid: true

  camp_anvil:
    name: Anvil
    description: Every delver's first sword began here.
    sprite: camp_anvil
    glyph: "&"
    solid: true

  guild_banner:
    name: Guild Banner
    description: A gold lantern on a field of blue.
    sprite: guild_banner
    glyph: "|"
    solid: true

  pine_tree:
    name: Pine
    description: The last green thing you will see for a while.
    sprite: pine_tree
    glyph: "♣"
    solid: true
