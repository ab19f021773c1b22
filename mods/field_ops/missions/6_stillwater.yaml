quests:
  stillwater:
    name: Stillwater
    objectives: &objectives
      hack: { text: Disarm Stillwater, count: 3 }
      shrike: { text: Stop Shrike }
      extract: { text: Reach the pickup }
      documents: { text: Take the buyers list, optional: true }
      ghost: { text: Raise no alarm, optional: true }

systems:
  stillwater:
    traits:
      mission:
        site: stillwater
        name: Stillwater
        terrain: tundra
        opens_at: 10
        par: 270
        experience: 300
        is_finale: true
        objectives: *objectives
        briefing:
          text: >-
            The transmitter is in a roofless whaling station at the end of Cape Vardo. Three terminals keep it armed:
            west, east, and one beside Shrike. Shut them all down, and stop him. Heron would like him alive. He will
            feel a chokehold coming, but he has never met a shock arm.
        aftermath:
          text: >-
            The signal never leaves the ice. At dawn, in eleven valleys, people get up and complain about the weather.

levels:
  stillwater:
    extends: training_ground
    name: Stillwater
    theme: base
    music: tundra
    map: |
      ###############################################
      ###############################################
      ###o........=*.#;;...LL?LL....c#........LL$.###
      ###.G.s........#;;;............#....=.......###
      ###.....=........;;..K..............=.H.....###
      ###.....=..;;..#...#.......#...#.;;.........###
      ###.......;;;..#.............r.#.;;;...=....###
      ###.......;;;..#...#.......#;;.#..;;........###
      #####.#####.####............;;;####.######.####
      ##L.....c....o##.............;.##......c....L##
      ##.?..........#########|#########.;;....r..?.##
      ##.......=..;.#o.............;;o#;;;.........##
      ##.;;==....;;;#.......;;;....;;;#;;..==....;;##
      ##;;;.......;;....#.H.......#;;...........;;;##
      ##.;r.........#........#........#.........r;.##
      ##.......==...#........#........#........=...##
      ##.=.;;;......#.;.#.........#...#...=........##
      ##...;;;H......;;;.......;;;.......d....;;;..##
      ##o...;.......#;;.............O.#*..........o##
      ######..##############x|x###############..#####
      ####.....................................S....#
      ###......,,,.....;..nn.S.no........=.,,,....>.#
      #...;;;.....==..;;;........d.........,,,......#
      #..;;;;;.........;.r........;.==.....,,.......#
      #.@.;;;....................;;;.............####
      #........%....#######.......;.............#####
      ###############################################
    legend:
      ",": { prop: snow_bush }
      ";": { prop: drift }
    traits:
      site:
        terrain: tundra
        barracks: [23, 17]
        beats:
          - { route: [[19, 23], [8, 23]] }
          - { route: [[23, 21]], faces: [left, down, right, down] }
          - { route: [[27, 22], [34, 22]] }
          - { route: [[4, 14], [12, 14]] }
          - { route: [[8, 9]], faces: [down, left] }
          - { route: [[20, 13], [26, 13], [26, 16], [20, 16]] }
          - { route: [[30, 18], [17, 18]] }
          - { route: [[42, 14], [34, 14]] }
          - { route: [[39, 9]], faces: [down, right] }
          - { route: [[6, 3], [13, 3]] }
          - { route: [[38, 4]], faces: [right, down] }
          - { route: [[21, 4], [25, 4], [25, 8], [21, 8]] }
          - { route: [[30, 2]], faces: [left, down] }
          - { route: [[29, 6], [17, 6]] }
          - { route: [[35, 17], [43, 17]] }
          - { route: [[8, 17]], faces: [left, up, right, up] }
          - { route: [[41, 20]], faces: [left, down, left] }
          - { route: [[40, 10], [40, 13]] }
        areas:
          slipway:
            name: The slipway
            box: [0, 19, 47, 8]
            message: "Heron: Side doors west and east. Snow has blown in everywhere, so you will have cover."
          boiler_house:
            name: Boiler house
            box: [0, 8, 15, 11]
            message: "Shrike, on the speakers: That is my walk, you know. I taught you that walk."
          bone_store:
            name: Bone store
            box: [32, 8, 15, 11]
            message: "Shrike, on the speakers: Somebody will own the water. I only got there first."
          flensing_hall: { name: Flensing hall, box: [15, 10, 17, 9] }
          engine_room: { name: Engine room, box: [0, 0, 16, 8] }
          counting_room: { name: Counting room, box: [31, 0, 16, 8] }
          control_room:
            name: Control room
            box: [16, 0, 15, 10]
            message: "Shrike: I did look for you, at Orsa. I found the arm."
        radio:
          hack:
            message: "Teixeira: The carrier wave is gone. It is gone! Oh, I need to sit down."
          shrike:
            message: "Heron: So that is that. When you are done, the boat is at the east end of the slipway."
          documents:
            message: "Heron: Four ministers and a bank. Bring it home."
