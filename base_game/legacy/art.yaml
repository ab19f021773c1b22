# Sprites of fallen heroes: their remains, and each region's enemy. All keep the blue hood, red scarf and lantern.
sprites:
  delver_remains:
    pixels: |
      ................
      ................
      ................
      ................
      ..CDD...........
      .CDDCC..DDC.....
      CDCCCCrCDCCCC..c
      BCAAACrCCCCCCBcc
      BCAkkBrCCBCCCBbb
      .BBBBqrBCCBCBBcc
      .11qrrqBBBBBBAbb
      ..rrq1CB1111111.
      .rq...lk..ymmmy.
      .........m.ytsym
      ..........ymmmy.
      .........111111.

  gnawed_remains:
    pixels: |
      ................
      ................
      ................
      ................
      ..CD.C..........
      .CDDCC..D...C...
      CD9999rCC9C9CC.9
      B909098B1919CB98
      B99999rB1818B..8
      .B989qrBB.B.BA99
      .11qr.qB.1A11A..
      ..rrq1.8.11111..
      .r....99..ymm.y.
      .98.9....m.ytsym
      ..899.....ymmmy.
      .........111111.

  icon_grave:
    pixels: |
      ..uut..
      .uusut.
      .ussst.
      .uusut.
      .uusts.
      .tttts.
      hghhggh

  feral_delver:
    frame_ms: 500
    pixels: |
      ......CDDC...... ................
      ...BBCDDDDC..... ......CDDC......
      i.BCCCCCCCCC..i. ...BBCDDDDC.....
      ihhBCChiiihCihg. i.BCCCCCCCCC..i.
      .gkhBhffiiffhg.. ihhBCChiiihCihg.
      ..ggChzpiipzB..9 .gkhBhffiiffhg..
      ...ABghhiiihB.9t ..ggChzpiipzB..9
      ....qg9ppp9gq.9t ...ABghhiiihB.9t
      ..BCqrg9hhrrq9t. ..BCqg9ppp9gq99t
      .ihBCrrqrrCBhm.. .ihBCrrqrrCBhm..
      bmmbBCrCCBC.ih.. bmmbBCrCCBC.ih..
      yiihAbqbyyb..... yzzhAbqbyyb.....
      yhhyBC.CB.B..... yiiyBC.CB.B.....
      bmmb.hg..hg..... bmmb.hg..hg.....
      ...1hhi11hhi1... ...1hhi11hhi1...
      .....111111..... .....111111.....

  risen_delver:
    frame_ms: 500
    pixels: |
      ......CD.C...... ................
      ...BBCDDDDC..... ......CD.C......
      ..BCCCCCCCCC...u ...BBCDDDDC.....
      ..B.CC99999C..ut ..BCCCCCCCCC...u
      ...BC9999998B.u. ..B.CC99999C..ut
      ...BC9009008B.ut ...BC9999998B.u.
      ...AB90i90i8B.tc ...BC9009008B.ut
      ....A8990998.mmm ...AB90i90i8B.tc
      ..BCqr91919q..98 ..BCA8990998.mmm
      .98BCrrqrrrB998. .98BCrrqrrrB998.
      bmmbBr9989B...b. bmmbBr9989B...b.
      miimAq1818A..... m99mAq1818A.....
      m9imBC989.B..... mi9mBC989.B.....
      bmmb.9B..9...... bmmb.9B..9......
      ...1899118991... ...1899118991...
      .....111111..... .....111111.....

  rimed_delver:
    frame_ms: 500
    pixels: |
      ..9...CDDC...9.. ................
      ..D9BCD99DC.9D.. ..9...CDDC...9..
      ..CDDCCCCCCDDC.. ..D9BCD99DC.9D..
      ...BCCAAAAAC...9 ..CDDCCCCCCDDC..
      ...BCuD99DDC..9D ...BCCAAAAAC...9
      ...BCuAADAAC..9D ...BCuD99DDC..9D
      ...ABuroDorB.9DC ...BCuAADAAC..9D
      .D..qD9A9ADq.9C. ...ABuroDorB.9DC
      .9DCqrrrrrrqDDC. .DDCqD9A9ADqD9C.
      .DuBCDrq9CDBCuu. .DuBCDrq9CDBCuu.
      tuutBCrCDCB..C.. tuutBCrCDCB..C..
      u99uAtDttuuD.... uDDuAtDttuuD....
      uDDuBCCDCCBD.... u99uBCCDCCBD....
      tuut.DC.DDC..... tuut.DC.DDC.....
      .D.1CD9119DC1... .D.1CD9119DC1...
      .....111111..... .....111111.....

  warped_delver:
    frame_ms: 500
    pixels: |
      ......CDDC...XY. ................
      ...BBCDDDDC.X..Y ......CDDC...XY.
      ..BCCCCCCCCC.X.. ...BBCDDDDC.X..Y
      ..BBCVW999WC.WX. ..BCCCCCCCCC.X..
      Y..BCW9y0y9W..X. ..BBCVW999WC.WX.
      X..BCW9y0y9W.XW. Y..BCW9y0y9W..X.
      WX.ABVW999WBXW.. X..BCW9y0y9W.XW.
      .WX.qXVXVXVqW... WX.ABVW999WBXW..
      ..BCqXrYrXrq.... .WXCqXVXVXVqW...
      .XXBCYrXrYCBXX.. .XXBCYrXrYCBXX..
      bmmbBCrCYCB..WX. bmmbBCrCYCB..WX.
      yYYyAbbbyyb.Y.X. y99yAbbbyyb.Y.X.
      yXXyBXBCXBX..X.. yYYyBXBCXBX..X..
      bmmb.XW.XW.X.... bmmb.XW.XW.X....
      ..YXXW1XW11WXY.. ..YXXW1XW11WXY..
      ....111Y111..... ....111Y111.....
