# Creatures face right; the game mirrors them. The ink under their feet is their shadow.
sprites:
  hero:
    pixels: |
      ......CDDC....9.
      ...BBCDDDDC..u9.
      ..BCCCCCCCCC.u9.
      ..BBCCbccbbC.u9.
      ...BCbklllkC.u9.
      ...BCkl1ll1B.t9.
      ...ABkl1ll1B.tu.
      ....qrkllllqmyym
      ..BCqrrrrrrq.lk.
      .llBCCrqCCCBCkk.
      bmmbBCrCCCB..m..
      y99yAbbbyyb.....
      yzzyBCCCCCB.....
      bmmb.cb..cb.....
      ...1bcc11bcc1...
      .....111111.....

  goblin:
    pixels: |
      ................
      ................
      ................
      ii....hiih....ii
      ghi..hiiiih..ihg
      .gkhhiiiiiihhkg.
      ..gkhffiiiffkg..
      ...ghzphiipzh...
      ....ghhhiiihh..9
      ....gh9ppp9g..9t
      .....ghhhhg..9t.
      ...hhbccccbghm..
      ..ihgbcccbb.ih..
      ..hg.qrrqq......
      ...1hhg11ghh1...
      .....111111.....

  goblin_warrior:
    pixels: |
      ....9........9..
      ....98.tuut.89..
      .9u..88u99ut8...
      9utb..tuuuut....
      9utb.sttttttts..
      9utbhgffzffzfgh.
      .9tb.ghhhhiihg..
      ...b.gh9pp9hg...
      ...bssghhhgorrq.
      ...btuutssorrrrq
      ..hihtttssrr9uqq
      ..ghgssssArrutqq
      ...b.bbyybqrqqqp
      ...a.hg..g.qqqp.
      ...11tts11tts11.
      .....1111111....

  goblin_sorcerer:
    pixels: |
      ..WXXW.......Y..
      .X..XXX.....Y9Y.
      ....WXYX...XY9YX
      ....XXYXW...XYX.
      ....myzzym...c..
      ..XXYYYYYXXX.c..
      .WWWVVVVVVWWWc..
      .ihhffyffyf..c..
      ..gghhhhiihi.c..
      ....WghhhgWh.c..
      ...XYXggXYXXhih.
      ...XYXXyXXWWghg.
      ..WXXXWyXXW..b..
      ..XXXXWyXXX..b..
      .1WWWWWyWWWW1b1.
      ...11111111111..

  goblin_shaman:
    pixels: |
      .........oo..........D..
      .....o...yr...o.....DD..
      .....yr..rq..ry.....D9D.
      ..D..qrq.rq.qrq..D.TD99D
      ..TD..qr.rq.rq..DT..D9DT
      ...TDT.myyyym.TDT...TDT.
      ....TTm899998mTT...c.T.c
      h....8999rr9998....cb.cb
      ih...8999999998..hi.ccb.
      gihhh8111991118hhig.cb..
      .gkkh81D1991D18hkg..cb..
      ..ggh7811991187hg...cbr.
      ....g7899119987g....cbo.
      ..bccb78999987bccb..cbr.
      .bccccb9p99p9bccccb.cb..
      .abcbbg8pppp8gbbcbahiih.
      ..hhbqqghhhhgqqbhhhhhhg.
      .hihqrr9qggq9rrqggg.gg..
      .hhgqrrr9yy9rrrq....cb..
      .9.9qrrrryyrrrrq....cb..
      ...qrrqrrrrrrqrrq...cb..
      ...myymyymmyymyym...cb..
      ..11hihg1111ghih11.1ba1.
      ....111111111111........
