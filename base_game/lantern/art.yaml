# Sprites of lamp oil, and of the lit and unlit lantern.
sprites:
  lamp_oil:
    pixels: |
      ................
      ................
      ................
      y.....yzy.......
      zy.....m........
      .zy..yzzym..mym.
      o.zy.mmmmb.m...m
      y..zyzzyyyom...y
      ...mz9yyyyoom..y
      ....zzyybyoom..m
      ....zyybzbyom.m.
      ....yyybobyomm..
      ....yyyybyomm...
      ...myooooommmb..
      ...bmmmmmmbbbb..
      ....111111111...

  icon_lantern:
    pixels: |
      ..mym..
      ..m.m..
      .myyym.
      .yz9zy.
      .y9o9y.
      .yzozy.
      .mmmmm.

  icon_unlit:
    pixels: |
      ..sts..
      ..s.s..
      .stuts.
      .t111t.
      .t161t.
      .t171t.
      .stttt.

  icon_shuttered:
    pixels: |
      ..ttt..
      .tsssu.
      .sssst.
      .oyyyo.
      .sssst.
      .sssst.
      .ttttt.

  icon_unawares:
    pixels: |
      .uuuu..
      uu..uu.
      ...uu..
      ..uu...
      .......
      ..uu...
      .......

  icon_shutter:
    pixels: |
      ....uuu....
      ...u...u...
      ...99uuu...
      ..9uuuutt..
      ..uttuz9t..
      ..uuutzzt..
      ..uttuyzt..
      ..uuutoyt..
      ..9uuuutt..
      .uuuutttts.
      ...........
