# Fallen heroes and what each region makes of them. All keep the blue hood, red scarf and lantern.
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
    pixels: |
      ......CDDC......
      ...BBCDDDDC.....
      i.BCCCCCCCCC..i.
      ihhBCChiiihCihg.
      .gkhBhffiiffhg..
      ..ggChzpiipzB..9
      ...ABghhiiihB.9t
      ....qg9ppp9gq.9t
      ..BCqrg9hhrrq9t.
      .ihBCrrqrrCBhm..
      bmmbBCrCCBC.ih..
      yiihAbqbyyb.....
      yhhyBC.CB.B.....
      bmmb.hg..hg.....
      ...1hhi11hhi1...
      .....111111.....

  risen_delver:
    pixels: |
      ......CD.C......
      ...BBCDDDDC.....
      ..BCCCCCCCCC...u
      ..B.CC99999C..ut
      ...BC9999998B.u.
      ...BC9009008B.ut
      ...AB90i90i8B.tc
      ....A8990998.mmm
      ..BCqr91919q..98
      .98BCrrqrrrB998.
      bmmbBr9989B...b.
      miimAq1818A.....
      m9imBC989.B.....
      bmmb.9B..9......
      ...1899118991...
      .....111111.....

  rimed_delver:
    pixels: |
      ..9...CDDC...9..
      ..D9BCD99DC.9D..
      ..CDDCCCCCCDDC..
      ...BCCAAAAAC...9
      ...BCuD99DDC..9D
      ...BCuAADAAC..9D
      ...ABuroDorB.9DC
      .D..qD9A9ADq.9C.
      .9DCqrrrrrrqDDC.
      .DuBCDrq9CDBCuu.
      tuutBCrCDCB..C..
      u99uAtDttuuD....
      uDDuBCCDCCBD....
      tuut.DC.DDC.....
      .D.1CD9119DC1...
      .....111111.....

  warped_delver:
    pixels: |
      ......CDDC...XY.
      ...BBCDDDDC.X..Y
      ..BCCCCCCCCC.X..
      ..BBCVW999WC.WX.
      Y..BCW9y0y9W..X.
      X..BCW9y0y9W.XW.
      WX.ABVW999WBXW..
      .WX.qXVXVXVqW...
      ..BCqXrYrXrq....
      .XXBCYrXrYCBXX..
      bmmbBCrCYCB..WX.
      yYYyAbbbyyb.Y.X.
      yXXyBXBCXBX..X..
      bmmb.XW.XW.X....
      ..YXXW1XW11WXY..
      ....111Y111.....
