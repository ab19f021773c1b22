quests:
  green_static:
    name: Green Static
    objectives: &objectives
      hack: { text: Tap the relay }
      extract: { text: Reach the pickup }
      documents: { text: Crack the safe, optional: true }
      ghost: { text: Raise no alarm, optional: true }

systems:
  green_static:
    traits:
      mission:
        site: green_static
        name: Green Static
        terrain: jungle
        opens_at: 1
        par: 170
        experience: 100
        objectives: *objectives
        briefing:
          text: >-
            The calls to the dams come through a relay in the Ambara forest. Get into its terminal and learn who is on
            the other end. The guards are hired hands a long way from home; nobody needs to die for this.
        aftermath:
          text: >-
            The relay carries one word over and over: STILLWATER. It also carries a ration order for one prisoner,
            upriver, who keeps asking for a soldering iron.

levels:
  green_static:
    extends: training_ground
    name: Green Static
    theme: jungle
    music: jungle
    map: |
      ##########################################
      #####....,,########..#####################
      ####....,,,,,.####..T.*;#######.#.########
      ##.,,,.T.,,,..###.....;;#####,,...#=..$###
      ###%,,,.............s.;;;###,,,,.s.....###
      ##,,,,,.......s..;....;;;..n,,,...#....###
      ###,,,,.........;;;....;.......AA.###.####
      ###,,,....,,,.##;;;...................r..#
      ###......,,,,,##;;;..;;;.#.T....,,,....o##
      #####.s...,######;...;;;###.,.=.....AA...#
      #####...##########....;.##.,,,.......,,,##
      #####...##########....#####,,,..=?=.,,,,##
      ###..,,.########.....!!####,,,.s....,,,,,#
      ##...,,,.######.....!!!#####,......o,,,,##
      #..T..,...####.......!!...###........,,###
      #.........###.T!!!.......####...;;;...####
      #.!!@.....###.!!!!!!....s......;;;;;...###
      #!!!!!..T.###!!!!!!!.!!!!!......;;;.s....#
      #!!!!!...#####~!!!!!!!!!!!!............>.#
      ##!!!!...######!!!..T!!!######......T....#
      ###!!..#########.#.....#########......####
      ##########################################
    legend:
      ",": { prop: fern }
      ";": { prop: tall_grass }
      "!": { prop: reeds }
      T: { prop: palm }
    traits:
      site:
        terrain: jungle
        barracks: [19, 20] # far off, so that a first alarm leaves time to hide
        beats:
          - { route: [[6, 9]], faces: [up] }
          - { route: [[14, 5], [8, 5]] }
          - { route: [[20, 4], [20, 11]] }
          - { route: [[24, 16], [17, 16]] }
          - { route: [[31, 12], [37, 12]] }
          - { route: [[33, 4]], faces: [left, down, down] }
          - { route: [[38, 7], [29, 7]] }
          - { route: [[36, 17]], faces: [left, up, right, up] }
        areas:
          landing:
            name: The landing
            box: [0, 11, 12, 11]
            message: >-
              Heron: Orange ground is watched. That sentry has his back to you: walk into him, and he sleeps.
          fern_hollow:
            name: Fern hollow
            box: [0, 0, 16, 11]
            message: >-
              Heron: Wear leaf pattern in the plants, and only a guard beside you sees you. Wait there as they pass.
          trail:
            name: The trail
            box: [16, 0, 10, 12]
            message: "Heron: If one notices you, you have one move. Open Combat to slip away or shoot."
          reed_beds: { name: Reed beds, box: [12, 12, 16, 10] }
          clearing: { name: The clearing, box: [28, 15, 14, 7] }
          relay_camp:
            name: Relay camp
            box: [26, 0, 16, 15]
            message: "Heron: Three guards in the camp, so watch first. Walk into the terminal three times."
        radio:
          hack:
            message: "Heron: I have the line. Pickup is in the south-east clearing."
          documents:
            message: "Heron: Pay books. Somebody very rich is very patient."
