levels:
  mine:
    name: Brasswick Mine
    description: The gnomes left. Nobody told the machines.
    depth: 2
    theme: mine
    size: [34, 34]
    steps:
      railway:
        script: sides/mine/scripts/railway.rhai
        params:
          rails: mine_rails
          cart: mine_cart
          timber: mine_timber
          chest: base:chest
          seep: mine_seep
          lamp: mine_lamp
          side: { least: 8, most: 9 } # of the ring, in cells
          timbers: 2 # in each hall
        types: { rails: terrain id, cart: prop id, timber: prop id, chest: prop id, seep: terrain id, lamp: terrain id }
      decking: { patches: { terrain: mine_decking, percent: 9, size: 4 } }
      lair: { lair: { rooms: { mine_roundhouse: 1, mine_crossing: 1 }, door: base:lair_gate } }
    causeway: mine_decking
    enemies: 14
    spawns: { mine_digger: 4, mine_shunter: 3, mine_crab: 2, mine_gnawer: 1, mine_canary: 3 }
    boss: mine_engine
    set_piece_count: 1
    set_pieces: { mine_sidings: 2, mine_pay_office: 2, mine_gassy_stope: 2, mine_timber_hall: 1 }
    traits:
      base:portal: { picks: 0, rune: true, omens: true }
      base:elites: { kinds: { base:elite_charged: 1, base:elite_shielded: 1, base:elite_rallying: 1 } }
      base:stragglers: { percent: 45 }

themes:
  mine:
    floors: { mine_floor_a: 50, mine_floor_b: 45, mine_floor_c: 5 }
    faces: { mine_face_strata: 4, mine_face_post: 4, mine_face_vein: 2, mine_face_lamp: 1 }
    face_ends: mine_face_ends
    top: mine_top
    rim_north: mine_rim_north
    rim_west: mine_rim_west
    rim_east: mine_rim_east
    outer_corners: mine_outer_corners
    inner_corners: mine_inner_corners
    decoration: { mine_spoil: 45, mine_lost_cog: 14, mine_lost_pick: 10, mine_lost_hat: 8 }
    light: "#ffd48a"
    fog: "#6fb0a4"
    music: mine
