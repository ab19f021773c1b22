levels:
  labyrinth_4:
    name: The Bone Halls
    after: labyrinth_3
    theme: catacombs
    # Built halls, not caves: shared walls, doors to shut, and loops in which to shake off slow undead.
    size: [42, 30]
    steps:
      halls: { partition: { hall_size: [4, 10], loop_percent: 35, rock_percent: 45, shapes: { plain: 4, pillared: 2, cross: 1 } } }
      maze: { chance: 0, maze: { loop_percent: 70, chamber_percent: 8 } }
      pools: { lake: { terrain: shallow_water, size: [4, 7], count: [1, 2] } }
      flood: { patches: { terrain: shallow_water, percent: 0, size: 9 } }
      hallowed: { lake: { terrain: holy_ground, size: [2, 3], count: [1, 2] } }
      defiled: { lake: { terrain: defiled_ground, size: [2, 4], count: [1, 2] } }
      hidden_vault:
        chance: 50
        vault: { rooms: { crypt_red_chapel: 1, crypt_almonry: 1 }, door: secret_door }
      boarded_vault:
        chance: 50
        vault: { rooms: { crypt_three_tombs: 1, crypt_lever_hall: 1 }, door: barricade, solution: { item: fire_flask } }
      lock: { lock: { door: locked_door, prize: { loot: catacomb_chest }, guarded: true } }
      gate: { chance: 0, lock: { door: portcullis, solution: { prop: lever }, prize: { loot: flasks } } }
      secrets: { secret_doors: { terrain: secret_door, count: [1, 2] } }
      doors: { doors: { terrain: door, percent: 65 } }
      vents: { lake: { terrain: rot_vent, size: 1, count: [1, 2] } }
    causeway: stone_bridge
    enemies: 16
    spawns: { zombie: 6, skeleton: 5, ghoul: 4 }
    set_pieces:
      crypt_nave: 2
      crypt_ossuary: 2
      crypt_graveyard: 2
      crypt_chapel: 2
      crypt_blade_hall: 1
      crypt_niches: 1
      crypt_sanctum: 2
      crypt_cistern: 2
      crypt_schism: 2
      crypt_embalmery: 2
      crypt_almonry: 1
      crypt_three_tombs: 1
      crypt_lever_hall: 1
      crypt_wake: 1
    set_piece_count: [2, 3]
    patches: { grave_mud: [1, 2], bone_pile: [2, 3] }
    props:
      reliquary: [1, 2] # the boarded vault makes up the rest
      blade_plate: [1, 2]
      curse_glyph: [1, 2]
      loose_slab: [0, 1]
      burial_urn: [3, 5]
      crypt_brazier: [2, 4]
      fire_bowl: [1, 2]
      slumber_trap: [0, 1]
      gas_trap: [0, 1]
    traits:
      markup: { percent: 150 }
      portal: { picks: 1, rune: true }
      stragglers: {}

  labyrinth_5:
    extends: labyrinth_4
    name: The Sunken Crypts
    after: labyrinth_4
    residents: { merchant: 1 }
    size: [44, 32]
    steps:
      pools: { lake: { terrain: deep_water, shore: shallow_water, size: [3, 6], count: [2, 3] } }
      flood: { patches: { percent: 30 } }
      gate: { chance: 100 }
    enemies: 18
    spawns: { zombie: 4, skeleton: 3, ghoul: 4, skeleton_archer: 3, bloated_zombie: 3, mummy_priest: 2 }
    set_pieces:
      crypt_moat: 3
      crypt_gallery: 3
      crypt_kings_tomb: 1
      crypt_charnel_pit: 3
      crypt_red_chapel: 1
      crypt_gas_cellar: 2
      crypt_columbarium: 1
    patches: { grave_mud: [2, 3], bone_pile: [1, 2] }
    props: { loose_slab: [1, 2], headstone: [3, 5], flood_trap: [0, 1], shock_trap: [0, 1] }

  labyrinth_6:
    extends: labyrinth_5
    name: The Profane Choir
    after: labyrinth_5
    residents: { merchant: 0 }
    size: [52, 32]
    steps:
      halls: { within: [0, 0, 38, 32], partition: { rock_percent: 25 } }
      maze: { chance: 100, within: [37, 5, 14, 22] }
      pools: { lake: { count: [0, 1] } }
      flood: { patches: { percent: 8 } }
      defiled: { lake: { count: [3, 4] } }
      vents: { lake: { count: [2, 3] } }
    enemies: 20
    spawns: { zombie: 3, skeleton: 3, ghoul: 3, bloated_zombie: 2, bell_ringer: 2, crypt_wraith: 2 }
    boss: necromancer
    set_pieces: { crypt_moat: 1, crypt_kings_tomb: 3 }
    patches: { grave_mud: [1, 2], bone_pile: [3, 4] }
    props: { blade_plate: [2, 3], crypt_brazier: [5, 7], rot_trap: [0, 1], censer_trap: [0, 1] }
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
