levels:
  pond:
    extends: snowfield
    name: The Mill Pond
    music: village
    params: { least_level: 1, burrowers: [snowling, frost_hare] }
    map: |
      #############################
      #TTT...T....TT.....T...TTTTT#
      #T.%......o.......s.....'.TT#
      #T...h.....................T#
      #.......IIII~IIIII....T.....#
      #..T...II~~~~~~~~II........##
      #.....II~~~~r~~~~~II..s...@>#
      #o....I~~P~~~~~~g~~I.......##
      #.....II~~~~~~~~~~II...o....#
      #..T...IIIIIIIIIIII.........#
      #T..........................#
      #T.j..s.....T......s....L..T#
      #TT......TTTTT..'.....T...TT#
      #############################
    legend:
      ">": { prop: to_village }
      "~": { prop: pond_ice }
      P: { prop: pond_ice, item: present }
      g: { prop: pond_ice, item: glass_shard }
      r: { prop: pond_ice, actor: frost_hare }

  firwood:
    extends: snowfield
    name: The Firwood
    music: village
    params: { least_level: 2, burrowers: [snowling, frost_hare, wolf] }
    map: |
      ###################################
      #TTTTT...TTTTTTT######C####TTTTTTT#
      #TT.'..T....TTTTo..q.....oTTT.'.$T#
      #T........s...TT..........TTT....T#
      #T..TT.........T....h.....TTTT.hTT#
      ##..TTT...TT.......TT..........TTT#
      #<@......TTTT.....TTTT...T.......T#
      ##....s...TT...o...TT...TTT..s...T#
      #T......................TTT......T#
      #TT..T.......TTT...s.....T....T..T#
      #TTTTTT..TT.TTTTT..........T.....T#
      #TT.......TTTTTTTT..T...........TT#
      #T..h..T....TTTTT......TTTTT.TTTTT#
      #T%........L.TTT..u...TTTTTTpTTTTT#
      #TT...TT.....TTTT....TTTTTTTvTTTTT#
      #TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT#
      ###################################
    legend:
      "<": { prop: to_village }
      C: { prop: cave_mouth }
      q: { prop: cave_sign }
      p: prowler
      v: villager
