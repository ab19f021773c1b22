levels:
  labyrinth_10:
    name: The Starless Eye
    description: The stone ends here, and something looks back.
    after: labyrinth_9
    theme: arena
    map: |
      #################
      #####C..r..C#####
      ###...........###
      ##..r....B..r..##
      ##....O...O....##
      #C.............C#
      #...O.......O...#
      #.r.....E.....r.#
      #...O.......O...#
      #C.............C#
      ##....O...O....##
      ##..r..B....r..##
      ###...........###
      #####C.....C#####
      ########+########
      ######C...C######
      ######.....m#####
      ######..@..######
      #################
    legend:
      r: { prop: arena_rune }
      E: { prop: arena_eye }
      O: { prop: arena_obelisk }
      C: { prop: arena_crystal }
      B: { prop: fire_bowl } # for the first wave's oil
      m: merchant
    # There is no portal: the level ends with its boss.
    traits:
      markup: { percent: 500 }
      finale: { prize: legendaries }
      waves:
        gates: arena_gate
        omen: arena_rift
        waves:
          first:
            order: 1
            message: "Wave 1 of 3: the runes split open!"
            enemies: { corrupted_goblin: 2, corrupted_zombie: 1 }
            ground: { oil: { from: 3, to: 4 } }
          second:
            order: 2
            message: "Wave 2 of 3: the stars go out!"
            enemies: { corrupted_demon: 1, corrupted_skeleton: 2 }
            ground: { holy_ground: { from: 1, to: 1 }, shallow_water: { from: 3, to: 6 } }
          third:
            order: 3
            message: "Wave 3 of 3: the void howls!"
            enemies: { corrupted_demon: 1, corrupted_goblin: 1, corrupted_sorcerer: 1, corrupted_zombie: 1 }
            ground: { defiled_ground: { from: 1, to: 1 }, ice: { from: 3, to: 6 } }
          boss:
            order: 4
            message: The Elder God wakes!
            enemies: { elder_god: 1 }
            prefers: arena_heart
            ground: { defiled_ground: { from: 1, to: 2 } } # until the god arrives, and its phases take over

themes:
  arena:
    floors: { arena_floor_a: 50, arena_floor_b: 45, arena_floor_c: 5 }
    faces: { arena_wall_face_a: 4, arena_wall_face_b: 1 }
    face_ends: arena_wall_face_end
    top: arena_wall_top
    rim_north: arena_wall_top_n
    rim_west: arena_wall_top_w
    rim_east: arena_wall_top_e
    outer_corners: arena_wall_top_outer
    inner_corners: arena_wall_top_inner
    decoration: { arena_stars: 45, arena_shards: 35, arena_tendrils: 20 } # cells in a thousand
    light: "#c4b4ff"
    fog: "#5f78b8"
    music: arena
