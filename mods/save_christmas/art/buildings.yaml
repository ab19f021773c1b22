# Pieces of houses. A row of roof goes over a row of wall; the chimney stands in for a piece of roof.
sprites:
  house_wall:
    pixels: |
      aaaaaaaaaaaaaaaa
      bbbbbbbbbbbbbbbb
      cccccccccccccccc
      bbbbbbbbbbbbbbbb
      dddddddddddddddd
      cccccccccccccccc
      cccbcccccccccccc
      bbbbbbbbbbbbbbbb
      dddddddddddddddd
      cccccccccccbbccc
      cccccccccccccccc
      bbbbbbbbbbbbbbbb
      dddddddddddddddd
      5655456554565545
      4443444434444434
      1111111111111111

  house_window:
    pixels: |
      aaaaaaaaaaaaaaaa
      bbbbbbbbbbbbbbbb
      cccccccccccccccc
      bbbaaaaaaaaaabbb
      ddgazzzbzzyyagdd
      cchazzybzyyyahcc
      ccgabbbbbbbbagcc
      bbhazyybyyyoahbb
      ddgayyobyoooagdd
      cccaaaaaaaaaaccc
      ccvwwwwwwwwwwvcc
      bbbtvbtbbvtbtbbb
      dddddddddddddddd
      5655456554565545
      4443444434444434
      1111111111111111

  roof_left:
    pixels: |
      .....swsssssssss
      .....swwwwwwwwww
      .....swwwwwwwwww
      ....swwwwwvvvwww
      ....swwwwwwwwwww
      ...swwwwvvvwwwvv
      ...swvvvtttvvvtt
      ...1wvttprrtttrr
      ..1wvtpppppppppp
      ..1wvqpqqqpqqqpq
      .1wvrrprrrprrrpr
      .1wvpppppppppppp
      1wvqpqqqpqqqpqqq
      1wvrprrrprrrprrr
      1wwwwwwwwwwwwwww
      1vaavvaaavaaavaa

  roof:
    pixels: |
      ssssssssssssssss
      wwwwwwwwwwwwwwww
      wwwvvwwwwwwwwwww
      wwwwwwwwwwvvvwww
      wwwwwwwwwwwwwwww
      vvwwwwwwvvvwwwvv
      ttvvwwvvtttvvvtt
      prttvvttprrtttrr
      ppppttpppppppppp
      qqpqqqpqqqpqqqpq
      rrprrrprrrprrrpr
      pppppppppppppppp
      pqqqpqqqpqqqpqqq
      prrrprrrprrrprrr
      wwwwwwwwwwwwwwww
      avaavvaaavaaavaa

  roof_right:
    pixels: |
      sssssssssvs.....
      wwwwwwwwwvs.....
      wwwvvwwwwvs.....
      wwwwwwwwwwvs....
      wwwwwwwwwwvs....
      vvwwwwwwvvvvs...
      ttvvwwvvtttvs...
      prttvvttprtv1...
      ppppttppppptv1..
      qqpqqqpqqqptv1..
      rrprrrprrrprtv1.
      pppppppppppptv1.
      pqqqpqqqpqqqptv1
      prrrprrrprrrptv1
      wwwwwwwwwwwwwwv1
      avaavvaaavaaava1

  # Taller than its cell, to leave room for the smoke.
  chimney:
    frame_ms: 375
    pixels: |
      ................ ................ .........xxx....
      ................ ........xxx..... ........xxxxt...
      ........vv...... ........xxxt.... .........xxt....
      ........vvv..... ........tttt.... ........vvt.....
      ........555..... .......vv....... ........vv......
      .......v........ .......vv5...... ........55......
      .......v5....... ........5....... ................
      .....111111..... .....111111..... .....111111.....
      ssss1w0000w1ssss ssss1w0000w1ssss ssss1w0000w1ssss
      wwww1wwwwwv1wwww wwww1wwwwwv1wwww wwww1wwwwwv1wwww
      wwwv15v65541wwww wwwv15v65541wwww wwwv15v65541wwww
      wwwww145431vvwww wwwww145431vvwww wwwww145431vvwww
      wwwww165641wwwww wwwww165641wwwww wwwww165641wwwww
      vvwww144331wwwvv vvwww144331wwwvv vvwww144331wwwvv
      ttvvw156541vvvtt ttvvw156541vvvtt ttvvw156541vvvtt
      prttv134331tttrr prttv134331tttrr prttv134331tttrr
      ppppvwwwwwwvpppp ppppvwwwwwwvpppp ppppvwwwwwwvpppp
      qqpqqvvwwvvqqqpq qqpqqvvwwvvqqqpq qqpqqvvwwvvqqqpq
      rrprrrprrrprrrpr rrprrrprrrprrrpr rrprrrprrrprrrpr
      pppppppppppppppp pppppppppppppppp pppppppppppppppp
      pqqqpqqqpqqqpqqq pqqqpqqqpqqqpqqq pqqqpqqqpqqqpqqq
      prrrprrrprrrprrr prrrprrrprrrprrr prrrprrrprrrprrr
      wwwwwwwwwwwwwwww wwwwwwwwwwwwwwww wwwwwwwwwwwwwwww
      avaavvaaavaaavaa avaavvaaavaaavaa avaavvaaavaaavaa

  door:
    pixels: |
      aaaaaaaaaaaaaaaa
      bcddddddddddddcb
      bca1111111111acb
      bc1qrrqrrqrrq1cb
      bc1qrrghhgrrq1cb
      bc1qrghqrhirq1cb
      bc1qrhgqrghrq1cb
      bc1qrrhyyhrrq1cb
      bc1qrrqymqrrq1cb
      bc1qrrqrrqrzy1cb
      bc1qrrqrrqrym1cb
      bc1qrrqrrqrrq1cb
      bc1qrrqrrqrrq1cb
      451pqqpqqpqqp154
      3456666666666543
      1144444444444411

  door_iced:
    pixels: |
      aaaaaaaaaaaaaaaa
      34wwwwwwwwwwww43
      3wwDwwwDDwwwDww3
      3CDBDwCHBDwHCDB3
      3CDbDCbccDCcDCB3
      3DCbCcbccCccbCB3
      3CBbccbccDccbCB3
      3C1bccbccbDybCB3
      3CwbccbccDCmbwB3
      3wDCccbcDCczwDB3
      3DDCBcwDCbcwDCB3
      3DCCBwDDCBwDCCB3
      3DCBwDDCCBDCCBB3
      4wDCDwDCCDwDCDw4
      3vwwwwvwwwwvwwv3
      1144444444444411

  # A hole shows where the doorknob is missing.
  door_locked:
    pixels: |
      aaaaaaaaaaaaaaaa
      3455555555555543
      34a1111111111a43
      341bccbccbccb143
      3415666666665143
      341bccbccbccb143
      341bccbc1111b143
      341bccb1yzzy1143
      341bccb1y00y1143
      341bccb1y00m1143
      341bccb1ym0m1143
      341bccbc1111b143
      3415666666665143
      451abbabbabba154
      3456666666666543
      1144444444444411

  doormat:
    pixels: |
      ................
      ................
      ................
      ..aaaaaaaaaaaa..
      .aeddddddddddea.
      .adqqqqqqqqqqda.
      .adqeeeggeeeqda.
      .adqeegghgeeqda.
      .adqeghgggheqda.
      .adqeeebbeeeqda.
      .adqqqqqqqqqqda.
      .aeddddddddddea.
      ..aaaaaaaaaaaa..
      ................
      ................
      ................

  factory_wall:
    pixels: |
      aaaaaaaaaaaaaaaa
      pppppppppppppppp
      pppppppppppppppp
      qqqprrrqqqqprrrq
      qqqpqqeeeeqpqqqq
      pppppez1zzeppppp
      rrrqezz1zyyeqqqp
      qqqqe111111eqqqp
      ppppezy1yyoepppp
      qqqpeyy1yooerrrq
      qqqpvwwwwwwvqqqq
      pppppppppppppppp
      rrrqqqqprrrqqqqp
      5655456554565545
      4443444434444434
      1111111111111111

  ruin_wall:
    pixels: |
      aaaaaaaaaaaaaaaa
      v4t354vv544t54v3
      t443544v544354t3
      5443544354435443
      5443534354435443
      5443524354435443
      5443534354435443
      5443544354425443
      5443544354425443
      5443544354415443
      5643544354415443
      5443544354425443
      5443544354435443
      5655456554565545
      4443444434444434
      1111111111111111

  ruin_roof:
    pixels: |
      ssssssssssssssss
      wwwwwwwwwwwwwwww
      wwwvvwwwwwwwwwww
      wwwwwwwwwwvvvwww
      wwwwwwwwwwwwwwww
      vvwwwwwwvvvwwwvv
      ttvvwwvvtttvvvtt
      24ttvvtt244ttt44
      2222tt2222222222
      3323332333233323
      4424442441114424
      22tv222222112222
      2333233323332333
      2444244424442444
      wwwwwwwwwwwwwwww
      avaavvaaavaaavaa

  cave_mouth:
    pixels: |
      ...ssssssssss...
      .sswwwwwwwwwwss.
      swwwwvwwwwvwwwws
      1vwv65vwv565vwv1
      156554111145v651
      1554410D0D014541
      144510000C001431
      1565100000001651
      1554100000001541
      1441000000000131
      1651000000000161
      1541000000000151
      1431000000000141
      1w510022220015w1
      swwv22333322vwws
      .sss33444433sss.

  stairs_up:
    pixels: |
      1111111111111111
      1541zzzzzzzz1451
      1541999999991451
      1431eeeeeeee1341
      1541555555551451
      1541999999991451
      1431666666661341
      1514444444444151
      1516666666666151
      1416666666655141
      1513333333333151
      1166666666666611
      1155555555555511
      1155555555554411
      1133333333333311
      .11111111111111.

  stairs_down:
    pixels: |
      .11111111111111.
      1666566665666651
      1511111111111141
      1516610000000141
      1616510000000151
      1516515500000141
      1416515400000131
      1616515414400151
      1516515414300141
      1516515414313141
      1416515414312131
      1616515414312151
      1515414313212141
      1511111111111141
      1666566665666651
      .11111111111111.
