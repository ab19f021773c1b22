levels:
  # Open caverns cut by rivers, so that both the hero and the demons always have another way round.
  labyrinth_7:
    name: The Black Glacier
    after: labyrinth_6
    theme: frozen_hell
    size: [48, 34]
    steps:
      caverns: { caves: { floor_percent: 54 } }
      river: { river: { terrain: deep_water, bank: ice, bridge: thin_ice, width: [2, 3] } }
      lava: { chance: 0, river: { terrain: lava, bridge: stone_bridge, width: [1, 2] } }
      rinks: { lake: { terrain: ice, size: [4, 8], count: [1, 2] } }
      drifts: { patches: { terrain: snowdrift, percent: 6, size: 4 } }
      vents: { lake: { terrain: hellfire_vent, size: 1, count: [2, 4] } }
      boarded_vault:
        chance: 50
        vault: { rooms: { frozen_larder: 1, frozen_island: 1 }, door: barricade, solution: { item: fire_flask } }
      locked_vault:
        chance: 40
        vault: { rooms: { frozen_chancery: 1, frozen_pawnshop: 1 }, door: locked_door }
    causeway: stone_bridge
    enemies: 22
    spawns: { demon: 4, abomination: 2, shadow: 4 }
    set_pieces:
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
    set_piece_count: [2, 3]
    patches: { rime: [3, 5] }
    props:
      frozen_coffer: [1, 2] # the boarded vault makes up the rest
      frost_rune: [1, 2]
      icicle_trap: [2, 3]
      ice_crystal: [6, 10]
      cold_brazier: [2, 4]
      geyser_trap: [0, 1]
      blizzard_trap: [0, 1]
    traits:
      markup: { percent: 400 }
      portal: { picks: 1, rune: true }
      stragglers: {}

  labyrinth_8:
    extends: labyrinth_7
    name: Halls of Rime
    after: labyrinth_7
    residents: { merchant: 1 }
    size: [52, 34]
    steps:
      river: { river: { count: 2 } }
      rinks: { lake: { count: [2, 3] } }
    enemies: 24
    spawns: { demon: 3, abomination: 2, shadow: 3, sleet_imp: 2, cold_eye: 2, chain_demon: 2 }
    set_pieces: { frozen_gallery: 2, frozen_gaol: 2, frozen_rift_hall: 2, frozen_crucible: 2, frozen_umbrary: 1 }
    props: { shadow_rift: [1, 2], horned_idol: [1, 3], murk_trap: [0, 1] }

  labyrinth_9:
    extends: labyrinth_8
    name: Throne of Winter
    after: labyrinth_8
    residents: { merchant: 0 }
    size: [54, 36]
    steps:
      river: { river: { count: 1 } }
      lava: { chance: 100 }
      vents: { lake: { count: [4, 6] } }
    enemies: 26
    spawns: { demon: 2, shadow: 2, glacier_hulk: 2 }
    boss: rime_tyrant
    set_pieces: { frozen_shrine: 4 }
    patches: { rime: [5, 7] }
    props: { frost_rune: [2, 3], horned_idol: [3, 5], hellfire_rune: [0, 1] }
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
