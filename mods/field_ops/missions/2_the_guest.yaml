quests:
  the_guest:
    name: The Guest
    objectives: &objectives
      rescue: { text: Free Dr. Teixeira }
      extract: { text: Reach the pickup }
      blackout: { text: Cut the generator, optional: true }
      mercy: { text: Kill nobody, optional: true }

systems:
  the_guest:
    traits:
      mission:
        site: the_guest
        name: The Guest
        terrain: jungle
        opens_at: 2
        par: 210
        experience: 100
        objectives: *objectives
        briefing:
          text: >-
            The prisoner is Dr. Amara Teixeira, who designed the gates of half the dams on the continent, and later
            your arm. She is in a stockade on the Ambara. The officer has a keycard, and the locks need a generator.
            Mind the dog.
        aftermath:
          text: >-
            Teixeira talks all the way downriver. Stillwater is her own flood drill, turned inside out: one signal
            that opens every sluice at once. It needs a huge transmitter, and that drinks fuel from the Harrat desert.

levels:
  the_guest:
    extends: training_ground
    name: The Guest
    theme: jungle
    music: jungle
    map: |
      ############################################
      #####...#########....###.##......####....###
      ##.,,,.....#####;..*......,,,,,........o..##
      #.,,,,,......;;;;;....T..,,,,,,,....T...G..#
      #..,,,.T......;;;........s,,,,,..........o.#
      #.................s.;.................r...##
      ##.@.......#####...;;;.xxxxxxxxx######....##
      ##.....,,,.######..;;;.xo....;;;#=..P#..,.##
      ##....,,,,#######..;;;.x..AA.;;;#....#.,,###
      ####...,,#######....;n.xc.....;;#....#.,,,.#
      ####.....#.######......x........##.###.,,,##
      ###........#####..T....|.r...........x.,,,##
      ###....s.!!!.###.......x...=.........x.,,,##
      ##%.!...!!!!!.##...;.n.x;;;..AA.=....x.,,%##
      #..!!!...!!!..###.;;;..x;;;.......;;;x.,,,##
      #.!!!!..T.....###.;;;..x;;.....s....ox..,###
      #.!!!!!.......####;;;..xxxxxxxxxx|xxxx...###
      #.!!!!!............;..................s..###
      ##!!!!!........d......O.,,,,......,,,.....##
      ##>!!!!..!!!!!.........,,,,,,,...,,,,,....##
      ###!!!..!!!!!!!......##.,,,,,.T...,#,......#
      ####!!.~.!!##############...#.#.#####......#
      #####.....############################...###
      ############################################
    legend:
      ",": { prop: fern }
      ";": { prop: tall_grass }
      "!": { prop: reeds }
      T: { prop: palm }
    traits:
      site:
        terrain: jungle
        barracks: [28, 9]
        beats:
          - { route: [[18, 5], [11, 5]] }
          - { route: [[7, 12], [7, 19]] }
          - { route: [[22, 18], [22, 10]] }
          - { route: [[15, 18], [20, 18]] }
          - { route: [[25, 11], [35, 11]] }
          - { route: [[31, 15]], faces: [left, up, right, up] }
          - { route: [[25, 4], [34, 4]] }
          - { route: [[38, 5]], faces: [left, down] }
          - { route: [[38, 17], [27, 17]] }
          - { route: [[24, 9]], faces: [down, right] }
        areas:
          ridge_path:
            name: Ridge path
            box: [0, 0, 13, 10]
            message: >-
              Heron: A guard who finds a sleeper wakes him. Drop them in the plants, or step on them to hide them.
          river_bank: { name: River bank, box: [0, 10, 14, 14] }
          stockade:
            name: The stockade
            box: [23, 6, 15, 11]
            message: "Heron: She is in the hut, north-east corner."
          generator_yard: { name: Generator yard, box: [38, 0, 6, 9] }
          north_track: { name: North track, box: [13, 0, 25, 6] }
          west_gate:
            name: West gate
            box: [13, 6, 10, 18]
            message: "Heron: The officer walks the fence. And a dog needs no eyes, so keep your distance."
          back_thicket: { name: Back thicket, box: [23, 9, 21, 15] }
        radio:
          rescue:
            message: "Teixeira: You have not been oiling that elbow. Go, I can find a boat. South-west, yes?"
          blackout:
            message: "Heron: That opened both gates. Tidy."
