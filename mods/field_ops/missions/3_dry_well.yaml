quests:
  dry_well:
    name: Dry Well
    objectives: &objectives
      demolish: { text: Burn the tanks, count: 3 }
      extract: { text: Reach the pickup }
      documents: { text: Steal the ledger, optional: true }
      ghost: { text: Raise no alarm, optional: true }

systems:
  dry_well:
    traits:
      mission:
        site: dry_well
        name: Dry Well
        terrain: desert
        opens_at: 3
        par: 220
        experience: 200
        objectives: *objectives
        briefing:
          text: >-
            The Concession stores its diesel at a dead oasis in the Harrat. Burn all three tanks and the transmitter
            goes hungry. There is little to hide behind out there, and the guards are better paid. Fuses are provided.
        aftermath:
          text: >-
            The smoke is seen from two countries. It buys a week, no more: the last convoy left the night before. Its
            orders were signed with a small drawing of a bird, and Heron has gone very quiet.

levels:
  dry_well:
    extends: training_ground
    name: Dry Well
    theme: desert
    music: desert
    map: |
      ##############################################
      ##############################################
      #####......#####.#.##....############=...$####
      ###............0.,..Y.........,,,.........####
      ###..*.;;;......,,,...nnnnnnnn,,,...#.....####
      ###.&&;;;;;.##..,,,...no.F...n,,....####.##.##
      ##.....;;;.####.,,,.r.n....H.....,,,........##
      ##........#####..,...........n............O.##
      #...Y.....#####.......n,,,..on..xxxxxx.xxxx.##
      #.........#####....0..nnnn.nnn..x,.......=x;.#
      #.........####..Y..0............x,.=..,,,.x;.#
      #......Y....#.........,,,,,.....x,........x;.#
      #.@.......,,...s..................H.....F.x;##
      #........,,,.....;;..........0..x.........x;.#
      ##..;;;...,.....;;;.............x..=..A...x;##
      ##.;;;;;.........;;.......AA..r.x,,,......x;.#
      ##..;;;.....###.......==........xxxxx.xxxxx;##
      ##.........#####.....s........,............;##
      ##....00....###...;;;...F....,,,.S........s.##
      ##.T~....Y.......;;;;;.....=..,,.;;;....0..###
      ###...............;;;....o......;;;;;....%.###
      ####.......####....#####.....##Y####...>..####
      ######....###############..##########..#######
      ##############################################
    legend:
      ",": { prop: scrub }
      ";": { prop: dune_grass }
      T: { prop: palm }
    traits:
      site:
        terrain: desert
        barracks: [37, 13]
        beats:
          - { route: [[15, 12], [8, 12]] }
          - { route: [[20, 6], [20, 16]] }
          - { route: [[27, 6]], faces: [left, down, right, down] }
          - { route: [[21, 17], [29, 17]] }
          - { route: [[30, 15], [30, 7]] }
          - { route: [[34, 12], [39, 12]] }
          - { route: [[33, 18]], faces: [left, left, up, right] }
          - { route: [[42, 7], [33, 7]] }
          - { route: [[42, 18], [36, 18]] }
        areas:
          wadi:
            name: The wadi
            box: [0, 0, 15, 24]
            message: "Heron: A blast draws everyone near it. Be elsewhere, and use the gap they leave."
          north_tank:
            name: North tank
            box: [21, 0, 10, 11]
            message: "Heron: That is a heavy. No chokeholds, no darts. Go round him, or use the shock arm."
          pay_office: { name: Pay office, box: [31, 0, 15, 8] }
          pump_yard: { name: Pump yard, box: [31, 8, 15, 9] }
          south_tank: { name: South tank, box: [21, 11, 10, 13] }
          truck_road:
            name: Truck road
            box: [31, 17, 15, 7]
            message: "Heron: Sniper on the road. He sees a long way, but only ahead."
          salt_flat: { name: Salt flat, box: [15, 0, 6, 24] }
        radio:
          demolish:
            message: "Heron: That is all three. Pickup is on the truck road, south-east."
          documents:
            message: "Heron: Deliveries to the far north. Weekly."
