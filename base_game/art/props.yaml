# Things that stand on the map.
sprites:
  chest:
    animations: { idle: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3] }
    frame_ms: 125
    pixels: |
      ................ ................ ................ ................
      ................ ................ ....z........... ................
      ...mybbbbbbym... ...mybbbbbbym... ...m9bbbbbbym... ...mybbbbbbym...
      ..bymccccccmyb.. ..bz9ccccccmyb.. ..z999zccccmyb.. ..bymccccccmyb..
      .abymccccccmyba. .abymccccccmyba. .aby9ccccccmyba. .abymccccccmyba.
      .abmmbbbbbbmmba. .abmmbbbbbbmmba. .abmzbbbbbbmmba. .abmmbbbbbbmmba.
      .aammbbbbbbmmaa. .aammbbbbbbmmaa. .aammbbbbbbmmaa. .aammbbbzbbmmaa.
      .mmyymmzymmyymm. .mmyymmzymmyymm. .mmyymmzymmyymm. .mmyymmz9zmyymm.
      .11a111yy111a11. .11a111yy111a11. .11a111yy111a11. .11a111yz111a11.
      .abmmbby1ybmmba. .abmmbby1ybmmba. .abmmbby1ybmmba. .abmmbby1ybmmba.
      .abmmbbmymbmmba. .abmmbbmymbmmba. .abmmbbmymbmmba. .abmmbbmymbmmba.
      .aammaaaaaammaa. .aammaaaaaammaa. .aammaaaaaammaa. .aammaaaaaammaa.
      .mmymmmmmmmmymm. .mmymmmmmmmmymm. .mmymmmmmmmmymm. .mmymmmmmmmmymm.
      1aaaaaaaaaaaaaa1 1aaaaaaaaaaaaaa1 1aaaaaaaaaaaaaa1 1aaaaaaaaaaaaaa1
      .11111111111111. .11111111111111. .11111111111111. .11111111111111.
      ................ ................ ................ ................

  portal:
    frame_ms: 125
    pixels: |
      .....tuDDut..... .....tuDDut..... .....tuDDut..... .....tu99ut.....
      ...tuutTTtuut... ...tuutTTtuut... ...tuutTTtuut... ...tuutDDtuut...
      ..tuusAAAAsuut.. ..tuusAAAAsuut.. ..tuusAAAAsuut.. ..tuusAAAAsuut..
      .stsABCCCCBAsts. .stsAAAAAAAAsts. .stsBCCBBBBAsts. .stsAAAAAAAAsts.
      .uutBCDDDDCBtut. .uutAABCCCCBtut. .uutCDDCCBAAtut. .uutBCDDCABCtut.
      .tDsCDCBBCDCsDt. .tDsABCDDDDCsDt. .t9sBCCDDCBAs9t. .tDsCDCCDBCDsDt.
      .ssACDBAABCDAss. .ssABCDCBBCDAss. .ssAABBBCDCBAss. .ssADCBBDBCDAss.
      .uutCDBA9BCDtut. .uutCDCBAABDtut. .uutCDD9BCDCtut. .uutDBA99BDCtut.
      .tDsCDCB9DDCsDt. .t9sCDB99ABDs9t. .tDsDCB9ABDCsDt. .tDsDBAABCDCsDt.
      .ttsBCDCBBBAsts. .ttsDCBDBBCDsts. .ttsDCBAABDCsts. .ttsDCBBCDCBsts.
      .ssAABCDDCCBAss. .ssADCBDCCDCAss. .ssACDCBBCDCAss. .ssACDDDDCBAAss.
      .uutAABCCDDCtut. .uutCBACDDCBtut. .uutBCDDDDCBtut. .uutBCCCCBAAtut.
      .ttsABBBBCCBstt. .ttsAAAAAAAAstt. .ttsABCCCCBAstt. .ttsAAAAAAAAstt.
      tuuuttDDDDttuuut tuuuttDDDDttuuut tuuuttDDDDttuuut tuuuttDDDDttuuut
      sttssttttttsstts sttssttttttsstts sttssttttttsstts sttssttttttsstts
      .11111111111111. .11111111111111. .11111111111111. .11111111111111.

  spike_trap:
    pixels: |
      ................
      ....9......9....
      ....9......9....
      ...9us....9us...
      .s59us55559us5s.
      .59uuts449uuts5.
      .51ttss141ttss5.
      .54111149411145.
      .54444449444445.
      .5444449ur44445.
      .5444449uq44445.
      .544449uuts4445.
      .544441ttss1445.
      .s555551111555s.
      .11111111111111.
      ................

  stalagmite:
    pixels: |
      .......87.......
      ......1876......
      ......8876......
      ......87765.....
      .....187665.....
      ..87.8877651....
      ..8761777655....
      .187617666551...
      .877657876551.7.
      .776617766551876
      1766518766554765
      1765587766541765
      1665576665541655
      1555465555441541
      .14414444441111.
      ..11111111111...

  chest_open:
    pixels: |
      ...mybbbbbbym...
      ..bymccccccmyb..
      .myyymmzymmyyym.
      .mbaaaaaaaaaabm.
      .mbabbbbbbbbabm.
      ..maaaaaaaaaam..
      .mb1111111111bm.
      .m110000000011m.
      .m1aaaaaaaaaa1m.
      .myyymmyyymyyym.
      .abmmbbm1mbmmba.
      .aammaaaaaammaa.
      .mmymmmmmmmmymm.
      1aaaaaaaaaaaaaa1
      .11111111111111.
      ................

  spike_trap_spent:
    pixels: |
      ................
      ................
      ................
      ................
      .s555t55555555s.
      .54stss44411145.
      .51sss114100015.
      .54111144411145.
      .54444444444445.
      .5444444t444445.
      .54t6444ts44445.
      .546441ssss4645.
      .5444411sss1445.
      .s555551111555s.
      .11111111111111.
      ................

  snare_trap:
    pixels: |
      ................
      .............kc.
      .............cb.
      ............8987
      ..........98.cb.
      .....8989c8..cb.
      ...989111871.cb.
      ..9c11...c98.ba.
      .981......1c811.
      .c8........981..
      .98........8c...
      .1c98....98c1...
      ..118c98c811....
      ....111111......
      ................
      ................

  spore_trap:
    pixels: |
      .....i...h......
      .......ii...i...
      ...h...hi.......
      ..9...WppW...9..
      ..89XYpiipXW98..
      ...XYYYppXXXW...
      ..XYYYXXXXiiWW..
      .XYYiiXXXXihWWV.
      98YXihXXXXWWWW89
      .XXXXXXiiXWWWWV.
      .WXXXXXihWWhhVV.
      ..8WXWWWWWWhg8..
      .98VWWWWWVVVV87.
      ..11fVVVVVVf11..
      ....11111111....
      ................
