# Icons, rank badges and the frame.
sprites:
  icon_sleep:
    pixels: |
      1111111
      1DDDD91
      1111D11
      .11D11.
      11D1111
      1DDDDC1
      1111111

  icon_heart:
    pixels: |
      .rr.rr.
      rlrrrrq
      rrrrrrq
      rrrrrqq
      .rrrqq.
      ..rqq..
      ...q...

  icon_eye:
    pixels: |
      .......
      ..888..
      .9CCC9.
      99C1C99
      .8CCB8.
      ..777..
      .......

  icon_camo:
    pixels: |
      hhOOhhg
      hffOhfg
      OOfhhfO
      hOhhggO
      hhgOOhg
      .ffOfg.
      ..hhg..

  icon_aim:
    pixels: |
      ..r9r..
      .r.9.r.
      r.....r
      99.9.99
      r.....r
      .r.9.r.
      ..r9r..

  icon_armour:
    pixels: |
      .88877.
      8998776
      8988776
      8888776
      .88776.
      .78766.
      ...6...

  icon_clock:
    pixels: |
      ..888..
      .99198.
      8991997
      8991117
      8999997
      .89987.
      ..777..

  icon_alert:
    pixels: |
      ...r...
      ..r9r..
      ..r9r..
      .rr9rr.
      .rrrrr.
      rrr9rrr
      qqqqqqq

  icon_skull:
    pixels: |
      .99998.
      9999998
      9119118
      9119118
      8991987
      .99887.
      .8.8.7.

  icon_level:
    pixels: |
      ...z...
      ..zyy..
      .zy.ym.
      zy.z.ym
      ..zyy..
      .zy.ym.
      zy...ym

  rank_s:
    pixels: |
      ..111111111111..
      .1zzzzzzzzzzzz1.
      11zyyyyyyyyyym11
      zzyyyy11111yyyzz
      1zyyy11yyyyyyym1
      zyyyy11yyyyyyyyz
      1zyyyy1111yyyym1
      1zyyyyyyy11yyym1
      .1zyyyyyy11yym1.
      .1zyy11111yyym1.
      .1zyyyyyyyyyym1.
      ..1zmyyyyyymm1..
      ...11zyyyym11...
      .....1zyym1.....
      ......1zm1......
      .......11.......

  rank_a:
    pixels: |
      ..111111111111..
      .1DDDDDDDDDDDD1.
      .1DjjjjjjjjjjT1.
      .1Djjj1111jjjT1.
      .1Djj11jj11jjT1.
      .1Djj11jj11jjT1.
      .1Djj111111jjT1.
      .1Djj11jj11jjT1.
      .1Djj11jj11jjT1.
      .1Djj11jj11jjT1.
      .1DjjjjjjjjjjT1.
      ..1DTjjjjjjTT1..
      ...11DjjjjT11...
      .....1DjjT1.....
      ......1DT1......
      .......11.......

  rank_b:
    pixels: |
      ......1111......
      ....11uuuu11....
      ...1uuCCCCuu1...
      .11uCCCCCCCCu11.
      1uuCC11111CCCuu1
      1uCCC11CC11CCCB1
      1uCCC11CC11CCCB1
      1uCCC11111CCCCB1
      1uCCC11CC11CCCB1
      1uCCC11CC11CCCB1
      1uCCC11111CCCCB1
      1uBCCCCCCCCCCBB1
      .11uCCCCCCCCB11.
      ...1uBCCCCBB1...
      ....11uBBB11....
      ......1111......

  rank_c:
    pixels: |
      ......1111......
      ....11PPPP11....
      ...1PPSSSSPP1...
      ..1PSSSSSSSSP1..
      .1PSSS1111SSSP1.
      .1PSS11SS11SSc1.
      1PSSS11SSSSSSSP1
      1PSSS11SSSSSSSc1
      1PSSS11SSSSSSSc1
      1PSSS11SS11SSSc1
      .1PSSS1111SSSc1.
      .1PSSSSSSSSSSc1.
      ..1PSSSSSSSSc1..
      ...1PcSSSScc1...
      ....11Pccc11....
      ......1111......

  rank_d:
    pixels: |
      ................
      ..111111111111..
      .18888888888881.
      .18777777777761.
      .18771111777761.
      .18771171177761.
      .18771177117761.
      .18771177117761.
      .18771177117761.
      .18771171177761.
      .18771111777761.
      .18777777777761.
      .18666666666661.
      ..111111111111..
      ................
      ................

  frame_corner:
    pixels: |
      1111111111
      1JJJJJJII1
      1J8IIIIHH1
      1JI5H11111
      1JIH11....
      1JI11.....
      1JI1......
      1IH1......
      1IH1......
      1111......

  frame_edge_h:
    pixels: |
      65555555555555555555555555555552
      544444444444HH44HH44HH4444444442
      54474444444HH44HH44HH44444474442
      5442444444HH44HH44HH444444424442
      43333333333333333333333333333332
      00000000000000000000000000000000

  frame_edge_v:
    pixels: |
      655540
      544430
      544430
      547230
      544430
      544430
      544430
      544430
      544430
      544430
      544H30
      54HH30
      5HH430
      5H4430
      544H30
      54HH30
      5HH430
      5H4430
      544H30
      54HH30
      5HH430
      5H4430
      544430
      544430
      544430
      544430
      544430
      547230
      544430
      544430
      544430
      222220

  frame_stud:
    pixels: |
      JJJJJJI
      JIIIIIH
      JI87IIH
      JI765IH
      JII55IH
      JIIIIIH
      IHHHHHH
