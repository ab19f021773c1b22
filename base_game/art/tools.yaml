# Icons for the interface's tools, 11 by 11, drawn to read on dark blue.
sprites:
  icon_explore:
    pixels: |
      ...yzzyy...
      ..z11111y..
      .z1AAAArrm.
      y1AAArrrq1m
      y1AArrrqA1m
      y1AAu9qqA1m
      y1Au9ttAA1m
      y1u9ttAAA1m
      .y9tAAAA1m.
      ..m11111m..
      ...mmmmm...

  icon_map:
    pixels: |
      99.....89..
      9998.888999
      99988888999
      9hh8888r9r9
      9hgg8888r99
      999888br9r9
      999b8b88999
      9b9888889CC
      99988888CCC
      ..98887..CC
      ...88......

  icon_log:
    pixels: |
      .99999998c.
      98888888cbc
      .7777777bc.
      .99999998..
      .9bbb9bb8..
      .99999998..
      .9bb9bbb8..
      .99999998..
      .988999999.
      .87c9888889
      ..cb777777.

  icon_bestiary:
    pixels: |
      .qrrrrrrry.
      qyqqqqqqqr.
      qpqq999qqr.
      qpq9y0y9qr.
      qp99y0y99yy
      qpq9o0o9qmm
      qpqq999qqr.
      qyqqqqqqqy.
      qp8999998..
      qp7888887..
      .qqqqrqqqq.

  icon_keys:
    pixels: |
      .uuuuuuuuu.
      tu9999999ut
      tu99AAA99us
      tu9A999A9us
      tu9AAAAA9us
      tu9A999A9us
      tu9A999A9us
      tu9999999us
      ttuuuuuuuss
      tttttttttts
      .sssssssss.

  icon_deeds:
    pixels: |
      ..yyyyyyy..
      yy9yyyyyoyy
      y.9yyyyyo.y
      y.9yyyyyo.y
      .yyyyyyyoy.
      ...yyyyo...
      ....yyo....
      .....y.....
      ....yyo....
      ...yyyyo...
      ..sssssss..
