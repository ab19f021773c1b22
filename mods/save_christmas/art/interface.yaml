# The candy-cane frame, icons and battle buttons.
sprites:
  frame_corner:
    pixels: |
      1111111111
      1Rr1ghihi1
      1rq1hihhg1
      111Rr1gg1.
      1ghrq111..
      1hi111....
      1ihg1.....
      1hhg1.....
      1ig1......
      111.......

  frame_edge_h:
    pixels: |
      11111111
      99rrrrr9
      eqqqqqee
      qqqqqeee
      ppppdddp
      11111111

  frame_edge_v:
    pixels: |
      19eqp1
      19qqp1
      1rqqp1
      1rqqp1
      1rqqd1
      1rqed1
      1reed1
      19eep1

  frame_stud:
    pixels: |
      ..111..
      .1zyy1.
      1zwyym1
      1yyyym1
      1yyymm1
      .1mmm1.
      ..111..

  icon_heart:
    pixels: |
      .rr.rr.
      rRwrRrq
      rRrrrrq
      rrrrrrq
      .rrrrq.
      ..rqq..
      ...q...

  icon_star:
    pixels: |
      ...z...
      ..zzy..
      zzzwyyy
      .yzyym.
      ..yyy..
      .ym.ym.
      .m...m.

  icon_charge:
    pixels: |
      ...YYX.
      ..YYX..
      .YwX...
      YYwYYX.
      ..XYX..
      ..YX...
      .YW....

  icon_present:
    pixels: |
      .yy.yy.
      ...y...
      RRRzRRr
      qqqyqqq
      .rrzrr.
      .rryrq.
      .qqmqq.

  icon_glass:
    pixels: |
      .....w.
      ....wD.
      ...wDC.
      ..wDCB.
      .wDCCB.
      .DCCB..
      ..CB...

  icon_atk:
    pixels: |
      ..wrw..
      .r...r.
      .w...w.
      .....r.
      .....w.
      .....r.
      .....w.

  icon_def:
    pixels: |
      vvvvvtt
      vBBwBHt
      vBwwwHt
      vBBwBHt
      .vBBHt.
      ..vHt..
      ...t...

  icon_luck:
    pixels: |
      .ih.ih.
      ihhghhg
      hhgihgg
      .gihig.
      ihhghhg
      hhg.hgg
      ...g...

  icon_experience:
    colors: { "1": "#d0b8ff", "2": "#8868d8" }
    pixels: |
      ...1...
      ..111..
      .11211.
      1122211
      ..222..
      ..222..
      ..222..

  icon_lens:
    colors: { "1": "#f0c050", "2": "#8ce8ff", "3": "#ffffff" }
    pixels: |
      .111...
      13221..
      12221..
      12221..
      .1111..
      .....1.
      ......1

  act_attack:
    pixels: |
      ........1111....
      .......1wwrr1...
      ......1rwvqrw1..
      .....1rrq11vww1.
      .....1wq1..1rr1.
      ....1wwv1.1rrq1.
      ....1rv1..1wv1..
      ...1rrq1...11...
      ...1wq1....1z1..
      ..1wwv1...1zwz1.
      ..1rv1.....1z1..
      .1rrq1......1...
      .1wq1...........
      1wwv1...........
      1vv1............
      .11.............

  act_heal:
    pixels: |
      ................
      ...111....111...
      ..1hhh1..1hhh1..
      .1hiiih11hiihg1.
      1hiwiihhhhhhhhg1
      1hiihhhwwhhhhhg1
      1hihhhhwwhhhhhg1
      1hhhhwwwwwwhhgg1
      .1hhhwwwwwvhhg1.
      ..1hhhhwwhhhg1..
      ...1hhhwvhhg1...
      ....1hhhhgg1....
      .....1hhgg1.....
      ......1gg1......
      .......11.......
      ................

  act_lens:
    pixels: |
      ....1111........
      ..11zyyy11......
      .1zyCDDCym1.....
      .1yDwwDCCm1.....
      1zCwwDCCCBm1....
      1yDwDCCCCBm1....
      1yDDCCCCDBm1....
      1yCCCCCDBBm1....
      .1yCCCDBBm1.....
      .1mmBBBBmm1.....
      ..11mmmm1dc1....
      ....11111cdc1...
      .........1cdc1..
      ..........1cdc1.
      ...........1cb1.
      ............11..

  act_box:
    pixels: |
      ................
      ....11....11....
      ...1ii1..1ii1...
      ..1111i11i1111..
      .1XYYYYiiYYYXW1.
      .1XXXXXihXXXXW1.
      .1WwVwVwVVwVwV1.
      ..1V0y0000y0V1..
      ..1V00qrrq00V1..
      ..1WwVwrrwVwV1..
      ..1XXXXirXXXW1..
      ..1XYXXihXXXW1..
      ..1XXXXihXXWW1..
      ..1WWWWhgWWWV1..
      ...1111111111...
      ................

  act_flee:
    pixels: |
      ................
      ................
      .......11111....
      ......1wwwww1...
      ..11111vvwwv1...
      .1vvvv11dccb1...
      .11111.1dyyb1...
      1vvvvv11dccb1...
      .11111.1dyyb1...
      ..1vvv11dcccc11.
      ...1111ddcccddc1
      ......1dccccccb1
      ......1bbbbbbbb1
      ......1eee1eeee1
      .......111.1111.
      ................
