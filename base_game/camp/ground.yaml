# The camp's ground is only for show. It has none of the tags that reactions test, so it neither burns nor conducts.
terrains:
  camp_grass:
    name: Grass
    description: It does well where nobody walks.
    sprite: camp_grass_a
    edges: camp_grass_edges
    joins: [turf]
    glyph: ","
    color: "#37803f"
    sound: step_grass
    tags: [turf]

  camp_clover:
    extends: camp_grass
    name: Clover
    description: Picked clean of the four-leaved sort.
    sprite: camp_grass_b

  camp_worn_grass:
    extends: camp_grass
    name: Worn Patch
    description: This is where the queue for stew starts.
    sprite: camp_earth

  camp_long_grass:
    name: Long Grass
    description: Mowing it is next week's job.
    sprite: camp_tuft
    over: camp_grass
    glyph: "'"
    color: "#37803f"
    sound: step_grass
    tags: [turf]

  camp_flowers:
    extends: camp_long_grass
    name: Daisies
    description: Nobody is pushing them up. Yet.
    sprite: camp_daisies
    glyph: ":"
    color: "#c8dbe8"

  camp_bluebells:
    extends: camp_flowers
    name: Bluebells
    description: They toll for nobody in particular.
    sprite: camp_bluebells
    color: "#45a2ec"

  camp_brook:
    name: Brook
    description: Drink upstream of the washing.
    sprite: shallow_water
    edges: shallow_water_edges
    over: camp_grass
    joins: [brook]
    glyph: "~"
    color: "#4f9ac8"
    sound: step_water
    tags: [turf, brook]

  camp_ford:
    name: Stepping Stones
    description: The middle one wobbles.
    sprite: camp_stepping_stones
    over: camp_brook
    glyph: "="
    color: "#a08672"
    sound: step_stones
    tags: [turf, brook]

  # Props give no light, so these two lie under the fires and the lamp.
  camp_firelight:
    name: Warm Ashes
    sprite: camp_embers
    glyph: "."
    color: "#ff9a3d"
    light: { color: "#ff9038", radius: 2 }

  camp_lamplight:
    extends: camp_grass
    light: { color: "#ffc83d", radius: 1 }
