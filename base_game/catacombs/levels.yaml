levels:
  labyrinth_4:
    name: The Bone Halls
    after: labyrinth_3
    theme: catacombs
    # Built halls, not caves: shared walls, doors to shut, and loops in which to shake off slow undead.
    size: [23, 17]
    steps:
      halls:
        partition: { hall_size: [3, 9], loop_percent: 80, rock_percent: 0, shapes: { plain: 8, pillared: 1 } }
      maze: { chance: 0, maze: { loop_percent: 100, chamber_percent: 8 } }
      pools: { lake: { terrain: shallow_water, size: [3, 5], count: 1 } }
      flood: { patches: { terrain: shallow_water, percent: 0, size: 6 } }
      hallowed: { lake: { terrain: holy_ground, size: [2, 3], count: [1, 2] } }
      defiled: { lake: { terrain: defiled_ground, size: [2, 3], count: 1 } }
      hidden_vault:
        chance: 15
        vault: { rooms: { crypt_red_chapel: 1, crypt_almonry: 1 }, door: secret_door }
      boarded_vault:
        chance: 15
        vault: { rooms: { crypt_three_tombs: 1, crypt_lever_hall: 1 }, door: barricade, solution: { item: fire_flask } }
      lock: { chance: 35, lock: { door: locked_door, prize: { loot: catacomb_chest } } }
      gate: { chance: 0, lock: { door: portcullis, solution: { prop: lever }, prize: { loot: flasks } } }
      secrets: { secret_doors: { terrain: secret_door, count: [0, 1] } }
      doors: { doors: { terrain: door, percent: 80 } }
      vents: { lake: { terrain: rot_vent, size: 1, count: 1 } }
    causeway: stone_bridge
    enemies: 16
    # A `rot_friar` comes only as the escort of a `candle_bearer`.
    spawns: { zombie: 2, skeleton: 2, ghoul: 2, door_warden: 3, tomb_worm: 2, candle_bearer: 3 }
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
    set_piece_count: 1
    patches: { grave_mud: [0, 1], bone_pile: [1, 2] }
    props:
      reliquary: [1, 2]
      blade_plate: 1
      curse_glyph: [0, 1]
      loose_slab: [0, 1]
      burial_urn: [1, 3]
      crypt_brazier: [1, 2]
      fire_bowl: [1, 2]
      slumber_trap: [0, 1]
      gas_trap: [0, 1]
    traits:
      markup: { percent: 150 }
      portal: { picks: 1, rune: true, omens: true }
      stragglers: { percent: 50 }

  labyrinth_5:
    extends: labyrinth_4
    name: The Sunken Crypts
    after: labyrinth_4
    residents: { merchant: 1 }
    size: [24, 17]
    steps:
      pools: { lake: { terrain: deep_water, shore: shallow_water, size: [3, 4], count: [1, 2] } }
      flood: { patches: { percent: 30 } }
      lock: { chance: 0 }
      gate: { chance: 35 }
    enemies: 18
    spawns:
      zombie: 1
      skeleton: 1
      ghoul: 1
      door_warden: 4
      tomb_worm: 3
      candle_bearer: 3
      drowned_monk: 5
      bone_piper: 2
      skeleton_archer: 1
      bloated_zombie: 2
      mummy_priest: 1
    set_pieces:
      crypt_moat: 1
      crypt_gallery: 1
      crypt_kings_tomb: 1
      crypt_charnel_pit: 2
      crypt_red_chapel: 1
      crypt_gas_cellar: 2
      crypt_columbarium: 1
    patches: { grave_mud: [1, 2], bone_pile: [0, 1] }
    props: { headstone: [1, 3], flood_trap: [0, 1], shock_trap: [0, 1] }
    traits:
      hardened_enemies: { atk: 2 }

  labyrinth_6:
    extends: labyrinth_5
    name: The Profane Choir
    after: labyrinth_5
    residents: { merchant: 0 }
    size: [42, 17]
    steps:
      halls: { within: [0, 0, 23, 17] }
      maze: { chance: 100, within: [22, 5, 7, 7] }
      # The maze leads to the lair. A vault there could leave the lair no way in.
      hidden_vault: { within: [0, 0, 20, 17] }
      boarded_vault: { within: [0, 0, 20, 17] }
      pools: { lake: { count: [0, 1] } }
      flood: { patches: { percent: 8 } }
      defiled: { lake: { count: [2, 3] } }
      vents: { lake: { count: [1, 2] } }
      lock: { chance: 35 }
      gate: { chance: 0 }
      lair:
        within: [30, 0, 12, 17]
        lair: { rooms: { necromancer_baptistry: 1, necromancer_choir: 1 }, door: lair_gate }
    enemies: 20
    spawns: { drowned_monk: 2, bone_piper: 3, bell_ringer: 2, crypt_wraith: 2 }
    boss: necromancer
    set_pieces: { crypt_kings_tomb: 3 }
    patches: { grave_mud: [0, 1], bone_pile: [2, 3] }
    props: { blade_plate: [1, 2], crypt_brazier: [2, 4], rot_trap: [0, 1], censer_trap: [0, 1] }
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
