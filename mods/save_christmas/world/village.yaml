levels:
  village:
    extends: snowfield
    name: Firlight
    music: village
    map: |
      #############################
      ##############N##############
      #TT.........T...T........$TT#
      #T..[^!^^!]....n..[!^^^!]..T#
      #...FFFFFFF.......HWHHHWH..T#
      #T..FFFDFFF.l...l.HHAHBHH...#
      #...........................#
      ##.p......................q##
      #<............*............>#
      ##.......S.................##
      #..............@...O......T.#
      #T..[!].....l...l...........#
      #T..WCH.............====.=..#
      #...................=Z...=.T#
      #TT......T.......T..======TT#
      #TTT...TTTT..T..TTT....TTTTT#
      #############################
    legend:
      F: { prop: factory_wall }
      D: { prop: factory_door }
      A: { prop: home_door }
      B: { prop: neighbours_door }
      C: { prop: hovel_door }
      N: { prop: to_mountain }
      "<": { prop: to_pond }
      ">": { prop: to_firwood }
      n: { prop: mountain_sign }
      p: { prop: pond_sign }
      q: { prop: firwood_sign }
      O: { prop: well }
      S: { prop: snowman }
      Z: { prop: small_snowman }

  factory:
    extends: indoors
    name: The Factory
    theme: factory
    map: |
      ###############
      #PPP.SS*SS.PPP#
      #.............#
      #.~~~~~.~~~~~.#
      #......e......#
      #kk.........kk#
      #c.....r.....c#
      #XX....@....XO#
      #######D#######
      ###############
    legend:
      P: { prop: present_rack }
      "~": { prop: conveyor }
      k: { prop: workbench }
      D: { prop: mat }
      e: elf

  double_house:
    extends: indoors
    name: The Double House
    map: |
      #################
      #Z.SFK.*#v.F.S.B#
      #....M..#.......#
      #B......+...n...#
      #..rctc.#.ctc..B#
      #d......#......r#
      #v.@...O#X.....v#
      ###D########E####
      #################
    legend:
      Z: { prop: own_bed }
      D: { prop: home_mat }
      E: { prop: neighbours_mat }
      M: mother
      d: father
      n: child

  hovel:
    extends: indoors
    name: The Hovel
    theme: ruin
    map: |
      ########
      #B.K.XO#
      #...p..#
      #tc...'#
      #X.@..O#
      ###D####
      ########
    legend:
      D: { prop: mat }
      p: pauper
