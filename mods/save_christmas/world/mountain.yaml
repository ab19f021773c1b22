levels:
  # The three heaps of ice lie one after another on the only way up.
  mountain:
    extends: snowfield
    name: Ice Mountain
    theme: ice
    music: mountain
    params: { least_level: 8, burrowers: [wolf, icicle_bat, frost_hare] }
    map: |
      #############################
      ######################N######
      ###I..$..I######I........I###
      ##....b....####....Y.......##
      ##I..........#..o.......'..##
      ####..o...w..X............I##
      #####.......I####I....#######
      ######X######################
      ####I....I#######I...%.I#####
      ###.........####....b....####
      ##'...w.......o...........###
      ###I.......h.........w..L.###
      #####I...........I......#####
      ##############X##############
      ###########T.....T###########
      ###########..q@...###########
      ##############D##############
      #############################
    legend:
      X: { prop: ice_heap }
      N: { prop: to_high_pass }
      D: { prop: to_village }
      q: { prop: ice_sign }

  high_pass:
    extends: snowfield
    name: The High Pass
    music: mountain
    params: { least_level: 10, burrowers: [wolf, yeti] }
    map: |
      #############################
      #######################N#####
      #TT..$.T######TT..o.......TT#
      #T......T###T.........Y....T#
      #T.rrrrr..T.....w..........T#
      #..RRRRR...........o...q...o#
      #..RRDRR..o.....TT..........#
      #..............TTTT....h...T#
      #=.==.==...w....TT........'T#
      #T................&.....TTTT#
      #TT.j..o.....@......T..TTTTT#
      #############S###############
      #############################
    legend:
      r: { prop: ruin_roof }
      R: { prop: ruin_wall }
      D: { prop: iced_door }
      N: { prop: to_summit }
      S: { prop: to_mountain }
      q: { prop: summit_sign }

  abandoned_house:
    extends: indoors
    name: The Abandoned House
    theme: ruin
    music: cave
    params: { least_level: 10, arena: ruin, burrowers: [icicle_bat, coal_golem] }
    map: |
      ###################
      #X.C.O#S.F.S#B..$.#
      #.....#.....#..n..#
      #..G..+..b..####D##
      #O....#.....+.....#
      #%..XX#tc...#..m.X#
      #######..@..#O..uO#
      #########E#########
      ###################
    legend:
      C: { prop: chest }
      D: { prop: locked_door }
      E: { prop: ruin_mat }
      F: { prop: cold_fireplace }
      n: lost_villager

  summit:
    extends: snowfield
    name: The Summit
    theme: ice
    music: mountain
    params: { least_level: 11, burrowers: [yeti, coal_golem, wolf] }
    map: |
      #########################
      ########I.......I########
      ###I.$.##..[^!]..T#######
      ##......#..WDHW...Z######
      ##..Y...#.l.......I######
      ###.....#.......&..######
      ####.#######.#######%.I##
      ###I...o....G.....#..w.##
      ##'......w.............##
      ###I..........o....L..###
      ######I.....@....I#######
      ############S############
      #########################
    legend:
      D: { prop: hut_door }
      S: { prop: to_high_pass }
      Z: { prop: sledge }

  hut:
    extends: indoors
    name: The Loner's Hut
    params: { arena: boss }
    map: |
      ###########
      #B.SSF.kkx#
      #....V....#
      #....r..ct#
      #X........#
      #XO..@...O#
      #####D#####
      ###########
    legend:
      k: { prop: workbench }
      x: { prop: crystal }
      D: { prop: hut_mat }
      V: victor
