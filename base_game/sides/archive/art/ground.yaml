# The shelves, paper, ink and furniture of the archive, and the way into it.
sprites:
  archive_shelf:
    colors: { K: "#5a3626" }
    pixels: |
      1cccccccccccccc1
      1cbbbbbbbbbbbbc1
      1bKKKKKKKKKKKKb1
      1b8711g1118B11K1
      1bq711gqpg8B76K1
      1b87Tfgypg8Bq6K1
      1b87Tfgqpg8B76K1
      1b87Tfgqpg8B76K1
      1cccccccccccccb1
      1b111111111111K1
      1bmBAqp7618qp1K1
      1bmyAypq6g8ypTK1
      1bmBAqp76g8qpTK1
      1bmBAqp76g8qpTK1
      1cccccccccccccb1
      1111111111111111

  archive_card_shelf:
    pixels: |
      1999999999999991
      1988888888888891
      1888888888888881
      181111hgCB111181
      18ymCyygyBym1181
      18ymCyhgCBymhg81
      18ymCyhgCBymhg81
      18ymCyhgCBymhg81
      1999999999999981
      1811ymhg1ym1hg81
      18CrymygCym1yg81
      18CrymhgCymChg81
      18CrymhgCymChg81
      18CrymhgCymChg81
      1999999999999981
      1111111111111111

  archive_paper:
    colors: { R: "#7c6e58", U: "#8e8064", S: "#5e5244" }
    pixels: |
      ................
      .RRRRRR...RRRRR.
      .RSSSSRR..RSSRR.
      .RRRRRRR..aaaaa.
      .RSSSRRR........
      .RRRRRRaaaaaaaa.
      .RSSSSaUUUUUUUU.
      .RRRRRaUSSUSSSU.
      .aaaaaaUUUUUUUU.
      ......aUSSSSUUU.
      ......aUUUUUUUU.
      ..RRRRRRaaaaaaa.
      ..RSSSSRa.......
      .RRRRRRa...UUUU.
      .RSSSRRa...USSU.
      .aaaaaa....aaaa.

  archive_books:
    pixels: |
      ................
      ................
      ..qqqq..........
      ..qmqqp...ffgg..
      ..pppp7..fggggf.
      ..7777...7ffff7.
      ..aaaa....7777..
      .......aa.aaaa..
      ....8876788.....
      ....7676767.AAB.
      ....8886888ABBBA
      .bb.pppppppA777.
      bmmb.aaaaa..aaa.
      b777............
      .aaa............
      ................

  archive_rug:
    colors: { O: "#1c3c36", P: "#2a5646" }
    pixels: |
      PPOOOOOOOOOOOOPP
      POOOOOOOOOOOOOOP
      OOOOOOOPPOOOOOOO
      OOOOOOPOOPOOOOOO
      OOOOOPOOOOPOOOOO
      OOOOPOOOOOOPOOOO
      OOOPOOOOOOOOPOOO
      OOPOOOOPPOOOOPOO
      OOPOOOOPPOOOOPOO
      OOOPOOOOOOOOPOOO
      OOOOPOOOOOOPOOOO
      OOOOOPOOOOPOOOOO
      OOOOOOPOOPOOOOOO
      OOOOOOOPPOOOOOOO
      POOOOOOOOOOOOOOP
      PPOOOOOOOOOOOOPP

  archive_rug_edges:
    colors: { O: "#1c3c36", Q: "#8a6a30", _: "#ff00ff" }
    pixels: |
      _________________________________OQ..........QO__OQ..........QO_
      _OOOOOOOOOOOOOO_OOOOOOOOOOOOOOOO_OQ..........QO_OOQ..........QOO
      _OQQQQQQQQQQQQO_QQQQQQQQQQQQQQQQ_OQ..........QO_QQQ..........QQQ
      _OQ..........QO_................_OQ..........QO_................
      _OQ..........QO_................_OQ..........QO_................
      _OQ..........QO_................_OQ..........QO_................
      _OQ..........QO_................_OQ..........QO_................
      _OQ..........QO_................_OQ..........QO_................
      _OQ..........QO_................_OQ..........QO_................
      _OQ..........QO_................_OQ..........QO_................
      _OQ..........QO_................_OQ..........QO_................
      _OQ..........QO_................_OQ..........QO_................
      _OQ..........QO_................_OQ..........QO_................
      _OQQQQQQQQQQQQO_QQQQQQQQQQQQQQQQ_OQ..........QO_QQQ..........QQQ
      _OOOOOOOOOOOOOO_OOOOOOOOOOOOOOOO_OQ..........QO_OOQ..........QOO
      _________________________________OQ..........QO__OQ..........QO_

  archive_ink:
    colors: { O: "#151a44", P: "#2c3888", Q: "#5a6ae0" }
    frame_ms: 800
    pixels: |
      OOOOOOOOOOOOOOOO OOOOOOOOOOOOOOOO
      OOOOOOOOOOOOOOOO OOOOOOOOOOOOOOOO
      OOOOOOOOOOOOOOOO OOOOOOOOOOOOOOOO
      OOOOOOOOOOOOOOOO OOOOOOOOOOOOOOOO
      OOOPPPOOOOOOOOOO OOOPQPOOOOOOOOOO
      OOPOOOPOOOOOOOOO OOOOOOOOOOOOOOOO
      OOOOOOOOOOOOOOOO OOOOOOOOOOOOOOOO
      OOOOOOOOOOOOOOOO OOOOOOOOOOOOOOOO
      OOOOOOOOOOOOOOOO OOOOOOOOOOOOOOOO
      OOOOOOOOOOOOOOOO OOOOOOOOOOOOOOOO
      OOOOOOOOOOOOOOOO OOOOOOOOOOOOOOOO
      OOOOOOOOOOPQPOOO OOOOOOOOOOPPPOOO
      OOOOOOOOOOOOOOOO OOOOOOOOOPOOOPOO
      OOOOOOOOOOOOOOOO OOOOOOOOOOOOOOOO
      OOOOOOOOOOOOOOOO OOOOOOOOOOOOOOOO
      OOOOOOOOOOOOOOOO OOOOOOOOOOOOOOOO

  archive_ink_edges:
    colors: { P: "#2c3888", _: "#ff00ff" }
    pixels: |
      _________________________________P............P__P............P_
      _____P_PP_P_____PPP___PPP____PPP_P............P_PP............PP
      ____PPP.PPP_____...PPP...P__P..._P............P_................
      ___P.......PP___..........PP....__P..........P__................
      ___..........___................__P.........P___................
      __P..........PP_................__P.........P___................
      __...........PP_................_P...........P__................
      _P............P_................_P............P_................
      _PP...........__................_P............P_................
      _PP...........__................__P...........P_................
      __P..........P__................___P.........P__................
      __P..........___................___P.........P__................
      ___PP.......P___....PP..........__P..........P__................
      ____PPP..PPP____...P__P...PPP..._P............P_................
      _______P__P_____PPP____PPP___PPP_P............P_PP............PP
      _________________________________P............P__P............P_

  archive_tracks:
    colors: { P: "#2c3888", Q: "#5a6ae0" }
    pixels: |
      ................
      ................
      ....PP..........
      ...PQPP.........
      ...PPPP.........
      ....PP..........
      ................
      ....PP..........
      ..........PP....
      .........PQPP...
      .........PPPP...
      ..........PP....
      ................
      ..........PP....
      ................
      ................

  archive_lamp:
    frame_ms: 600
    pixels: |
      ................ ................
      .....gggggg..... .....gggggg.....
      ....ghiiihhg.... ....ghiiihhg....
      ...ghihhhhhhg... ...ghihhhhhhg...
      ...gggggggggg... ...gggggggggg...
      ....zzzymzzzy... ....iiiymiiiy...
      .......ym...m... .......ym...m...
      ......myym...... ......myym......
      .cccccmmmmccccc. .cccccmmmmccccc.
      .c998ccccccqqcc. .c998ccccccqqcc.
      .c888cccccc77cc. .c888cccccc77cc.
      .bbbbbbbbbbbbbb. .bbbbbbbbbbbbbb.
      ..ba........ba.. ..ba........ba..
      ..ba........ba.. ..ba........ba..
      .1ba11111111ba1. .1ba11111111ba1.
      ..111111111111.. ..111111111111..

  archive_inkwell:
    colors: { O: "#151a44", P: "#2c3888", Q: "#5a6ae0" }
    pixels: |
      ............99..
      ...........998..
      ..........9988..
      .........9988...
      .........988....
      ........88......
      .....yyy8ym.....
      .....mAAAAm.....
      ....tuttttts....
      ...tuQQQQPPts...
      ...tuQPPPPPOs...
      ...tQPPPPPOOs...
      ...tPPPPPOOOs...
      ...stOOOOOOss...
      ..11ssssssss11..
      ...1111111111...

  archive_catalogue:
    frame_ms: 700
    pixels: |
      ................ ............9...
      ..yyyyyyyyyyyy.. ..yyyyyyyyy9z9..
      .yccccccccccccm. .ycccccccccc9cm.
      .mbbbbbbbbbbbbm. .mbbbbbbbbbbbbm.
      .baaaaaaaaaaaab. .baaaaaaaaaaaab.
      .bccccaccaccccb. .bccccaccaccccb.
      .bczycazyaczycb. .bczycazyaczycb.
      .bbbbbabbabbbbb. .bbbbbabbabbbbb.
      .baaaaaaaaaaaab. .baaaaaaaaaaaab.
      .bccccaccaccccb. .bccccaccaccccb.
      .bczycazyaczycb. .bczycazyaczycb.
      .bbbbbabbabbbbb. .bbbbbabbabbbbb.
      .ymmmmmmmmmmmmm. .ymmmmmmmmmmmmm.
      .mb..........mb. .mb..........mb.
      1mb1111111111mb1 1mb1111111111mb1
      .11111111111111. .11111111111111.

  archive_rifled_catalogue:
    pixels: |
      ................
      ..666666666666..
      .6bbbbbbbbbbbb5.
      .5aaaaaaaaaaaa5.
      .a111111111111a.
      .a11111bb1bbbba.
      .a11111761b76ba.
      .a87871aa1aaaaa.
      .abbbb11111111a.
      .abbbb1bb11111a.
      .ab76b17611111a.
      .aaaaa1aa11111a.
      .65555555555555.
      .5a..........5a.
      15a11111111115a1
      .11111111111111.

  archive_locked_way:
    pixels: |
      ................
      ..ffffffffffff..
      .fgyyggggggyyg8.
      .fgygggggggggy9.
      .fggggmmmmgggg8.
      .fgggmyyyymggg9.
      .fgggmy00yyyyyyy
      .fgggmy00ymmmmym
      .fgggmyy0ymggg8.
      .fggggmmmmgggg9.
      .fgygggggggggy8.
      .fgyyggggggyyg9.
      .ffffffffffffff.
      .f8989898989898.
      .1ffffffffffff1.
      ..111111111111..

  archive_open_way:
    frame_ms: 500
    pixels: |
      ................ ................
      .999999..999999. .999999..999999.
      g99999988999999g g99999988999999g
      g90000000000009g g90000000000009g
      g90999999999909g g90999999999909g
      g90777777777709g g90777777777709g
      g90088888888009g g90088888888009g
      g90066666666009g g90066666666009g
      g9000hhhhhh0009g g9000hhhhhh0009g
      g9000gggggg0009g g9000gggggg0009g
      g90000gggg00009g g90000iiii00009g
      g90000000000009g g90000000000009g
      g88888877888888g g88888877888888g
      gggggggffggggggg gggggggffggggggg
      .11111111111111. .11111111111111.
      ................ ................
