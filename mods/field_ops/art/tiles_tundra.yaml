# Moonlit snow, walled in by ice cliffs.
sprites:
  tundra_floor_a:
    pixels: |
      wwwwwwwwwwwwwwww
      wwwwwwwwwwwwwwww
      wwwwwwwwwwwwxwww
      wwxxxwwwwwwwwwww
      wwwwvvvwwwwwwwww
      wwwwwwwwwwwwwwww
      wwwwwwwwwwwwwwww
      wwwwwwwwwwwwwwww
      wwwwwwwwwwwwwwww
      wwwwwwwwwwwwwwww
      wwwwwwwwwwxxwwww
      wwwwwwwwwwwvvwww
      wwwwxwwwwwwwwwww
      wwwwwwwwwwwwwwww
      wwwwwwwwwwwwwwww
      wwwwwwwwwwwwwwww

  tundra_floor_b:
    pixels: |
      wwwwwwwwwwwwwwww
      wwwwwwwwwwwwwwww
      wwwxwwwwwwwwwwww
      wwwwwwwwwwwwwwww
      wwwwwwwwwwwwwwww
      wwwwwwwwwxxxxwww
      wwwwwwwwxwwwwxww
      wwwwwvwwwwwwwwww
      wwwwwwwwwwwwwwww
      wwwwwwwwwwwwwwww
      wwwwwwwwwwwwwwww
      wwxxxwwwwwwwwwww
      wwwvvvwwwwwwwwww
      wwwwwwwwwwwwwxww
      wwwwwwwwwwwwwwww
      wwwwwwwwwwwwwwww

  tundra_floor_c:
    pixels: |
      wwwwwwwwwwwwwwww
      wwwwwwwwwwwwwwww
      wwwwwwwwwwwwwwww
      wwwwwwwwwwwwwwww
      wwwwwwwwwwwwwwww
      wwwwwwvvvvvwwwww
      wwwwvvvxvvvvvwww
      wwwvvvxvvvxvvwww
      wwwxvvvvvxvvxwww
      wwwwxxxvvvxxwwww
      wwwwwwwxxxwwwwww
      wwwwwwwwwwwwwwww
      wwwwwwwwwwwwwwww
      wwwwwwwwwwwwwwww
      wwwwwwwwwwwwwwww
      wwwwwwwwwwwwwwww

  tundra_face_a:
    pixels: |
      uuuuuuuuuuuuuuuu
      u999999u999999u9
      uuuuuuuuuuuuuuuu
      ttuuuttttuuttuut
      DCttuDCBnutBBttn
      DCBBtDCBnuCBBCBn
      DCBCnDCBntCBCBBn
      DCCBnDCBnDCCBBBn
      DCBBnDCBnDCBBBBn
      CCBBnCCBnCCBBBBn
      CCBBnCCBnCCBBBBn
      CCBBnCCCnCCBBBBn
      BCsBnCBBnCBBsBsn
      BBssnBBsnBBsssBn
      BBssnBBsnBBssBsn
      nnnnnnnnnnnnnnnn

  tundra_face_b:
    pixels: |
      uuuuuuuuuuuuuuuu
      u999999u999999u9
      uuuuuuuuuuuuuuuu
      tttuuttuutttuutt
      DCnutCBttnDCuuCn
      DCnuCBBBBnDCttBn
      DCntCBBBBnDCCBBn
      DCnDCBBBBnDCBBBn
      DCnDCBBBBnDCBBBn
      CCnCCBBBBnCCBBBn
      CCnCCBBBCnCCBBBn
      CCnCCBBCBnCCBBBn
      BCnCBBBBsnBCsBsn
      BBnBBBsssnBBssBn
      BBnBBssssnBBsBsn
      nnnnnnnnnnnnnnnn

  tundra_face_c:
    pixels: |
      uuuuuuuuuuuuuuuu
      u999999u999999u9
      uuuuuuuuuuuuuuuu
      tutttuutttuuuttt
      DtBBButCBBttuBCn
      DCBBCuDCBBnDtCBn
      DCBCBuDCBBnDCBBn
      DCCBBtDCBBnDCBBn
      DCBBBnDCBBnDCBBn
      CCBBBnCCBCnCCBBn
      CCBBBnCCCBnCCBBn
      CCBBBnCCBBnCCBBn
      BCsBsnBCsBnCBBsn
      BBsssnBBssnBBsBn
      BBssBnBBssnBBBsn
      nnnnnnnnnnnnnnnn

  tundra_face_ends:
    pixels: |
      n1............1n
      n..............n
      n..............n
      n..............n
      n..............n
      n..............n
      n..............n
      n..............n
      n..............n
      n..............n
      n..............n
      n..............n
      n..............n
      n..............n
      n..............n
      n1............1n

  tundra_top:
    pixels: |
      nnnnvvvnnnnnnnnn
      nvvvsssnnnnnnnnn
      nsssssssnnnnnnnn
      nnssssssnnnnnnvv
      nnsssssssnnnvvss
      nnnsssnnnnvvssss
      nnnsnnnnnnssssss
      snnnnnnnnnnsssss
      snnnnnnvvnnsssss
      snnnnvvsssnnssss
      nnnvvsssssnnsnnn
      nnnnsssssssnnnnn
      nnnnsssssssnnnnn
      nnnnnsssssssnnnn
      nnnnnsnnnnnnnnnn
      nnnnnnnnnnnnnnnn

  tundra_rim_north:
    pixels: |
      nnnnnnnnnnnnnnnn
      uu999uuuu9999uuu
      uuuuuuuuuuuuuuuu
      tuuuttttuuuuttut
      CtttCBBCttttCBtt
      BCBBs.sBBCBBssBB
      .sn.....ssn....s
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................

  tundra_rim_west:
    pixels: |
      nuutCB..........
      nuuutCs.........
      n9uutBn.........
      n9uutB..........
      n9utCs..........
      nuutB...........
      nuutBs..........
      nuutCB..........
      nuuutBs.........
      n9uutCs.........
      n9uutBn.........
      n9uutB..........
      n9utCs..........
      nuutBs..........
      nuuutB..........
      nuuttBs.........

  tundra_rim_east:
    pixels: |
      ..........BCtuun
      .........sCtuuun
      .........nBtuu9n
      ..........Btuu9n
      ..........sCtu9n
      ...........Btuun
      ..........sBtuun
      ..........BCtuun
      .........sBtuuun
      .........sCtuu9n
      .........nBtuu9n
      ..........Btuu9n
      ..........sCtu9n
      ..........sBtuun
      ..........Btuuun
      .........sBttuun

  tundra_outer_corners:
    pixels: |
      11nnnnn..nnnnn11
      1u999uu..uu999u1
      n9uuuuu..uuuuu9n
      n9uuttt..tttuu9n
      n9utCBB..BBCtu9n
      nuutB.s..s.Btuun
      nuutBs....sBtuun
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................

  tundra_inner_corners:
    pixels: |
      nuutCB....BCtuun
      uuuutCs..sCtuuuu
      uuuutBn..nBtuuuu
      tuuutB....Btuuut
      CtttCs....sCtttC
      BCBBs......sBBCB
      .sn..........ns.
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................

  tundra_tracks:
    pixels: |
      ................
      ................
      ................
      ................
      ..........vv....
      ..........vx....
      .......vv.......
      .......vx.......
      ................
      ......vv........
      ...vv.vx........
      ...vx...........
      ................
      ................
      ................
      ................

  tundra_stones:
    pixels: |
      ................
      ................
      ................
      ................
      ................
      ................
      .....tt.........
      ....t554........
      .....444..t.....
      .........544....
      ................
      ................
      ................
      ................
      ................
      ................
