# The tile sets. A decoration lies on so many floor cells in a thousand, and is kept dim so as not to pass for cover.
themes:
  jungle:
    floors: { jungle_floor_a: 50, jungle_floor_b: 44, jungle_floor_c: 6 }
    faces: { jungle_face_a: 5, jungle_face_b: 4, jungle_face_c: 1 }
    face_ends: jungle_face_ends
    top: jungle_top
    rim_north: jungle_rim_north
    rim_west: jungle_rim_west
    rim_east: jungle_rim_east
    outer_corners: jungle_outer_corners
    inner_corners: jungle_inner_corners
    decoration: { jungle_leaves: 45, jungle_stones: 20, jungle_puddle: 12 }
    light: "#b8c498"
    fog: "#6f9fa8"
    music: jungle

  desert:
    floors: { desert_floor_a: 50, desert_floor_b: 44, desert_floor_c: 6 }
    faces: { desert_face_a: 5, desert_face_b: 4, desert_face_c: 1 }
    face_ends: desert_face_ends
    top: desert_top
    rim_north: desert_rim_north
    rim_west: desert_rim_west
    rim_east: desert_rim_east
    outer_corners: desert_outer_corners
    inner_corners: desert_inner_corners
    decoration: { desert_pebbles: 35, desert_bones: 8 }
    light: "#b0a490"
    fog: "#8f86b8"
    music: desert

  tundra:
    floors: { tundra_floor_a: 50, tundra_floor_b: 44, tundra_floor_c: 6 }
    faces: { tundra_face_a: 5, tundra_face_b: 4, tundra_face_c: 1 }
    face_ends: tundra_face_ends
    top: tundra_top
    rim_north: tundra_rim_north
    rim_west: tundra_rim_west
    rim_east: tundra_rim_east
    outer_corners: tundra_outer_corners
    inner_corners: tundra_inner_corners
    decoration: { tundra_tracks: 25, tundra_stones: 20 }
    light: "#98a4b0"
    fog: "#7078b0"
    music: tundra

  base:
    floors: { base_floor_a: 50, base_floor_b: 44, base_floor_c: 6 }
    faces: { base_face_a: 5, base_face_b: 4, base_face_c: 1 }
    face_ends: base_face_ends
    top: base_top
    rim_north: base_rim_north
    rim_west: base_rim_west
    rim_east: base_rim_east
    outer_corners: base_outer_corners
    inner_corners: base_inner_corners
    decoration: { base_oil: 18, base_cable: 12 }
    light: "#b8d0c8"
    fog: "#6888b0"
    music: tundra
