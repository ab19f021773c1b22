levels:
  sluices:
    name: The Sluices
    description: Somewhere below, the pumps still run.
    after: base:labyrinth_10 # the Elder God's death now offers a choice: go on, or retire
    theme: works
    # Square halls and long passages, because this place was built and not dug.
    generator:
      rooms: [7, 8]
      room_size: [5, 9]
      corridor_percent: 70
      corridor_length: [2, 4]
      loops: 3
      shapes: { plain: 3, pillared: 2, cross: 1 }
    enemies: 14
    spawns: { soldier: 4, eel: 3, diver: 2 }
    set_pieces: { pump_room: 1 }
    patches: { floodwater: [7, 9] }
    props: { strongbox: 1, steam_vent: [3, 4], pump: [3, 5] }
    traits:
      base:portal: {}
      base:markup: { percent: 500 }
      # Without this, a hero who fell here would be found as in the first caves.
      base:haunted: { enemy: base:warped_delver, scavenger: crab }

  casting_floor:
    extends: sluices
    name: The Casting Floor
    description: Nobody told the shift to stop.
    after: sluices # `after` is never inherited
    generator: { rooms: [9, 10] }
    enemies: 19
    spawns: { diver: 3, crab: 2 } # merged with the parent's, so soldiers and eels stay
    props: { strongbox: 2, steam_vent: [5, 7] }

  boiler:
    name: The Great Boiler
    description: Every pipe leads here.
    after: casting_floor
    theme: works
    map: maps/boiler.tmx # open it in Tiled; the great gear is one quarter, flipped four ways
    script: scripts/ending.rhai
    traits:
      base:portal: { victory: true } # should another mod add levels below, the player may still retire here
      base:markup: { percent: 500 }
      base:haunted: { enemy: base:warped_delver, scavenger: crab }

rooms:
  pump_room: { map: maps/pump_room.tmx }

themes:
  works:
    floors: { floor_tread: 50, floor_plate: 45, floor_drain: 5 }
    faces: { face_pipe: 9, face_gauge: 1, face_valve: 1, face_porthole: 1 }
    face_ends: face_ends
    top: wall_top
    rim_north: rim_north
    rim_west: rim_west
    rim_east: rim_east
    outer_corners: outer_corners
    inner_corners: inner_corners
    decoration: { lost_cog: 20, lost_bolts: 25, weed: 35 } # cells in a thousand
    light: "#d0dcd0"
    fog: "#4f86a0"
    music: works

screens:
  ending:
    extends: base:victory
    panels:
      ending:
        widgets:
          title: { text: The Works fall silent! }
          story: { text: "A god lies dead, and the last boiler is cold. After {turn} turns, {hero.name} climbs out to dry in the sun." }

patch:
  levels:
    # The base game gives no level-up here, since nothing used to follow.
    base:labyrinth_10:
      traits: { base:finale: { picks: 1 } }
