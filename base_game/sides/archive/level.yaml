levels:
  archive:
    name: Hushed Archive
    description: Silence is requested, and then enforced.
    depth: 5
    theme: archive
    size: [21, 27]
    steps:
      stacks:
        within: [0, 7, 21, 13]
        script: sides/archive/scripts/stacks.rhai
        params:
          shelf: archive_shelf
          fallen: archive_books
          lamp: archive_lamp
          rug: archive_rug
          paper: archive_paper
          ink: archive_ink
          inkwell: archive_inkwell
          fallen_percent: 6
          paper_percent: 24
          spills: 2
        types:
          shelf: terrain id
          fallen: terrain id
          lamp: terrain id
          rug: terrain id
          paper: terrain id
          ink: terrain id
          inkwell: terrain id
      lair:
        lair: { rooms: { archive_rotunda: 1, archive_strongroom: 1 }, door: base:lair_gate }
    causeway: archive_books
    enemies: 14
    spawns: { archive_shusher: 3, archive_shelver: 3, archive_blot: 3, archive_folio: 3, archive_censor: 2 }
    boss: archive_owl
    set_pieces: { archive_scriptorium: 1, archive_returns: 1, archive_cage: 1, archive_reading_room: 1 }
    set_piece_count: 2
    traits:
      base:portal: { picks: 0, rune: true, omens: true }
      base:stragglers: { percent: 30 }
      base:haunted: { enemy: base:risen_delver, scavenger: base:ghoul }
      archive_acoustics: {}

themes:
  archive:
    floors: { archive_floor_a: 50, archive_floor_b: 45, archive_floor_c: 5 }
    faces: { archive_face: 7, archive_face_sconce: 2, archive_face_portrait: 1, archive_face_chart: 1 }
    face_ends: archive_face_ends
    top: archive_top
    rim_north: archive_rim_north
    rim_west: archive_rim_west
    rim_east: archive_rim_east
    outer_corners: archive_outer_corners
    inner_corners: archive_inner_corners
    decoration: { archive_lost_quill: 14, archive_lost_glasses: 8, archive_lost_ribbon: 12 } # cells in a thousand
    light: "#a8d8b4"
    fog: "#6f9c94"
    music: archive
