quests:
  glass_noon:
    name: Glass Noon
    objectives: &objectives
      hack: { text: Break the terminals, count: 2 }
      extract: { text: Reach the pickup }
      documents: { text: Open the safe anyway, optional: true }
      blackout: { text: Cut the generator, optional: true }

systems:
  glass_noon:
    traits:
      mission:
        site: glass_noon
        name: Glass Noon
        terrain: desert
        opens_at: 5
        par: 260
        experience: 200
        objectives: *objectives
        briefing:
          text: >-
            A listening station on the Harrat salt pan aims Stillwater's test signals. Its two terminals each hold
            half of the transmitter's position. Cameras watch both, and care nothing for uniforms. Heron asks you not
            to open the safe.
        aftermath:
          text: >-
            The halves make a place: Cape Vardo, on the ice. They also make a voice, giving the order that drowned
            Orsa, and you know it. Shrike did not die that night. It was his first sale. Heron flies north ahead of
            you, and stops answering.

levels:
  glass_noon:
    extends: training_ground
    name: Glass Noon
    theme: desert
    music: desert
    map: |
      ############################################
      #####################################....###
      ###################################.....>.##
      ##........xxxxxxxxxxxx#######xxxxxxx.s.....#
      ##...*,,..xo..........#$...L#..,,..x.......#
      ##...,,,..x.########..#.....#.,,,..x.......#
      ##...,,,..x.#?.LL..#..#.....#.,,,........~##
      #####.....x.#.........###|###......x.;;;..##
      ######..Y.x.#......#,,....c..S...=.x......##
      ######....x.#=....c#,,,...O........x......##
      ######....x.####.###,,...,.####.##,x.0..Y.##
      #####...,.x..............,.#....c#,x..;....#
      ##.....,,,x.,.s..........,.#.....#,x.;;;..##
      ##.....,,,x,,,.......==.......=..#,x.;;;..##
      #......,,,x.,....AA...=....#.....#,x.;;;..##
      ##..Y...,..................#LL..?#.x..;..###
      ##.....0..x.........H...,,.#######.x.....###
      ##........xc..=.,,,....,,,.........xd....###
      ##.%.;;;..x.............,,........ox......##
      ##..;;;;;.xxxxxxxx|xxxxxxxx.xxxxxxxx.nn...##
      #....;;;....r.......................s.....##
      #............;;;...0.,,,,,....;;;..0...G..##
      #..@......Y.;;;;;............;;;;;....o.o.##
      ##...........;;;...........Y..;;;.........##
      ###.....######..#####....#.#################
      ############################################
    legend:
      ",": { prop: scrub }
      ";": { prop: dune_grass }
    traits:
      site:
        terrain: desert
        barracks: [19, 13]
        beats:
          - { route: [[11, 17]], faces: [up, right] }
          - { route: [[18, 9]], faces: [left, up] }
          - { route: [[26, 8]], faces: [down, left] }
          - { route: [[32, 11]], faces: [left, down] }
          - { route: [[12, 20], [25, 20]] }
          - { route: [[14, 12], [23, 12]] }
          - { route: [[26, 9], [26, 18]] }
          - { route: [[20, 16], [13, 16]] }
          - { route: [[36, 17], [36, 9]] }
          - { route: [[29, 8]], faces: [right, right, left] }
          - { route: [[36, 20], [28, 20]] }
          - { route: [[37, 3], [37, 8]] }
        areas:
          signals_hut: { name: Signals hut, box: [12, 5, 8, 6] }
          plotting_room: { name: Plotting room, box: [27, 10, 7, 7] }
          strongroom: { name: Strongroom, box: [22, 3, 7, 5] }
          station_yard:
            name: Station yard
            box: [10, 3, 26, 17]
            message: "Heron: Cameras swing every five turns. Count."
          west_dunes:
            name: West dunes
            box: [0, 0, 10, 26]
            message: "Heron: Gaps in the fence west, south and north-east. The generator is far off in the south-east."
          south_road: { name: South road, box: [10, 20, 34, 6] }
          east_dunes: { name: East dunes, box: [10, 0, 34, 20] }
        radio:
          hack:
            message: "Heron: Both halves. Come out by the north-east, and... do not play the audio yet."
          documents:
            message: "A photograph: Heron and Shrike, on a dam. It is dated a year after his funeral."
          blackout:
            message: "Heron: The cameras are blind."
