# An elite's icon is drawn over its shoulder, so each has a dark edge and a shape of its own.
sprites:
  icon_elite_blazing:
    pixels: |
      .o.y.o.
      1o1y1o1
      oyoyoyo
      oyzzzyo
      oz9z9zo
      royyyor
      1rrrrr1

  icon_elite_rimed:
    pixels: |
      .1.D.1.
      1D1D1D1
      .1CuC1.
      DDu9uDD
      .1CuC1.
      1D1D1D1
      .1.D.1.

  icon_elite_charged:
    pixels: |
      ..1zzy1
      .1zzy1.
      1zzy11.
      1yzzzy1
      .11zy1.
      .1zy1..
      1y11...

  icon_elite_hulking:
    pixels: |
      111111.
      l8l8lk1
      lclclk1
      kkkkkc1
      lllckc1
      1kkkc1.
      .1ccb1.

  icon_elite_swift:
    pixels: |
      91.91..
      u91u91.
      1u91u91
      .199199
      1u91u91
      u91u91.
      t1.t1..

  icon_elite_leeching:
    pixels: |
      1qqqqq1
      qrrrrrq
      q99p99q
      1981981
      191.191
      1r1.1r1
      .1...1.

  icon_elite_shielded:
    pixels: |
      uuuuuuu
      uCCuBBt
      uCCuBBt
      uuu9utt
      1tBuAt1
      .1tut1.
      ..1t1..

  icon_elite_rallying:
    pixels: |
      y11111.
      8YYYYY1
      8YYYX1.
      8XXXXX1
      811111.
      81.....
      71.....

  icon_elite_barbed:
    pixels: |
      Y1.1.1Y
      1X1Y1X1
      .1XXW1.
      1YXVWY1
      .1WWW1.
      1X1Y1X1
      Y1.1.1Y

  icon_elite_fuming:
    pixels: |
      .1ii11.
      1iihii1
      iihhhhg
      ihhhggg
      1ggggg1
      .11h11.
      .h11.h.

  icon_elite_rallied:
    pixels: |
      ...1...
      ..1Y1..
      .1YYY1.
      1YYYYY1
      .11X11.
      ..1X1..
      ..111..

  mark_elite_discharge:
    frame_ms: 150
    pixels: |
      ................ ................
      ................ ................
      ........zzzy.... ........9999....
      .......zzzy..... ..y....999z.....
      ......zzzy...y.. ...y..999z......
      ..y..zzzy...y... .....999z.......
      ...y.zzzzzzy.... .....999999z....
      ....yyyzzzy..... ....zzz999z..yy.
      .......zzy...... .......99z......
      ......zzy...y... ...y..99z.......
      ......zy.....y.. ..y...9z........
      .....zy......... .....9z.........
      .....y.......... .....z..........
      ................ ................
      ................ ................
      ................ ................
