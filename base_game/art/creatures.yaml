# Creatures face right; the game mirrors them. The ink under their feet is their shadow.
sprites:
  hero:
    animations: { idle: [0, 1], walk: [2, 3, 4, 5], attack: [6, 7], death: [8, 9, 10] }
    frame_ms: 500
    pixels: |
      ......CDDC....9. ................ ......CDDC....9. ................ ......CDDC....9. ................ ......CDDC..9... ................ ....CDDC........ ................ ................
      ...BBCDDDDC..u9. ......CDDC....9. ...BBCDDDDC..u9. ......CDDC....9. ...BBCDDDDC..u9. ......CDDC....9. ...BBCDDDDCu9... ......CDDC..t... .BBCDDDDC....... ................ ................
      ..BCCCCCCCCC.u9. ...BBCDDDDC..u9. ...CCCCCCCCC.u9. ...BBCDDDDC..u9. .BBCCCCCCCCC.u9. ...BBCDDDDC..u9. ..BCCCCCCCCu9... ..BBBCDDDDC..t.. BCCCCCCCCC.....9 ................ ................
      ..BBCCbccbbC.u9. ..BCCCCCCCCC.u9. .BBBCCbccbbC.u9. .BBCCCCCCCCC.u9. ...BCCbccbbC.u9. ..BCCCCCCCCC.u9. ..BBCCbccbbCu9.. ...BCCCCCCCC..u. BBCCbccbbC....u9 ................ ................
      ...BCbklllkC.u9. ..BBCCbccbbC.u9. ...BCbklllkC.u9. ...BCCbccbbC.u9. ...BCbklllkC.u9. .BBBCCbccbbC.u9. ...BCbklllkCt9m. ...BBCbccbbC..u. .BCbklllkC....u9 .......CDDC..... ................
      ...BCkl1ll1B.t9. ..BBCbklllkC.u9. ...BCkl1ll1B.t9. ...BCbklllkC.u9. ...BCkl1ll1B.t9. ...BCbklllkC.u9. ...BCkl1ll1Bmyy. ....BCbkllkC...9 .BCk11l11B...u9. ....BBCDDDDC.... ................
      ...ABkl1ll1B.tu. ...BCkl1ll1B.t9. ...ABkl1ll1B.tu. ...BCkl1ll1B.t9. ...ABkl1ll1B.tu. ...BCkl1ll1B.t9. ...ABkl1ll1Bmlk. ....BCk1ll1B...9 .ABklllllB...t9. ...BCCCCCCCCC... ................
      ....qrkllllqmyym ...ABkl1ll1B.tu. ....qrkllllqmyym ...ABkl1ll1B.tu. ....qrkllllqmyym ...ABkl1ll1B.tu. ....qrkllllqCkkm .qr.ABk1ll1B...u ..qrkl1llq..myym ...BBCCCCCCCC... ................
      ..BCqrrrrrrq.lk. ..BCqrkllllqmyym ..BCqrrrrrrq.lk. ..BCqrkllllqmyym .llCqrrrrrrq.lk. ..BCqrkllllqmyym ..BCqrrrrrrqCB.. ..qrrqrklllq.... ..BqrrrrrrqClk.. ....BCCbccbbC... ................
      .llBCCrqCCCBCkk. .llBCCrqCCCB.lk. .llBCCrqCCCBCkk. .llBCCrqCCCB.lk. bmmbCCrqCCCBCkk. .llBCCrqCCCB.lk. .llBCCrqCCCB.... .llBCqrrrrm..... .llBCrqCCCBBm... ....ABk11l11B... .........CDDC...
      bmmbBCrCCCB..m.. bmmbBCrCCCB.Ckk. bmmbBCrCCCB..m.. bmmbBCrCCCB.Ckk. y99yBCrCCCB..m.. bmmbBCrCCCB.Ckk. bmmbBCrCCCB..... bmmbBCCllky99999 bmmbBCrCCCB..... ...BqrrkllllqC.. ......qrCDDDDC..
      y99yAbbbyyb..... yz9yAbbbyyb..m.. y99yAbbbyyb..... yz9yAbbbyyb..m.. yzzyAbbbyyb..... y99yAbbbyyb..m.. y99yAbbbyyb..... y99yAbBkkkyuuut. yzzyAbbbyyb..... bmmbCqrrrrrqClk. ....BCrrCCCCCCC.
      yzzyBCCCCCB..... y99yBCCCCCB..... yzzyBCCCCCB..... y99yBCCCCCB..... bmmbBCCCCCB..... yzzyBCCCCCB..... yzzyBCCCCCB..... yzzyBCCCCBm..... yooyBCCCCCB..... yooyBCCrCCCB.m.. bmmbCCCrBCCCCCB.
      bmmb.cb..cb..... bmmbBcb..cb..... bmmbcb....cbc... bmmb.bccb....... ....bb...cb..... bmmb..cbbba..... bmmbcb...cb..... bmmbcb....cb.... bmmb.cb...cbc... yrryAbbbyybbmyuu maambBCqBBCCBBlk
      ...1bcc11bcc1... ...1bcc11bcc1... ..1bcc1111bc1... ...111bcc111.... ...1a1111bcc1... ...111bcc111.... ..1bcc111bcc1... ..1bc11111bcc1.. ...1bcc111bc1... bmmbbccBCcbc1m19 bmmbcbAqqABmyuu9
      .....111111..... .....111111..... .....111111..... .....111111..... .....111111..... .....111111..... .....111111..... .....111111..... .....111111..... ..111111111111.. .11111111111m11.

  goblin:
    animations: { idle: [0, 1], attack: [2, 3] }
    frame_ms: 500
    pixels: |
      ................ ................ ................ ................
      ................ ................ ................ ................
      ................ ................ ................ ................
      ii....hiih....ii ................ ii....hiih....ii ii....hiih....ii
      ghi..hiiiih..ihg ......hiih...... ghi..hiiiih..ihg ghi..hiiiih..ihg
      .gkhhiiiiiihhkg. iii..hiiiih..iii .gkhhiiiiiihhkg. .gkhhiiiiiihhkg.
      ..gkhffiiiffkg.. .gkhhiiiiiihhkhg ..gkhffiiiffkg.. ..gkhffiiiffkg..
      ...ghzphiipzh... ..gkhffiiiffkg.. ...ghzphiipzh.9. ...ghzphiipzh...
      ....ghhhiiihh..9 ...ghzphiipzh..9 ....ghhhiiihh.9t ....ghhhiiihh...
      ....gh9ppp9g..9t ....ghhhiiihh.9t ....gh9ppp9g.m9t ....gh9ppp9g....
      .....ghhhhg..9t. ....gh9ppp9g.9t. .....ghhhhg..ihm .....gh9p9g..m..
      ...hhbccccbghm.. ...hhbccccbghm.. ...hhbccccbgh... ...hhbccccbhiy99
      ..ihgbcccbb.ih.. ..ihgbcccbb.ih.. ..ihgbcccbb..... ..ihgbcccbb..mtt
      ..hg.qrrqq...... ..hg.qrrqq...... ..hg.qrrqq...... ..hg.qrrqq......
      ...1hhg11ghh1... ...1hhg11ghh1... ...1hhg11ghh1... ...1hhg11ghh1...
      .....111111..... .....111111..... .....111111..... .....111111.....

  goblin_warrior:
    animations: { idle: [0, 1], attack: [2, 3] }
    frame_ms: 500
    pixels: |
      ....9........9.. ................ .9u.9........9.. ....9........9..
      ....98.tuut.89.. .9u.9........9.. 9utb98.tuut.89.. ....98.tuut.8t..
      .9u..88u99ut8... 9utb98.tuut.89.. 9utb.88u99ut8... .....88u99ut8.u.
      9utb..tuuuut.... 9utb.88u99ut8... 9utb..tuuuut.... ......tuuuut...9
      9utb.sttttttts.. 9utb..tuuuut.... .9tb.sttttttts.. .....sttttttts.9
      9utbhgffzffzfgh. .9tb.sttttttts.. ...bhgffzffzfgh. ....hgffzffzfghu
      .9tb.ghhhhiihg.. ...bhgffzffzfgh. ...b.ghhhhiihg.. .....ghhhhiihg..
      ...b.gh9pp9hg... ...b.ghhhhiihg.. ...b.gh9pp9hg... .....gh9pp9hg...
      ...bssghhhgorrq. ...bssghhhgorrq. ..hissghppgorrq. ....ssgorrqih...
      ...btuutssorrrrq ..hituutssorrrrq ..ghtuutssorrrrq ....tuorrrrhgbbb
      ..hihtttssrr9uqq ..ghhtttssrr9uqq ...hhtttssrr9uqq ...hhtrr9uq..tut
      ..ghgssssArrutqq ...bgssssArrutqq ...agssssArrutqq ...hgsrrutq..uuu
      ...b.bbyybqrqqqp ...a.bbyybqrqqqp .....bbyybqrqqqp .....bqrqqq..999
      ...a.hg..g.qqqp. .....hg..g.qqqp. .....hg..g.qqqp. .....hgqqqpq....
      ...11tts11tts11. ...11tts11tts11. ...11tts11tts11. ...11tts11tts11.
      .....1111111.... .....1111111.... .....1111111.... .....1111111....

  goblin_sorcerer:
    animations: { idle: [0, 1], attack: [2, 3] }
    frame_ms: 500
    pixels: |
      ..WXXW.......Y.. ...........X...X ..WXXW......Y9Y. ..WXXW.....9.9.9
      .X..XXX.....Y9Y. ..WXXW.......Y.. .X..XXX....Y999Y .X..XXX.....999.
      ....WXYX...XY9YX ....XXX.....Y9Y. ....WXYX...Y999Y ....WXYX...99999
      ....XXYXW...XYX. ..X.WXYX....XYX. ....XXYXW...Y9Y. ....XXYXW...999.
      ....myzzym...c.. ....XXYXW...Xc.. ....myzzym...c.. ....myzzym.Y.9.Y
      ..XXYYYYYXXX.c.. ....myzzym...c.. ..XXYYYYYXXX.c.. ..XXYYYYYXXX.c..
      .WWWVVVVVVWWWc.. ..XXYYYYYXXX.c.. .WWWVVVVVVWWWc.. .WWWVVVVVVWWWc..
      .ihhffyffyf..c.. .WWWVVVVVVWWWc.. .ihhff9ff9f..c.. .ihhff9ff9f..c..
      ..gghhhhiihi.c.. .ihhffyffyf..c.. ..gghhhhiihi.c.. ..gghhhhiihi.c..
      ....WghhhgWh.c.. ..gghhhhiihh.c.. ....WghhhgWh.c.. ....WghppgWh.c..
      ...XYXggXYXXhih. ...XYXggXYXXhih. ...XYXggXYXXhih. ...XYXggXYXXhih.
      ...XYXXyXXWWghg. ...XYXXyXXWWghg. ...XYXXyXXWWghg. ...XYXXyXXWWghg.
      ..WXXXWyXXW..b.. ..WXXXWyXXW..b.. ..WXXXWyXXW..b.. ..WXXXWyXXW..b..
      ..XXXXWyXXX..b.. ..XXXXWyXXX..b.. ..XXXXWyXXX..b.. ..XXXXWyXXX..b..
      .1WWWWWyWWWW1b1. .1WWWWWyWWWW1b1. .1WWWWWyWWWW1b1. .1WWWWWyWWWW1b1.
      ...11111111111.. ...11111111111.. ...11111111111.. ...11111111111..

  goblin_shaman:
    animations: { idle: [0, 1], attack: [2, 3] }
    frame_ms: 375
    pixels: |
      .........oo..........D.. ....................D... .........oo.........9D9. .................D..9D9.
      .....o...yr...o.....DD.. ..........oo.........D.. .....o...yr...o....D999D .........oo........D999D
      .....yr..rq..ry.....D9D. ......o...yr...o....DD9D .....yr..rq..ry....99999 .....o...yy...o....99999
      ..D..qrq.rq.qrq..D.TD99D ......yr..rq..ry...TD99D ..D..qrq.rq.qrq..D.D999D .....yy..yo..yy....D999D
      ..TD..qr.rq.rq..DT..D9DT ..D..qrq.rq.qrq..D.D99DT ..TD..qr.rq.rq..DT..D9DT ..D..oyo.yo.oyo..D..D9DT
      ...TDT.myyyym.TDT...TDT. ..TD..qr.rq.rq..DT..TDT. ...TDT.myyyym.TDT...TDT. ..TD..oy.yo.yo..DT..TDT.
      ....TTm899998mTT...c.T.c ...TDT.myyyym.TDT..c.T.c ....TTm899998mTT...c.T.c ...TDT.myyyym.TDT..D.T.D
      h....8999rr9998....cb.cb ....TTm899998mTT...cb.cb h....8999rr9998....cb.cb ....TTm899998mTT...cb.cb
      ih...8999999998..hi.ccb. h....8999rr9998.....ccb. ih...8999999998..hi.ccb. h....8999rr9998.....ccb.
      gihhh8111991118hhig.cb.. ih...8999999998..hi.cb.. gihhh8111991118hhig.cb.. ih...8999999998..hi.cb..
      .gkkh81D1991D18hkg..cb.. gihhh8111991118hhig.cb.. .gkkh8191991918hkg..cb.. gihhh8111991118hhig.cb..
      ..ggh7811991187hg...cbr. .gkkh8191991918hkg..cbr. ..ggh7811991187hg...cbr. .gkkh8191991918hkg..cbr.
      ....g7899119987g....cbo. ..ggh7811991187hg...cbo. ....g7899119987g....cbo. ..ggh7811991187hg...cbo.
      ..bccb78999987bccb..cbr. ....g7899119987g....cbr. ..bccb78999987bccb..cbr. ....g7899119987g....cbr.
      .bccccb9p99p9bccccb.cb.. ..bccb78999987bccb..cb.. .bccccb9pppp9bccccb.cb.. ..bccb78999987bccb..cb..
      .abcbbg8pppp8gbbcbahiih. .bbcccb9p99p9bccccbhiih. .abcbbgpprrppgbbcbahiih. .bbcccb9pppp9bccccbhiih.
      ..hhbqqghhhhgqqbhhhhhhg. ..hhbqqghhhhgqqbhhhhhhg. ..hhbqqghhhhgqqbhhhhhhg. ..hhbqqghhhhgqqbhhhhhhg.
      .hihqrr9qggq9rrqggg.gg.. .hihqrr9qggq9rrqggg.gg.. .hihqrr9qggq9rrqggg.gg.. .hihqrr9qggq9rrqggg.gg..
      .hhgqrrr9yy9rrrq....cb.. .hhgqrrr9yy9rrrq....cb.. .hhgqrrr9yy9rrrq....cb.. .hhgqrrr9yy9rrrq....cb..
      .9.9qrrrryyrrrrq....cb.. .9.9qrrrryyrrrrq....cb.. .9.9qrrrryyrrrrq....cb.. .9.9qrrrryyrrrrq....cb..
      ...qrrqrrrrrrqrrq...cb.. ...qrrqrrrrrrqrrq...cb.. ...qrrqrrrrrrqrrq...cb.. ...qrrqrrrrrrqrrq...cb..
      ...myymyymmyymyym...cb.. ...myymyymmyymyym...cb.. ...myymyymmyymyym...cb.. ...myymyymmyymyym...cb..
      ..11hihg1111ghih11.1ba1. ..11hihg1111ghih11.1ba1. ..11hihg1111ghih11.1ba1. ..11hihg1111ghih11.1ba1.
      ....111111111111........ ....111111111111........ ....111111111111........ ....111111111111........
