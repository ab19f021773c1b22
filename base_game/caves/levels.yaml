levels:
  labyrinth_1:
    name: Gloomroot Hollow
    after: camp
    theme: caves
    # This packs the rooms so closely that most join a second neighbour. Any less, and the only corridor may not fit.
    size: [22, 21]
    generator:
      rooms: 4
      room_size: [4, 7]
      corridor_percent: 40
      corridor_length: [1, 3]
      loops: 10
      rounding: 2
      shapes: { rounded: 3, ragged: 1 }
    # These steps only dress the rooms. None digs, so the rooms keep their sizes.
    steps:
      chasm:
        chance: 80
        river: { terrain: chasm, width: [1, 2], bridge: rope_bridge, bridges: 2, digs: false }
      pools: { lake: { terrain: shallow_water, size: [3, 5], count: [1, 2] } }
      oil: { lake: { terrain: oil, size: [2, 4], count: [0, 1] } }
      grass: { patches: { terrain: tall_grass, edge: trampled_grass, percent: 6, size: 4 } }
      moss: { patches: { terrain: glow_moss, percent: 2, size: 3 } }
    causeway: stone_bridge
    enemies: 10
    # The sneak, the firebug and the boar wait until the hero has learnt to leave a doorway.
    spawns: { goblin: 6, goblin_warrior: 1, goblin_lobber: 5, goblin_drummer: 3, reek_toad: 6 }
    props:
      chest: 2
      spike_trap: [1, 2]
      snare_trap: [0, 1]
      stalagmite: [0, 2]
      keg: [1, 2]
      fire_bowl: [1, 2]
      oil_trap: [0, 1]
      net_trap: [0, 1]
    patches: { tall_fungus: [0, 1] }
    set_piece_count: 1
    set_pieces:
      goblin_kitchen: 2
      crystal_seam: 2
      hourglass_cave: 2
      stone_forest: 2
      puffball_ring: 2
      tinder_meadow: 2
      sinkhole: 2
      powder_store: 2
      glowing_ford: 2
      weighing_room: 1
      wishing_grotto: 1
      # The set pieces that hold a chest are rarer.
      fungus_grove: 1
      trapped_hoard: 1
      totem_shrine: 1
      miners_secret: 1
      boarded_larder: 1
      goblin_picnic: 1
    traits:
      portal: { picks: 1, rune: true, omens: true }
      stragglers: { percent: 50 }

  labyrinth_2:
    extends: labyrinth_1
    name: Goblin Warrens
    after: labyrinth_1
    residents: { merchant: 1 }
    size: [23, 21]
    generator: { rooms: 5 }
    steps:
      oil: { lake: { count: [1, 2] } }
    enemies: 12
    spawns:
      goblin: 8
      goblin_warrior: 2
      goblin_sorcerer: 2
      goblin_slinger: 2
      goblin_mender: 2
      goblin_lobber: 4
      goblin_drummer: 4
      goblin_sneak: 3
      goblin_firebug: 4
      reek_toad: 8
      cave_boar: 3
    props:
      spore_trap: [1, 2]
      stalagmite: [1, 2]
      keg: 2
      fire_trap: [0, 1]
      alarm_trap: [0, 1]
    patches: { web: [0, 1] }
    set_pieces: { spinners_gallery: 2, weighing_room: 2, wishing_grotto: 2, hanging_hoard: 1, baited_cave: 1 }

  labyrinth_3:
    extends: labyrinth_2
    name: The Shaman's Deep
    after: labyrinth_2
    residents: { merchant: 0 }
    size: [24, 22]
    generator: { rooms: 6 }
    steps:
      chasm: { chance: 100 }
      pools: { lake: { terrain: deep_water, shore: shallow_water } }
      lair: { lair: { rooms: { shaman_oil_cellar: 1, shaman_black_mere: 1 }, door: lair_gate } }
    enemies: 14
    spawns:
      goblin: 3
      goblin_warrior: 3
      goblin_sorcerer: 2
      goblin_slinger: 2
      goblin_mender: 2
      goblin_lobber: 1
      goblin_drummer: 2
      goblin_sneak: 3
      goblin_firebug: 3
      reek_toad: 4
      cave_boar: 3
    boss: goblin_shaman
    set_piece_count: [1, 2]
    props: { spike_trap: [2, 3], stalagmite: [1, 3], rockfall_trap: [0, 1] }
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
