levels:
  labyrinth_1:
    name: Gloomroot Hollow
    after: camp
    theme: caves
    generator:
      rooms: [5, 6]
      room_size: [4, 10]
      corridor_percent: 50
      corridor_length: [2, 6]
      loops: 1
      rounding: 2
      shapes: { rounded: 1, ragged: 1 }
    enemies: 10
    spawns: { goblin: 8, goblin_warrior: 2 }
    props: { chest: 2, spike_trap: [1, 2], snare_trap: [0, 1], stalagmite: [3, 6] }
    patches: { tall_fungus: [1, 3] }
    set_piece_count: [1, 2]
    set_pieces:
      goblin_kitchen: 2
      crystal_seam: 2
      hourglass_cave: 2
      stone_forest: 2
      puffball_ring: 2
      # The set pieces that hold a chest are rarer.
      fungus_grove: 1
      trapped_hoard: 1
      totem_shrine: 1
    traits:
      portal: { picks: 1 }

  labyrinth_2:
    extends: labyrinth_1
    name: Goblin Warrens
    after: labyrinth_1
    residents: { merchant: 1 }
    generator: { rooms: [7, 8], loops: 2 }
    enemies: 12
    spawns: { goblin: 9, goblin_warrior: 5, goblin_sorcerer: 2, goblin_slinger: 2, goblin_mender: 2 }
    props: { snare_trap: [1, 2], spore_trap: [1, 2], stalagmite: [4, 8] }
    patches: { tall_fungus: [2, 4] }

  labyrinth_3:
    extends: labyrinth_2
    name: The Shaman's Deep
    after: labyrinth_2
    residents: { merchant: 0 }
    generator: { rooms: [9, 10] }
    enemies: 14
    spawns: { goblin: 7, goblin_warrior: 5, goblin_sorcerer: 3, goblin_slinger: 3, goblin_mender: 2 }
    boss: goblin_shaman
    props: { spike_trap: [2, 3], stalagmite: [6, 10] }
    traits:
      portal: { picks: 2, chest_offer: true }

themes:
  caves:
    floors: { cave_floor_a: 50, cave_floor_b: 45, cave_floor_c: 5 }
    faces: { cave_wall_face_a: 4, cave_wall_face_b: 1 }
    face_ends: cave_wall_face_end
    top: cave_wall_top
    rim_north: cave_wall_top_n
    rim_west: cave_wall_top_w
    rim_east: cave_wall_top_e
    outer_corners: cave_wall_top_outer
    inner_corners: cave_wall_top_inner
    decoration: { moss: 60, rubble: 55, mushrooms: 25, puddle: 15, bones: 10 } # cells in a thousand
    light: "#ffb45a"
    fog: "#6f8fc8"
    music: caves
