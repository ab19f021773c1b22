# Floors, walls, decoration and rails of the mine.
# The rails are drawn as their terrain's border, so they bend by themselves.
sprites:
  mine_floor_a:
    colors: { E: "#282017", F: "#32281c", G: "#3e3222" }
    pixels: |
      FFFFFFFFFFFFFFFF
      FFFFFFFFFFFFFFFF
      FFFFGFFFFFFFFFFF
      FFFGEFFFFFFFFFFF
      FFGEFFFFFFFFFFFF
      FFFFFFFFFFFFFFFF
      FFFFFFFFFFFFFFFF
      FFFFFFFFFFFFFFFF
      FFFFFFFFFFFFFFFF
      FFFFFFFFFFGFFGFF
      FFFFFFFFFGEFGEFF
      FFFFFFFFGEFGEFFF
      FFFFFFFFFFFFFFFF
      FFFGGFFFFFFFFFFF
      FFFFFFFFFFFFFFFF
      FFFFFFFFFFFFFFFF

  mine_floor_b:
    colors: { E: "#282017", F: "#32281c", G: "#3e3222" }
    pixels: |
      FFFFFFFFFFFFFFFF
      FFFFFFFFFFFFFFFF
      FFFFFFFFFFFFFFFF
      FFFFFFFGGGGGFFFF
      FFFFFFFFEEEEEEFF
      FFFFFFFFFFFFFFFF
      FFFFFFFFFFFFFFFF
      FFFFFFFFFFFFFFFF
      FFFFFFFFFFFFFFFF
      FFFFFFFFFFFFFFFF
      FFFGGGGFFFFFFFFF
      FEEEEFFFFFFFFFFF
      FFFFFFFFFFFFFFFF
      FFFFFFFFFFFFFGFF
      FFFFFFFFFFFFFEFF
      FFFFFFFFFFFFFFFF

  mine_floor_c:
    colors: { E: "#282017", F: "#32281c", J: "#80602a" }
    pixels: |
      FFFFFFFFFFFFFFFF
      FFFFFFFFFFFFFFFF
      FFFFFFFFFFFFFFFF
      FFFFFEEFFFFFJFFF
      FFFFEEEEFFFFEFFF
      FFFFEEEEFFFFFFFF
      FFFFFFFFFFFFFFFF
      FFFFFEEFFFFFFFFF
      FFFFFFFFEEFFFFFF
      FFFFFFFEEEEFFFFF
      FFFFFFFEEEEFFFFF
      FFFFFFFFFFFFFFFF
      FFFFFFFFEEFFFFFF
      FFFFFFFFFFFFFFFF
      FFFFFFFFFFFFFFFF
      FFFFFFFFFFFFFFFF

  mine_face_strata:
    colors:
      G: "#3e3222"
      H: "#4c3a20"
      I: "#664c24"
      J: "#80602a"
      K: "#9c7834"
      L: "#1c150c"
      O: "#231b12"
      Q: "#42291a"
      R: "#583620"
      U: "#74482a"
      Z: "#9a6a3e"
    pixels: |
      ZZZZZZZZZZZZZZZZ
      UUUURRUUUUUUURUU
      RRRRRRRQRRRRRRRR
      LLLLLLLLLLLLLLLL
      IIJJJJJIIIHHHHHI
      JJKKKKKJJJIIIIIJ
      KKJJJJJKKKJHJJJK
      JJIIIIIJJJKKKKKJ
      IIIIIIIIIIJJJJJI
      IIHHHHHIIIIIIIII
      HHIIIIIHHHIIIIIH
      IIJJJJJIIIHHHHHI
      JJJJJJJJJJIIIHIJ
      JJIIIIHJJJJJJJJJ
      HHGHHHHGGHHHHGHH
      OOOOOOOOOOOOOOOO

  mine_face_post:
    colors:
      G: "#3e3222"
      H: "#4c3a20"
      I: "#664c24"
      J: "#80602a"
      K: "#9c7834"
      L: "#1c150c"
      O: "#231b12"
      Q: "#42291a"
      R: "#583620"
      U: "#74482a"
      Z: "#9a6a3e"
    pixels: |
      ZZZZZZtutsZZZZZZ
      UUUURRtyssUUURUU
      RRRRRRRRRRRRRRRR
      LLLURLZUURLURLLL
      IIHHURZUURURJJJI
      JJIIIRZUURRKKKKJ
      KKJJJHZURROJJJJK
      JJKKKKZUUROIIIIJ
      IIJJJJZUUROIIIII
      IIIIIIZRUROHHHHI
      HHIIIIZUUROIIIIH
      IIHHHHZUUROJJJJI
      JJIHIIZUUROJJJJJ
      JJJJJJURRQOIIIIJ
      HHGHHHRRQQOHHGHH
      OOOOOOLLLLLOOOOO

  mine_face_vein:
    colors:
      G: "#3e3222"
      H: "#4c3a20"
      I: "#664c24"
      J: "#80602a"
      K: "#9c7834"
      L: "#1c150c"
      O: "#231b12"
      Q: "#42291a"
      R: "#583620"
      U: "#74482a"
      Z: "#9a6a3e"
    pixels: |
      ZZZZZZZZZZZZZZZZ
      UUUURRUUUUUUURUU
      RRRRRRRQRRRRRRRR
      LLLLLLLLLLLLLLLL
      IIHHHHHIIIJJJJJI
      JJIIIIIJJJKKKKKJ
      KKJJJHJKKKJJJJJK
      JJKKKKKJJJzyIIIJ
      IIJJJJJIyymOIIII
      IIIzyIIymOOHHHHI
      HHymmyymOHIIyIIH
      IIOOHOOOIIJJOJJI
      JJIHIIIJJJJJJJJJ
      JJJJJJJJJJHIIIIJ
      HHGHHHHGGHHHHGHH
      OOOOOOOOOOOOOOOO

  mine_face_lamp:
    colors:
      G: "#3e3222"
      H: "#4c3a20"
      I: "#664c24"
      J: "#80602a"
      K: "#9c7834"
      L: "#1c150c"
      O: "#231b12"
      Q: "#42291a"
      R: "#583620"
      U: "#74482a"
      Z: "#9a6a3e"
    pixels: |
      ZZZZZZZZZZZZZZZZ
      UUUURRUUUUUUURUU
      RRRRRRRQRRRRRRRR
      LLLLLLLtsLLLLLLL
      IIJJJJJmmIHHHHHI
      JJKKKKzyymKIIIIJ
      KKJJKKm9zbKKJJJK
      JJIIKKmzzbKKKKKJ
      IIIIKKmzybKKJJJI
      IIHHHKzyymKIIIII
      HHIIIIOOOOIIIIIH
      IIJJJJJIIIHHHHHI
      JJJJJJJJJJIIIHIJ
      JJIIIIHJJJJJJJJJ
      HHGHHHHGGHHHHGHH
      OOOOOOOOOOOOOOOO

  mine_face_ends:
    colors: { L: "#1c150c", Q: "#42291a", R: "#583620", U: "#74482a", Z: "#9a6a3e" }
    pixels: |
      LZUR........ZURL
      LZyR........ZyRL
      LZUR........ZURL
      LZUR........ZURL
      LZUR........ZURL
      LZUR........ZURL
      LZUR........ZURL
      LZRR........ZZRL
      LZUR........ZURL
      LZUR........ZURL
      LZUR........ZURL
      LZUR........ZURL
      LZUR........ZURL
      LURQ........QZUL
      LRQQ........QQZL
      LLLL........LLLL

  mine_top:
    colors: { E: "#282017", L: "#1c150c", O: "#231b12" }
    pixels: |
      ELOOOOOLLLOOOOOL
      OOOOEOOOOOLLLLLO
      OOOOOOOOEOOOOOOO
      OOLLLLLOOOOOEOOO
      LLOOOOOLLLOOOOOL
      OOOOOOOOOOLLLLLO
      OEOOOOOOOOOOOOOO
      OOLLLELOOOOOOOOO
      LLOOOOOLLEOOOOOL
      OOOOOOOOOOLLLELO
      OOOOOOOOOOOOOOOO
      OOLLLLLOOOOOOOOO
      LLEOOOOLLLOOOOOL
      OOOOOOEOOOLLLLLO
      OOOOOOOOOOEOOOOO
      OOLLLLLOOOOOOOEO

  mine_rim_north:
    colors:
      E: "#282017"
      G: "#3e3222"
      H: "#4c3a20"
      I: "#664c24"
      L: "#1c150c"
      Q: "#42291a"
      R: "#583620"
      U: "#74482a"
      Z: "#9a6a3e"
    pixels: |
      LLLLLLLLLLLLLLLL
      ZZZZZZZZZZZZZZZR
      UUyUURRUUUUUyUUQ
      RRRRRRRRRQRRRRRQ
      LLLLLLLLLLLLLLLL
      HHIIHHHGHHIHHHGH
      GHHGGEGGGHHGGEEG
      E.EE...EE.EE...E
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................

  mine_rim_west:
    colors:
      E: "#282017"
      G: "#3e3222"
      H: "#4c3a20"
      I: "#664c24"
      L: "#1c150c"
      Q: "#42291a"
      R: "#583620"
      U: "#74482a"
      Z: "#9a6a3e"
    pixels: |
      LZURLHGE........
      LZURLHH.........
      LZyRLIHE........
      LZURLIGE........
      LZURLHG.........
      LZRRLHE.........
      LZRRLHG.........
      LZURLGGE........
      LZURLHGE........
      LZUQLHH.........
      LZURLIHE........
      LZURLHGE........
      LZyRLHG.........
      LZURLHE.........
      LZURLGE.........
      LRQQLHGE........

  mine_rim_east:
    colors:
      E: "#282017"
      G: "#3e3222"
      H: "#4c3a20"
      I: "#664c24"
      L: "#1c150c"
      Q: "#42291a"
      R: "#583620"
      U: "#74482a"
      Z: "#9a6a3e"
    pixels: |
      ........EGHLRUZL
      .........HHLRUZL
      ........EHILRyZL
      ........EGILRUZL
      .........GHLRUZL
      .........EHLRRZL
      .........GHLRRZL
      ........EGGLRUZL
      ........EGHLRUZL
      .........HHLQUZL
      ........EHILRUZL
      ........EGHLRUZL
      .........GHLRyZL
      .........EHLRUZL
      .........EGLRUZL
      ........EGHLQQRL

  mine_outer_corners:
    colors: { L: "#1c150c" }
    pixels: |
      LLLLLL....LLLLLL
      LzzmmL....LzzmmL
      LzymbL....LzymbL
      LmmbbL....LmmbbL
      LmbbbL....LmbbbL
      LLLLLL....LLLLLL
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................

  mine_inner_corners:
    colors: { L: "#1c150c", R: "#583620", U: "#74482a", Z: "#9a6a3e" }
    pixels: |
      LZURL......LRUZL
      ZZURL......LRUZZ
      UUyRL......LRyUU
      RRRRL......LRRRR
      LLLLL......LLLLL
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................

  mine_spoil:
    colors: { G: "#3e3222", H: "#4c3a20", I: "#664c24", J: "#80602a", O: "#231b12" }
    pixels: |
      ................
      ................
      ................
      ................
      ................
      .....IH.........
      ....IHHG..H.....
      ....OOOO..O.....
      ................
      ........JH......
      ....H...OO......
      ....O...........
      ................
      ................
      ................
      ................

  mine_lost_cog:
    colors: { H: "#4c3a20", I: "#664c24", J: "#80602a", O: "#231b12" }
    pixels: |
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      .........I.I....
      ........IIJII...
      .........JOI....
      ........IIIHH...
      ........OHOHO...
      ................
      ................
      ................

  mine_lost_pick:
    colors: { O: "#231b12", Q: "#42291a", R: "#583620" }
    pixels: |
      ................
      ................
      ................
      ................
      ................
      ................
      .....5665.......
      ....5..R.5......
      ......R...5.....
      .....R..........
      ....R...........
      ...QO...........
      ................
      ................
      ................
      ................

  mine_lost_hat:
    colors: { O: "#231b12" }
    pixels: |
      ................
      ................
      ................
      ................
      ................
      ................
      .........qp.....
      ........qpp.....
      .......qppO.....
      ......qpppO.....
      .....ppppppO....
      ......OOOOO.....
      ................
      ................
      ................
      ................

  mine_decking:
    colors: { E: "#282017", G: "#3e3222", H: "#4c3a20", O: "#231b12", Q: "#42291a" }
    pixels: |
      HHHHHHHHHHOHHHHH
      QQQQQQQQEQOQEQQQ
      QQGGQQQQQQOQQQQQ
      OOOOOOOOOOOOOOOO
      HHHOHHHHHHHHHHHH
      QEQOQEQQQQQGGQQQ
      QQQOQQQQQQQQQQQQ
      OOOOOOOOOOOOOOOO
      HHHHHHHHHHOHHHHH
      QQQQQQQQEQOQEQQQ
      QQGGQQQQQQOQQQQQ
      OOOOOOOOOOOOOOOO
      HHHOHHHHHHHHHHHH
      QEQOQEQQQQQGGQQQ
      QQQOQQQQQQQQQQQQ
      OOOOOOOOOOOOOOOO

  mine_rails:
    colors: { E: "#282017" }
    pixels: |
      EEEEEEEEEEEEEEEE
      EEEEEEEEEEEEEEEE
      EEEEEEEEEEEEEEEE
      EEEEEEEEEEEEEEEE
      EEEEEEEEEEEEEEEE
      EEEEEEEEEEEEEEEE
      EEEEEEEEEEEEEEEE
      EEEEEEEEEEEEEEEE
      EEEEEEEEEEEEEEEE
      EEEEEEEEEEEEEEEE
      EEEEEEEEEEEEEEEE
      EEEEEEEEEEEEEEEE
      EEEEEEEEEEEEEEEE
      EEEEEEEEEEEEEEEE
      EEEEEEEEEEEEEEEE
      EEEEEEEEEEEEEEEE

  mine_rails_edges:
    colors: { O: "#231b12", P: "#ff00ff", Q: "#42291a", R: "#583620" }
    pixels: |
      PPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPOtsOOOOOOstOPPPROtsOOOOOOstORP
      PPPPPPPPPPPPPPPPPRQPPRQPPRQPPRQPPRRtsRRRRRRstRRPRRRtsOOOOOOstRRR
      PPPPPOOOOOOPPPPPORQOORQOORQOORQOPQQtsQQQQQQstQQPORtsOOOOOOOOstRO
      PPPRROttttORRPPPttttttttttttttttPPOtsOOOOOOstOPPttssROOOOOORsstt
      PPPRttssssttRPPPssssssssssssssssPPOtsOOOOOOstOPPssORRROOOORRROss
      PPOOtsROORstOOPPORQOORQOORQOORQOPRRtsRRRRRRstRRPOOOORRROORRROOOO
      PPOtsRRRRRRstOPPORQOORQOORQOORQOPQQtsQQQQQQstQQPOOOOORRRRRROOOOO
      PPOtsORRRROstOPPORQOORQOORQOORQOPPOtsOOOOOOstOPPOOOOOORRRROOOOOO
      PPOtsORRRROstOPPORQOORQOORQOORQOPPOtsOOOOOOstOPPOOOOOORRRROOOOOO
      PPOtsRRRRRRstOPPORQOORQOORQOORQOPRRtsRRRRRRstRRPOOOOORRRRRROOOOO
      PPOOtsROORstOOPPORQOORQOORQOORQOPQQtsQQQQQQstQQPOOOORRROORRROOOO
      PPPRttssssttRPPPssssssssssssssssPPOtsOOOOOOstOPPssORRROOOORRROss
      PPPRROttttORRPPPttttttttttttttttPPOtsOOOOOOstOPPttssROOOOOORsstt
      PPPPPOOOOOOPPPPPORQOORQOORQOORQOPRRtsRRRRRRstRRPORtsOOOOOOOOstRO
      PPPPPPPPPPPPPPPPPRQPPRQPPRQPPRQPPQQtsQQQQQQstQQPRRRtsOOOOOOstRRR
      PPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPOtsOOOOOOstOPPPROtsOOOOOOstORP
