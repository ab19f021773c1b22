# What stands in a camp.
sprites:
  crate:
    pixels: |
      ................
      ................
      ..111111111111..
      .1OPPPPPPPPPPO1.
      .1OOONOOOONOON1.
      .1OOONOOOONOON1.
      .1PPPPPPPPPPPO1.
      .1ObbbbbbbbbON1.
      .1ObcccccOONbN1.
      .1ObcccOONbcbN1.
      .1ObcOONbcccbN1.
      .1OOONbcccccbN1.
      .1ObbbbbbbbbbN1.
      .17OOOOOOOOON61.
      .1NNNNNNNNNNNb1.
      ..111111111111..

  barrel:
    pixels: |
      ................
      .....111111.....
      ....17777771....
      ...1786666871...
      ..178666636871..
      ..167888888751..
      ..1BCCBBBBBss1..
      ..168877776551..
      ..1BCCBBBBBss1..
      ..1BCCB99BBss1..
      ..1BCCB99BBss1..
      ..168877776551..
      ..1BCCBBBBBss1..
      ...1BCBBBBss1...
      ....1BBBsss1....
      .....111111.....

  sandbags:
    pixels: |
      ................
      ................
      ................
      ................
      ................
      ..11111.11111...
      .1OPPPO1OPPPO1..
      1OPPOOONPPOOON1.
      1NOOOONbNOOONN1.
      OPPObOPPPObOPPO1
      POOONPPOOONPOOON
      NOONbNOOONbNOONN
      bOPPPObOPPPObOPO
      OPOOOONPOOOONPON
      NNNNNNbNNNNNbNNb
      1111111111111111

  tent:
    pixels: |
      ................
      .......11.......
      .....11JJ11.....
      ...11IJJJII11...
      .11IJJJJJIIIH11.
      1IJJJJJJJIIIIIH1
      1JJJIJJJIHIIHII1
      1JJIJJJIJIHIIHI1
      1JIJJJIJJIIHIIH1
      1IJJIIJJ11IIHHH1
      1IIIJJJ1111IIIH1
      1IJJJJI1221HIIH1
      1IJJJI112211HIH1
      1IJJI11222211HH1
      1cIIH12EEEE21Hc1
      .1111.111111.11.

  wire_fence:
    pixels: |
      .......11.......
      .77..718717..77.
      7..77.1761.77..7
      ......1761......
      7777771761777777
      .6.7.61761.7.6.7
      .272.2176172.272
      .726.7176126.726
      72.2721761.272.2
      26.7261761.726.7
      .272.2176172.272
      .726.7176126.726
      72.2721761.272.2
      26.7261761.726.7
      5555551651555555
      .......11.......

  gate_closed:
    pixels: |
      11............11
      rr1..........1rr
      8711111111111187
      7188888888888816
      7616116116116176
      7616116116116176
      7616116116116176
      712yy22yy22yy216
      71yy22yy22yy2216
      71y22yy22yy22y16
      7616116116116176
      7616116116116176
      7616116116116176
      7177777777777716
      6511111111111165
      11............11

  gate_open:
    pixels: |
      11............11
      ii1..........1ii
      871..........187
      7181........1816
      7161........1616
      7161........1616
      7161........1616
      71y1........1y16
      7121........1216
      71y1........1y16
      7161........1616
      7161........1616
      7171........1716
      761..mm..mm..176
      651..........165
      11............11

  terminal:
    frame_ms: 500
    pixels: |
      ..111111111111.. ..111111111111..
      .17888888888871. .17888888888871.
      .17bbbbbbbbbb61. .17bbbbbbbbbb61.
      .17byyybyybbb61. .17byyybyybbb61.
      .17bbbbbbbbbb61. .17bbbbbbbbbb61.
      .17byybyyyyyb61. .17byybyyyyyb61.
      .17bbbbbbbbbb61. .17bbbbbbbbbb61.
      .17byzbbbbbbb61. .17bybbbbbbbb61.
      .16777777777761. .16777777777761.
      .11111555511111. .11111555511111.
      1788888888888871 1788888888888871
      178585858587rr71 178585858587qq71
      1666666666666651 1666666666666651
      .15411111111541. .15411111111541.
      .1541......1541. .1541......1541.
      ..11........11.. ..11........11..

  terminal_done:
    pixels: |
      ..111111111111..
      .17888888888871.
      .17ffffffffif61.
      .17fffffffiif61.
      .17ffiiffiiff61.
      .17fffiiiifff61.
      .17ffffiiffff61.
      .17ffffffffff61.
      .16777777777761.
      .11111555511111.
      1788888888888871
      178585858587ii71
      1666666666666651
      .15411111111541.
      .1541......1541.
      ..11........11..

  radio_mast:
    frame_ms: 700
    pixels: |
      .......11....... .......11.......
      ......1zz1...... ......1qq1......
      ......187111.... ......187111....
      ......18718911.. ......18718911..
      ......1rq1899D1. ......1rq1899T1.
      ......1rq67891.. ......1rq67891..
      .....198871771.. .....198871771..
      .....19887111... .....19887111...
      .....1rqqq1..... .....1rqqq1.....
      ....1r1rq1q1.... ....1r1rq1q1....
      ....1rr11qq1.... ....1rr11qq1....
      ...1919887171... ...1919887171...
      ...1991111771... ...1991111771...
      ..1r1rrrqqq1q1.. ..1r1rrrqqq1q1..
      .16761111116761. .16761111116761.
      ..111......111.. ..111......111..

  generator:
    frame_ms: 500
    pixels: |
      ................ ................
      ................ ................
      ...11........... ...11...........
      ..1761...11..... ..1761...11.....
      ..165111177111.. ..165111177111..
      .1yzzzzzzzzzzy1. .1yzzzzzzzzzzy1.
      1yyyyyyyyyyyyym1 1yyyyyyyyyyyyym1
      1y333333myyy1ym1 1y333333myyy1ym1
      1y676765myy1yym1 1y676765myy1yym1
      1y333333my111ym1 1y333333my111ym1
      1y676765myy1yym1 1y676765myy1yym1
      1y333333my1yiym1 1y333333my1ygym1
      1mmmmmmmmmmmmmb1 1mmmmmmmmmmmmmb1
      1566666666666551 1566666666666551
      .14411111111441. .14411111111441.
      ..11........11.. ..11........11..

  generator_off:
    extends: generator
    animations: { idle: [0] }
    colors: { y: "#68523a", m: "#4f3d2f", z: "#96784d", o: "#5a4634", r: "#2b343e", h: "#2b343e", i: "#36414b" }

  fuel_tank:
    pixels: |
      ................
      ................
      ......1111......
      .....178871.....
      ...1111651111...
      ..1rr8rrrrr8r1..
      .1rll9lllll9lr1.
      1rrrr8rryrr8rrq1
      1rrrr8ryzrr8rrq1
      1qrrr7ryzyr7rqq1
      1qqqq7qoyoq7qqp1
      1pqqq6qqqqq6qpp1
      .1ppp5ppppp5pp1.
      ..116511111651..
      ..166651.166651.
      ...1111...1111..

  wreck:
    pixels: |
      ................
      ................
      .....1..........
      ....151.........
      ..11.1511.......
      .166141161......
      16777611661.....
      16222611166111..
      1623261516RR761.
      R6666R555R77R651
      6RR665RR66R66y51
      5RQ55QQ55Q5QQ551
      Q53335QQQ5331Q1.
      11363111141311..
      .13331.15611....
      ..111...11......

  safe:
    pixels: |
      ................
      ................
      ..111111111111..
      .17888888888871.
      .16777777777761.
      .16555555555551.
      .16577777777541.
      .1y576888666541.
      .1657891876y541.
      .1657888876y541.
      .1657677766m541.
      .1y576666666541.
      .16566666666541.
      .15555555555441.
      ..144111111441..
      ...11......11...

  safe_open:
    extends: safe
    colors: { "5": "#1c232b", "6": "#2b343e", "7": "#36414b", "8": "#4f5c69", y: "#4f5c69", m: "#2b343e" }

  locker:
    pixels: |
      ...1111111111...
      ..178888888871..
      ..1tuuutsuuut1..
      ..1tsssxstssx1..
      ..1ttttxstttx1..
      ..1tsssxstssx1..
      ..1ttttxstttx1..
      ..1tttyxsyttx1..
      ..1tttmxsmttx1..
      ..1ttttxstttx1..
      ..1t99txstttx1..
      ..1ttttxstttx1..
      ..1txxxxsxxxx1..
      ..1xxxxxsxxxv1..
      ..155111111551..
      ...11......11...

  supply_box:
    pixels: |
      ................
      ................
      ................
      ................
      ...1111111111...
      ..1JJJJJJJJJJ1..
      .1JJyJJJJJJyJI1.
      1JJJyJJJJJJyJJI1
      1IIImIIIIIImIIH1
      1HHH8HHHHHH8HHH1
      1III7II99II7IIH1
      1IIIyI9999IyIIH1
      1IIIyII99IIyIIH1
      1IIImIIIIIImIIH1
      17HHmHHHHHHmHH61
      .11111111111111.

  map_table:
    pixels: |
      ................
      ................
      ................
      .11111111111111.
      1cSSSSSSSSSSSSc1
      1cPPPPCCPPhhP9c1
      1cPhhPPCPPhrPPc1
      1cPhPqPCCPqPPPc1
      1cPPqPqPCqPPOPc1
      1cPrPPPqqCCPOOc1
      1cOOOOOOOOCOOOc1
      1bccccccccccccb1
      .1cb11111111cb1.
      .1cbbbbbbbbbbb1.
      .1cb11111111cb1.
      ..11........11..

  extraction:
    frame_ms: 600
    pixels: |
      .......jj....... .......TT.......
      .zz.jjjjjjjj.zz. .oo.TTTTTTTT.oo.
      .zzjjddddddjjzz. .ooTTddddddTToo.
      ..jddddddddddj.. ..TddddddddddT..
      .jjdd99dd99ddjj. .TTdd99dd99ddTT.
      .jddd99dd99dddj. .Tddd99dd99dddT.
      .jddd99dd99dddj. .Tddd99dd99dddT.
      jjddd999999dddjj TTddd999999dddTT
      jjddd999999dddjj TTddd999999dddTT
      .jddd99dd99dddj. .Tddd99dd99dddT.
      .jddd99dd99dddj. .Tddd99dd99dddT.
      .jjdd88dd88ddjj. .TTdd88dd88ddTT.
      ..jddddddddddj.. ..TddddddddddT..
      .zzjjddddddjjzz. .ooTTddddddTToo.
      .zz.jjjjjjjj.zz. .oo.TTTTTTTT.oo.
      .......jj....... .......TT.......

  body:
    pixels: |
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ..111..1111.....
      .1bbb11NOON1..11
      1bb777NOOONb11bb
      bb7177NO7NNbNNNb
      bb7176NN7bbbbbbb
      1b6661bbbb111111
      p1111q1111ppp...
      ..pqqqppppp.....

  sleeper:
    frame_ms: 700
    pixels: |
      ................ ................
      ................ ........1111....
      ................ .......1DDDD1...
      .....1111....... ........11D1....
      ....1DDDD1...... ........1D11....
      .....11D1....... .......1DDDD1...
      .....1D11....... ........1111....
      ....1DDDD1...... ................
      .....1111....... ................
      ..111..1111..... ..111..1111.....
      .1bbb11OPPO1..11 .1bbb11OPPO1..11
      1bblllOPPPOb11bb 1bblllOPPPOb11bb
      bbl1llOPlOObOOOb bbl1llOPlOObOOOb
      bbl1lkOOlNNbNNNb bbl1lkOOlNNbNNNb
      1bkkk1NNNN111111 1bkkk1NNNN111111
      .1111.1111...... .1111.1111......
