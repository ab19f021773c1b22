quests:
  white_noise:
    name: White Noise
    objectives: &objectives
      demolish: { text: Fell the masts, count: 2 }
      rescue: { text: Free Heron }
      extract: { text: Reach the pickup }
      documents: { text: Find the door codes, optional: true }
      mercy: { text: Kill nobody, optional: true }

systems:
  white_noise:
    traits:
      mission:
        site: white_noise
        name: White Noise
        terrain: tundra
        opens_at: 7
        par: 250
        experience: 300
        objectives: *objectives
        briefing:
          text: >-
            No briefing came, so you write your own. Two masts on the Vardo approach would spot any boat or aircraft:
            bring them down. Heron's beacon is still ticking, in the pen between them. She has things to explain, and
            she has to be alive to do it.
        aftermath:
          text: >-
            Heron knew he was alive. She met him once, to talk him home, and was too ashamed of failing to file it.
            She came north to try again. He told her the hour instead: Stillwater goes out at dawn, to eleven dams
            that would not pay.

levels:
  white_noise:
    extends: training_ground
    name: White Noise
    theme: tundra
    music: tundra
    map: |
      ##############################################
      ##############################################
      #######...#.#######################.#>...#####
      #####.....*..######################.......####
      ###.=...n..;.T###################..;;.n..=..##
      ##....M...;;;..####..#..#########.;;;...M..%##
      #..,....S.;;;........;;;;;;#.###...;...S.....#
      #.,,,n....;;;........T.....0..........n...n.##
      ##,,,......;..r.....................T......T.#
      ##,,,...........,,,...........T......r...,...#
      #..,.....T......,,,xxxxxxxxxx....;;;....,,,.##
      ##.T........0.#.,,,xAA.....cx..,.##.....,,,###
      ##....;............x...........,.####...d.####
      ###..;;;........T..x..H##.###..,.#####....####
      #####.;....####....|...#....#..,.##.......####
      #####...T..####....x...#....#..,.##........###
      #####......###..T..x;;;#=..P#.....;;;..T..,,##
      ####...r...,.......xxxx######.....;;;....,,,.#
      #...T.....,,,..#;;O...........s....;;.....,.##
      #..........,....;;;..............0..........##
      #....;;;.....d...;......,,,.T............s.o##
      #.~.;;;;;...T........T.,,,,,..##....AA....G###
      ##...;;;.T............%.,,,.######T....=$..###
      ####..@.......######.##...########.......=.###
      #####.....#.########################......####
      ##############################################
    legend:
      ",": { prop: snow_bush }
      ";": { prop: drift }
      T: { prop: pine }
    traits:
      site:
        terrain: tundra
        barracks: [38, 20]
        beats:
          - { route: [[13, 20], [19, 20]] }
          - { route: [[7, 17], [7, 9]] }
          - { route: [[8, 6]], faces: [down, right, down] }
          - { route: [[14, 8], [26, 8]] }
          - { route: [[18, 18], [18, 11]] }
          - { route: [[22, 13]], faces: [left, right, right] }
          - { route: [[27, 11]], faces: [left, down] }
          - { route: [[30, 18], [30, 11]] }
          - { route: [[40, 12], [40, 18]] }
          - { route: [[39, 6]], faces: [left, down] }
          - { route: [[37, 9], [31, 9]] }
          - { route: [[41, 20], [35, 20]] }
        areas:
          shore:
            name: The shore
            box: [0, 16, 16, 10]
            message: >-
              Teixeira: It is me on the radio, I am afraid. Wear white, and avoid the dogs. Is that how it goes?
          west_mast: { name: West mast, box: [0, 0, 15, 16] }
          pen:
            name: The pen
            box: [19, 10, 10, 8]
            message: "Teixeira: Her beacon is in that hut. It is moving a little. That is good, yes?"
          east_mast:
            name: East mast
            box: [32, 0, 14, 13]
            message: "Teixeira: There is a man standing right under that mast. You will move him first, I hope?"
          kennels: { name: Kennels, box: [32, 13, 14, 13] }
          pine_wood: { name: Pine wood, box: [15, 0, 17, 26] }
        radio:
          demolish:
            message: "Teixeira: Both masts! The sledge can meet you north of the east one."
          rescue:
            message: "Heron: I know. Shout at me later. Finish here first."
          documents:
            message: "Teixeira: He uses my birthday. The nerve."
