levels:
  labyrinth_4:
    name: The Bone Halls
    after: labyrinth_3
    theme: catacombs
    # Built halls, not caves: square corners, long corridors, and loops in which to shake off slow undead.
    generator:
      rooms: [9, 10]
      room_size: [4, 10]
      corridor_percent: 75
      corridor_length: [4, 9]
      loops: 2
      shapes: { plain: 3, pillared: 3, cross: 2, rounded: 0 }
    enemies: 16
    spawns: { zombie: 6, skeleton: 5, ghoul: 4 }
    set_pieces: { crypt_nave: 2, crypt_ossuary: 2, crypt_graveyard: 2, crypt_chapel: 2, crypt_blade_hall: 1, crypt_niches: 1 }
    set_piece_count: [2, 3]
    patches: { grave_mud: [1, 2], bone_pile: [2, 3] }
    props:
      reliquary: 2
      blade_plate: [1, 2]
      curse_glyph: [1, 2]
      loose_slab: [0, 1]
      burial_urn: [3, 5]
      crypt_brazier: [2, 4]
    traits:
      markup: { percent: 150 }
      portal: { picks: 1 }

  labyrinth_5:
    extends: labyrinth_4
    name: The Sunken Crypts
    after: labyrinth_4
    residents: { merchant: 1 }
    generator: { rooms: [10, 11], loops: 3 }
    enemies: 18
    spawns: { zombie: 4, skeleton: 3, ghoul: 4, skeleton_archer: 3, bloated_zombie: 3, mummy_priest: 2 }
    set_pieces: { crypt_moat: 3, crypt_gallery: 3, crypt_kings_tomb: 1 }
    patches: { grave_mud: [4, 5], bone_pile: [1, 2] }
    props: { loose_slab: [1, 2], headstone: [3, 5] }

  labyrinth_6:
    extends: labyrinth_5
    name: The Profane Choir
    after: labyrinth_5
    residents: { merchant: 0 }
    generator: { rooms: [11, 12] }
    enemies: 20
    spawns: { zombie: 3, skeleton: 3, ghoul: 3, bloated_zombie: 2, bell_ringer: 2, crypt_wraith: 2 }
    boss: necromancer
    set_pieces: { crypt_moat: 1, crypt_kings_tomb: 3 }
    patches: { grave_mud: [1, 2], bone_pile: [3, 4] }
    props: { blade_plate: [2, 3], crypt_brazier: [5, 7] }
    traits:
      portal: { picks: 2, chest_offer: true }

themes:
  catacombs:
    floors: { crypt_floor_a: 50, crypt_floor_b: 45, crypt_floor_c: 5 }
    faces: { crypt_wall_face: 5, crypt_wall_skull_niche: 2, crypt_wall_shelf: 1, crypt_wall_candle_niche: 1 }
    face_ends: crypt_wall_face_end
    top: crypt_wall_top
    rim_north: crypt_wall_top_n
    rim_west: crypt_wall_top_w
    rim_east: crypt_wall_top_e
    outer_corners: crypt_wall_top_outer
    inner_corners: crypt_wall_top_inner
    decoration: { crypt_cobweb: 25, crypt_shards: 35, crypt_candles: 20, crypt_chain: 12 } # cells in a thousand
    light: "#c4e8a0"
    fog: "#7f7fc0"
    music: catacombs
