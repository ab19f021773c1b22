levels:
  cave:
    extends: snowfield
    name: Glimmer Cave
    theme: cave
    music: cave
    charted: false
    params: { least_level: 4, arena: cave, burrowers: [cave_mite, icicle_bat] }
    map: |
      ###############################
      ###x...v####....x######v...x###
      ##..$....##..b....####...>...##
      ##v...b......o.....m.........##
      ###.....M###.....v####..o...v##
      #####.########.#########...####
      #####.########.##########.#####
      ###x....####v....M######..b.x##
      ##...m....#........####......##
      ##M.....o.....m..........o..%##
      ###'...v###o......x###v....####
      ############...@..#############
      ###############D###############
      ###############################
    legend:
      D: { prop: cave_exit }
      ">": { prop: stairs_down }
      o: { prop: stone }
      v: { prop: cave_plant }
      M: { prop: mushroom }
      x: { prop: crystal }

  deep_cave:
    extends: cave
    name: The Mushroom Garden
    params: { least_level: 6, burrowers: [shroomkin, cave_mite, coal_golem] }
    map: |
      ###############################
      ##M.M.M.M=v...######x.....<.x##
      ##.......=.q....####...@.....##
      ##./.M...=...f...........&..v##
      ##......G........o###o......###
      ##M.M..M.=......v######.#######
      ##========..m..########.#######
      ###v.........#########...M.####
      #####.#####.########v..f....###
      ####...x###.#####..........L###
      ###..f...#M..b....#.o.....'.###
      ###$....%#v......x###M..u..####
      ###############################
    legend:
      "<": { prop: stairs_up }
      q: { prop: garden_sign }
      /: { item: shovel }
