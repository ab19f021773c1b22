levels:
  # Open caverns cut by rivers, so that both the hero and the demons always have another way round.
  # The glacier has one river, and wide sheets of ice.
  labyrinth_7:
    name: The Black Glacier
    after: labyrinth_6
    theme: frozen_hell
    size: [29, 22]
    region_size: 60
    steps:
      caverns: { caves: { floor_percent: 60 } }
      river: { river: { terrain: deep_water, bank: ice, bridge: thin_ice, width: 2, bridges: [3, 4], digs: false } }
      lava: { chance: 0, river: { terrain: lava, bridge: stone_bridge, width: 1, bridges: [3, 4], digs: false } }
      rinks: { lake: { terrain: ice, size: [4, 7], count: 2 } }
      pools: { lake: { terrain: shallow_water, size: [3, 4], count: [1, 2] } }
      drifts: { patches: { terrain: snowdrift, percent: 6, size: 4 } }
      vents: { lake: { terrain: hellfire_vent, size: 1, count: [1, 3] } }
      lights: { lake: { terrain: witchlight, size: 1, count: [6, 8] } }
      boarded_vault:
        chance: 25
        vault: { rooms: { frozen_larder: 1, frozen_island: 1 }, door: barricade, solution: { item: fire_flask } }
      locked_vault:
        chance: 15
        vault: { rooms: { frozen_chancery: 1, frozen_pawnshop: 1 }, door: locked_door }
    causeway: stone_bridge
    enemies: 22
    spawns: { demon: 2, abomination: 5, shadow: 5, rime_hound: 3, glazier: 4, stoker: 3 }
    set_pieces:
      frozen_ford: 2
      frozen_lists: 1
      frozen_grove: 1
      frozen_camp: 1
      frozen_rune_vault: 1
      frozen_nest: 1
      frozen_rink: 1
      frozen_millpond: 1
      frozen_springs: 1
      frozen_redoubt: 1
      frozen_island: 1
      frozen_floes: 1
      frozen_statuary: 1
      frozen_pawnshop: 1
    set_piece_count: 1
    patches: { rime: [1, 2] }
    props:
      frozen_coffer: 1 # set pieces and vaults make up the rest
      frost_rune: [0, 1]
      icicle_trap: [1, 2]
      ice_crystal: [2, 4]
      cold_brazier: [1, 2]
      fire_bowl: [1, 2]
      geyser_trap: [0, 1]
      blizzard_trap: [0, 1]
    traits:
      markup: { percent: 400 }
      portal: { picks: 1, rune: true, omens: true }
      stragglers: { percent: 35 }

  # The halls lie deep in snow, between two rivers.
  labyrinth_8:
    extends: labyrinth_7
    name: Halls of Rime
    after: labyrinth_7
    residents: { merchant: 1 }
    size: [29, 22]
    steps:
      river: { river: { count: 2 } }
      rinks: { lake: { count: 1 } }
      drifts: { patches: { percent: 14 } }
      boarded_vault: { chance: 0 }
      locked_vault: { chance: 0 }
    enemies: 24
    spawns:
      demon: 1
      abomination: 3
      shadow: 1
      rime_hound: 1
      glazier: 1
      stoker: 2
      sleet_imp: 1
      cold_eye: 2
      chain_demon: 1
      floe_lurker: 2
      slag_brute: 2
    set_pieces:
      frozen_ford: 1
      frozen_gallery: 2
      frozen_gaol: 2
      frozen_rift_hall: 2
      frozen_crucible: 2
      frozen_umbrary: 1
      frozen_chancery: 1
    patches: { rime: [3, 4] }
    props: { shadow_rift: [0, 1], horned_idol: [1, 2], murk_trap: [0, 1] }
    traits:
      hardened_enemies: { atk: 1 }

  # Lava and vents break the ice. The level grows to make room for the lair.
  labyrinth_9:
    extends: labyrinth_8
    name: Throne of Winter
    after: labyrinth_8
    residents: { merchant: 0 }
    size: [28, 23]
    steps:
      river: { river: { count: 1 } }
      lava: { chance: 100 }
      drifts: { patches: { percent: 6 } }
      vents: { lake: { count: [3, 5] } }
      lair: { lair: { rooms: { tyrant_mere: 1, tyrant_hall: 1 }, door: lair_gate } }
    enemies: 26
    spawns: { glacier_hulk: 2, slag_brute: 5 }
    boss: rime_tyrant
    set_pieces: { frozen_shrine: 4 }
    patches: { rime: [1, 2] }
    props: { hellfire_rune: [0, 1] }
    traits:
      portal: { picks: 2, chest_offer: true }

themes:
  frozen_hell:
    floors: { frozen_floor_a: 50, frozen_floor_b: 45, frozen_floor_c: 5 }
    faces: { frozen_wall_face_a: 4, frozen_wall_face_b: 3, frozen_wall_face_c: 1 }
    face_ends: frozen_wall_face_end
    top: frozen_wall_top
    rim_north: frozen_wall_top_n
    rim_west: frozen_wall_top_w
    rim_east: frozen_wall_top_e
    outer_corners: frozen_wall_top_outer
    inner_corners: frozen_wall_top_inner
    # Each number says how many cells in a thousand get that decoration.
    decoration: { frozen_shards: 35, frozen_bubbles: 45, frozen_ember_crack: 18, frozen_chain: 10 }
    light: "#a8d8ff"
    fog: "#7a70b8"
    music: frozen_hell
