levels:
  # Four halls on one production line, with workshops built on to them.
  boilers:
    name: Boiler Rooms
    description: Somebody has to keep hell frozen.
    depth: 8
    theme: boilers
    size: [33, 29]
    steps:
      halls:
        script: sides/boilers/scripts/halls.rhai
        params:
          inside: [3, 4] # the floor between the line and the walls that the halls share, counting the line
          outside: [2, 3] # and between the line and the outer walls
          belts: [boiler_belt_north, boiler_belt_east, boiler_belt_south, boiler_belt_west]
          anvil: boiler_anvil
          lamp: boiler_lamp
          tank: boiler_tank
          fittings: [boiler_valve, boiler_toolbox, boiler_valve, boiler_reverser] # one to a hall
        types: { belts: [terrain id], anvil: terrain id, lamp: terrain id, tank: prop id, fittings: [prop id] }
      lair: { lair: { rooms: { boiler_shop_floor: 1, boiler_twin_lines: 1 }, door: base:lair_gate } }
    causeway: boiler_catwalk
    enemies: 12
    spawns: { windup_imp: 3, kettle_devil: 3, belt_fitter: 3, boiler_stamper: 2, boiler_shoveller: 2 }
    boss: boiler_foreman
    set_pieces: { boiler_stokehold: 1, boiler_stamping_shed: 1, boiler_cold_store: 1, boiler_carousel: 1 }
    set_piece_count: 3
    traits:
      boiler_lays_belts: {}
      boiler_beat: {}
      base:portal: { picks: 0, rune: true, omens: true }
      base:stragglers: { percent: 35 }

themes:
  boilers:
    floors: { boiler_floor_a: 50, boiler_floor_b: 45, boiler_floor_c: 5 }
    faces: { boiler_face_pipe: 5, boiler_face_gauge: 2, boiler_face_furnace: 1, boiler_face_frost: 2 }
    face_ends: boiler_face_end
    top: boiler_top
    rim_north: boiler_top_n
    rim_west: boiler_top_w
    rim_east: boiler_top_e
    outer_corners: boiler_top_outer
    inner_corners: boiler_top_inner
    decoration: { boiler_lost_cog: 25, boiler_rust: 55, boiler_coal: 30, boiler_nuts: 25 }
    light: "#f0d0a8"
    fog: "#5a8a88"
    music: boilers
