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
      ##..r.O...O.r..##
      ##.............##
      #C...S.....B...C#
      #..O.........O..#
      #.r.....E.....r.#
      #..O.........O..#
      #C...B.....S...C#
      ##.............##
      ##..r.O...O.r..##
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
      # The two versions of the arena: one has cover to hide behind, and the other has things to throw.
      O: { one_of: [{ prop: arena_obelisk }, { prop: arena_moon }], pick: once }
      C: { prop: arena_crystal, terrain: arena_starlight }
      # Bowls and spires stand just outside the oil and the water, so that they can be used from plain ground.
      B: { prop: fire_bowl, terrain: arena_starlight }
      S: { prop: arena_spire, terrain: arena_starlight }
      m: merchant
    # There is no portal: the level ends with its boss.
    traits:
      markup: { percent: 500 }
      finale: { prize: legendaries }
      renews_props: { props: { tipped_bowl: fire_bowl, arena_spent_spire: arena_spire } }
      waves:
        gates: arena_gate
        omen: arena_rift
        respite: 6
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
            ground: { holy_ground: { from: 1, to: 1 }, shallow_water: { from: 2, to: 4 } }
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
            clearance: 0
            size: 3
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
