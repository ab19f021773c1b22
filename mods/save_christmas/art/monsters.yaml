# Monsters face right. Each has a colour or a mark beside white, so that none is lost in the snow.
sprites:
  snowling:
    animations: { idle: [0, 1], attack: [2, 3] }
    frame_ms: 500
    pixels: |
      ................ ................ ................ ................
      .......1........ ................ ............11.. ........1.......
      ....1.1C1.1..... .......1........ ......1....1ww1. .....1.1C1.1....
      ...1C11DC1C1.... ....1.1C1.1..... ...1.1C1.11wwww1 ....1C11DC1C1...
      ...1CDwwwwD1.... ...1C11DC1C1.... ..1C11DC1C1vwwv1 ....1CDwwwwD1...
      ...1vwwwwwww1... ...1CDwwwwD1.... ..1CDwwwwD11vv1. ....1vwwwwwww1..
      .11vww11ww11w11. ...1vwwwwwww1... ..1vwwwwwww111.. ..11vww11ww11w11
      1c1vwww1Cw1Cw1c1 .11vww11ww11w11. 11vww11ww11w11.. .1c1vwww1Cw1Cw1c
      1cbvwwwwwoooobc1 1c1vwww1Cw1Cw1c1 c1vwww1Cw1Cw1c1. 1cbvwwwwwoooobc1
      .1btvwwwwwmww11. 1cbvwwwwwoooobc1 cbvwwwwwoooobc1. .1btvwwwwwmww11.
      ..1tvww1w1w1w1.. .1btvwwwwwmww11. 11btvwwwwwmww1.. ..1tvww1w1w1w1..
      ..1tvvww1w1wv1.. ..1tvww1w1w1w1.. ..1tvww1w1w1w1.. ..1tvvw1qqq1vw1.
      ..1stvvwwwwvv1.. ..1tvvww1w1wv1.. ..1tvvww1w1wv1.. ..1stvvw111vwwv1
      ...1sttvvvvt1... ...1sttvvvvt1... ...1sttvvvvt1... ...1sttvvvvt1v1.
      ..__1st11st1__.. ..__1st11st1__.. ..__1st11st1__.. ..__1st11st1_1__
      ...__11__11__... ...__11__11__... ...__11__11__... ...__11__11____.

  frost_hare:
    animations: { idle: [0, 1], attack: [2, 3] }
    frame_ms: 375
    pixels: |
      ......1...1..... ................ ................ ................
      .....1C1.1C1.... ......1...1..... ................ ...1111.........
      ....1CD11CD1.... .....1C1.1C1.... .....1...1...... ..1CDvv11.......
      ....1vY11wY1.... ....1CD11CD1.... ....1C1.1C1..... ..111YYww111....
      ....1vY1vwY1.... ....1vY11wY1.... ...1CD11CD1..... .1CDvv1vwwww1...
      .....1vwvww1.... ....1vY1vwY1.... ...1vY11wY1..... ..11YYwwww11w11.
      .....1vwwwww1... .....1vwvww1.... ...1vY1vwY1..... ....11vwwwwrwwY1
      ....11vwww11w1.. .....1vwwwww1... ....1vwvww11.... ..11vvwtvwwwww1.
      ..11vvvwwwrwwY1. ....11vwww11w1.. .....1vwwwww1... .1wvwwwwtv19191.
      .1wvwwwtvwwwww1. ..11vvvwwwrwwY1. ....11vwww11w1.. 1wwtwCwwwwv111..
      1wwtwwwwtvv191.. .1wvwwwtvwwwww1. ..11vvvwwwrwwY1. 1vvtCCvwvwwwww1.
      1vvtwCwwwww11... 1wwtwwwwtvv191.. .1wvwwwtvwwwww1. .1vtvvtt11vvv1..
      .11tCCvwvvw1.... 1vvtwCwwwww11... 1wwtwwwwtvv191.. 1vww1111..111...
      ..1ttvvttvw1.... .11ttvvttvw1.... .11ttvvttvw11... .111............
      .__1vwwww1ww1_.. ___1vwwww1ww1_.. ___1vwwww1ww1_.. _____...........
      ..__11111_11_... .___11111_11_... .___11111_11_... .___............

  icicle_bat:
    animations: { idle: [0, 1], attack: [2, 3] }
    frame_ms: 250
    pixels: |
      .1............1. ................ .1............1. ................
      1w1..1....1..1w1 ................ 1w1.1....1...1w1 ................
      1DC11D1..1D11CD1 .....1....1..... 1DC1D1..1D111CD1 ................
      1CBCCCD11DCCCBC1 ....1D1..1D1.... 1CBCCD11DC1CCBC1 ......1....1....
      1BHBBCDDDDCBBHB1 ....1CD11DC1.... 1BHBCDDDDCCBBHB1 .....1D1..1D1...
      1BHBHCrDDrDHBHB1 ..11CCDDDDCC11.. 1BHBCrDDrDBHBHB1 ....11CD11DC1...
      1C1BHC1DD1DHB1C1 .1CCBCrDDrDBCC1. 1C1BC1DD1DBHB1C1 ..11CCCDDDDC11..
      1D1C1BCDDDC1C1D1 1CBBHC1DD1DHBBC1 1D1CBCDDDCB1C1D1 .1CCBBCrDDrDCC1.
      .11D1Bw11wB1D11. 1CBHBBCDDDCBHBC1 .11DBw11wC11D11. 1CBBHBC1DD1DBBC1
      ...1.1BCCB1.1... 1DBHBBw11wBBHBD1 ...1BwqqwB1.1... 1CBHBBBCDDDCHBC1
      .....1BDC1...... 1D1C11BCCB11C1D1 ....1BDC11...... 1DBHB1Bw11wCHBD1
      ......1D1....... 1w1D11BDC1.1D1w1 .....1D1........ 1D1C11BwqqwBC1D1
      ......1w1....... .1.1..1D1...1.1. .....1w1........ 1w1D1.1BDC11D1w1
      .......1........ ......1w1....... ......1......... .1.1...1D1..1.1.
      ................ .......1........ ................ .......1w1......
      .....______..... .....______..... .....______..... .....___1__.....

  wolf:
    animations: { idle: [0, 1], attack: [2, 3] }
    frame_ms: 500
    pixels: |
      ................ ................ ................ ................
      ................ ................ ................ ......1.1.......
      .......1.1...... ................ ................ .....16161......
      ......16161..... .......1.1...... ................ .....165611.....
      ......16561..... ......16161..... ......1.1....... .....1556661111.
      .....1556661.... ......16561..... .....16161...... .11..156r1666651
      .....156y166111. .....1556661.... .....16561...... 16611455666www1.
      .1..145566666651 .....156y166111. ....1556661..... .16545566619191.
      161145556wwwww1. .1..145566666651 ....156y166111.. ..155666561q11..
      16555665561911.. 161145556wwwww1. 1..145566666651. ..14555556w9w91.
      .14556666ww1.... 16555665561911.. 61145556wwwww1.. ..14555556wwww1.
      .14555556ww1.... .14556666ww1.... 1655566556191... .1454114556111..
      .14455456w1..... .14455456w1..... .14556666ww1.... .1551..115566w1.
      .1451141561..... .1451141561..... .1451141561..... 166w1....11111..
      _156w15156w1_... _156w15156w1_... _156w15156w1_... _111___________.
      ._111_1_111_.... ._111_1_111_.... ._111_1_111_.... ______________..

  yeti:
    animations: { idle: [0, 1], attack: [2, 3] }
    frame_ms: 625
    pixels: |
      ...1..1111..1... ................ .11.1.1111.1.11. ................
      ..1e11wwww11e1.. ...1..1111..1... 1BB1e1wwww1e1BB1 ..............1.
      ..1dewwwwwwed1.. ..1e11wwww11e1.. 1HB1dwwwwwwd1HB1 .............1D1
      ...1vwwwwwwww1.. ..1dewwwwwwed1.. 1vw1vwwwwwww1ww1 .....1..1111.11.
      ..1vvw11BB11w1.. ...1vwwwwwwww1.. 1vwvvw11BB11www1 ....1e11wwww1e1.
      .1vvwwByBBByw1.. ..1vvw11BB11w1.. 1vwwwwBrBBBrwww1 ....1dewwwwwwd1.
      1vwwvwBBBHBBww1. .1vvwwByBBByw1.. .1vwvwB9119Bww1. ...1vvvwwwwwww1.
      1vwwtwB9119Bwww1 1vwwvwBBBHBBww1. ..1vtwB1qq1Bw1.. ..1vwwvw11BB111.
      1vwwtvwBBBBwtww1 1vwwtwB9119Bwww1 ...1tvw9119ww1.. .1vwwwvwBrBBBr1.
      1vwwtvwwwwwwtww1 1vwwtvwBBBBwtww1 ...1tvwwwwwww1.. .1vwwwtwB9119B1.
      1tvwtvwvwwvwtvw1 1vwwtvwwwwwwtww1 ...1tvwvwwvww1.. .1tvwwwtw1qq1w1.
      1HBBstvvwwvtsBB1 1HBBstvvwwvtsBB1 ...1stvvwwvvt1.. .1ttvwwwtwwwtw1.
      1HBB1ttvvvvt1HB1 1HBB1ttvvvvt1HB1 ....1ttvvvvt1... ..1ttvwwwBBtBBB1
      .1111tvw1tvw111. .1111tvw1tvw111. ....1tvw1tvw1... ..1tvwttHBBtHBB1
      ___1HBBB1HBBB1__ ___1HBBB1HBBB1__ .._1HBBB1HBBB1_. _1HBBB11HHB1HHB1
      .___1111_1111__. .___1111_1111__. ..._1111_1111_.. ._1111__111_111_

  cave_mite:
    animations: { idle: [0, 1], attack: [2, 3] }
    frame_ms: 250
    pixels: |
      ................ ................ ................ ................
      ................ ................ ................ ................
      ................ ................ ..........1..1.. ................
      ................ ................ .........1e11e1. ..........1..1..
      ..........1..1.. ..........1..1.. ..........1e1e1. .....11111e11e1.
      .....11111e11e1. .....11111e11e1. .....11111o1d1.. ...11oyyo11e1e1.
      ...11oyyo11e1e1. ...11oyyo11e1e1. ...11oyyo1mdee1. ..1moyzyooo1d1..
      ..1moyzyooo1d1.. ..1moyzyooo1d1.. ..1moyzyoomeiei1 .1moqoyoqomdee1.
      .1moqoyoqomdee1. .1moqoyoqomdee1. .1moqoyoqode1e11 .1mooooooomeiei1
      .1mooooooomeiei1 .1mooooooomeiei1 .1moooooooddee1. .1qmoqooqmde1e11
      .1qmoqooqmde1e11 .1qmoqooqmde1e11 .1qmoqooqm1d9191 .1pqmmmmmqdd9991
      .1pqmmmmmqddee1. .1pqmmmmmqddee1. .1pqmmmmmqe19191 ..1pqqqqqp1dq191
      ..1pqqqqqp1d9191 ..1pqqqqqp1d9191 ..1pqqqqqp1e1.1. .1e1d1e1d1e1q191
      .1e1d1e1d1e19191 .1d1e1d1e1d19191 .1e1d1e1d1.1.... 1e11d1e11d1e991.
      1e11d1e11d1e1_1_ _1d11e1d1e1_1_1_ 1e11d1e11d1__... _1__1_1__1_111__
      _1__1_1__1_1____ ._1__1_1_1______ _1__1_1__1__.... _______________.

  shroomkin:
    animations: { idle: [0, 1], attack: [2, 3] }
    frame_ms: 500
    pixels: |
      ......1111...... ................ ................ .......1111.....
      ....11XXYY11.... ......1111...... ................ .....11XXYY11...
      ...1WXXwwXYX11.. ....11XXYY11.... ......1111...... ....1WXXwwXYX11.
      ..1WXXXwwXXXww1. ...1WXXwwXYX11.. ....11XXYY11.... ...1WXXXwwXXXww1
      .1WwwXXXXXXXvwX1 ..1WXXXwwXXXww1. ...1WXXwwXYX11.. ..1WwwXXXXXXXvwX
      1VWvwWXXXwXXXXW1 .1WwwXXXXXXXvwX1 ..1WXXXwwXXXww1. .1VWvwWXXXwXXXXW
      1VVWWWWWWWWWWWV1 1VWvwWXXXwXXXXW1 .1WwwXXXXXXXvwX1 .1VVWWWWWWWWWWWV
      .11VVddeeeeVV11. 1VVWWWWWWWWWWWV1 1VWvwWXXXwXXXXW1 ..11VVddeeeeVV11
      ...11e1199111... .11VVddeeeeVV11. 1VVWWWWWWWWWWWV1 ....1e119911111.
      ...11e9r99r911.. ...11e1199111... .11VVddeeeeVV11. ...11e9r99r911i1
      ..1e1e999999191. ...11e9r99r911.. ...11e1199111... ..1e1e999999191.
      ..1dee99119e91.. ..1e1e999999191. ...11e9r99r911.. ..1dee99119e9i1.
      ...11de999991... ..1dee99119e91.. ..1e1e999999191. ...11de9qq991i1.
      ....1dee999e1... ...11dee999e1... ...11dee999e11.. ....1dee999e11i1
      .._1dee11de91_.. .._1dee11de91_.. .._1dee11de91__. .._1dee11de91_1_
      ..._111__111_... ..._111__111_... ..._111__111__.. ..._111__111____

  coal_golem:
    animations: { idle: [0, 1], attack: [2, 3] }
    frame_ms: 625
    pixels: |
      ......1111...... ................ .111..1111..111. ................
      .....166661..... ......1111...... 1666116666116661 ................
      ....16555661.... .....166661..... 155o1655566155o1 .......1111.....
      ..1115yz5yz111.. ....16555661.... 145515zz5zz14551 ......166661....
      .16664555541661. ..1115zz5zz111.. .15514555541551. ...1116555661...
      165555o4oo465561 .16664555541661. .15565oyyo46551. ..16665zz5zz1...
      1555545555515551 165555y4yy465561 ..1454555555541. .16555455554111.
      1451455o55561451 1555545555515551 ...1455y555511.. .155554oyyo16661
      155145oyo55o1551 1451455y55561451 ...145yzy55y1... .14555555556o561
      15664oyzyo546651 155145yzy55y1551 ...14yzwzy541... ..144o55555oy551
      15554454o5545551 15664yzzzy546651 ...14454y5541... ..14oyzy4414o551
      145o1445o44145o1 15554454y5545551 ....1445o441.... ..1454o55411111.
      .11114514551111. .11114514551111. ....14514551.... ..1445o4451.....
      ....155115511... ....155115511... ....155115511... ..1551115561....
      .._14556145661_. .._14556145661_. .._14556145661_. _145561145561_..
      ..._1111_1111_.. ..._1111_1111_.. ..._1111_1111_.. ._1111__1111_...
