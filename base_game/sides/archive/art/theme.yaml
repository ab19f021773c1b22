# The archive's tile set: parquet, and green wallpaper above dark panelling.
sprites:
  archive_floor_a:
    colors: { E: "#271c1d", F: "#332423", G: "#392926", H: "#402f29" }
    pixels: |
      FFGGFFGEGGGFGGGE
      FFFFFFFEGGGFGGGE
      FFFFFFFEHGGFGGGE
      EEEEEEEEHGGFGGGE
      GGFFFGFEHGGFGGGE
      FFFFFFFEGGGFGGGE
      FFFFFFFEHGGFGGGE
      EEEEEEEEEEEEEEEE
      HGGFHGGEGGGGHGGE
      HGGFGGGEGGGGGGGE
      GGGFGGGEGGGGGGGE
      HGGFHGGEFFFFFFFE
      HGGFGGGEHGGGGGHE
      GGGFGGGEGGGGGGGE
      GGGFGGGEGGGGGGGE
      EEEEEEEEEEEEEEEE

  archive_floor_b:
    colors: { E: "#271c1d", F: "#332423", G: "#392926", H: "#402f29" }
    pixels: |
      HHGGGGGEFFFEGGGE
      GGGGGGGEFFFEHGGE
      GGGGGGGEGFFEHGGE
      FFFFFFFEFFFEGGGE
      FFGFGFFEGFFEHGGE
      FFFFFFFEFFFEHGGE
      FFFFFFFEGFFEGGGE
      EEEEEEEEEEEEEEEE
      GFFEHGGEFFGGGFGE
      FFFEHGGEFFFFFFFE
      FFFEHGGEFFFFFFFE
      FFFEHGGEEEEEEEEE
      GFFEHGGEGHGHGGHE
      FFFEHGGEGGGGGGGE
      FFFEGGGEGGGGGGGE
      EEEEEEEEEEEEEEEE

  archive_floor_c:
    colors: { E: "#271c1d", F: "#332423", G: "#392926", H: "#402f29" }
    pixels: |
      FGFFFFFEGFFEHGGE
      FFFFFFFEGFFEGGGE
      FFFFFFFEFFFEGGGE
      EEEEEEEEGFFEHGGE
      HHGGGGGEGFFEGGGE
      GGGGGGGEFFFEGGGE
      GGGGGGGEGFFEHGGE
      EEEEEEEEEEEEEEEE
      HGGFGFFEGGGGGGGE
      GGGFFFFEGEEGGGGE
      GGGFFFFEE11EHGGE
      GGGFFFFEFE11EFFE
      GGGFFFFEGGHEEHGE
      HGGFFFFEGGGGGGGE
      HGGFFFFEGGGGGGGE
      EEEEEEEEEEEEEEEE

  archive_face:
    colors: { I: "#244a3e", J: "#2f5e4c", K: "#5a3626" }
    pixels: |
      cccccccccccccccc
      bbbbbbbbbbbbbbbb
      aaaaaaaaaaaaaaaa
      ffffffffffffffff
      IJJJIJgJIJJJIJgJ
      IJJJIg7gIJJJIg7g
      IJgJIJgJIJgJIJgJ
      Ig7gIJJJIg7gIJJJ
      IJgJIJJJIJgJIJJJ
      cccccccccccccccc
      KKKKKKKKKKKKKKKK
      baaaaaabbaaaaaab
      baKKKKcbbaKKKKcb
      bacccccbbacccccb
      KKKKKKKKKKKKKKKK
      1111111111111111

  archive_face_sconce:
    colors: { I: "#244a3e", J: "#2f5e4c", K: "#5a3626" }
    frame_ms: 700
    pixels: |
      cccccccccccccccc cccccccccccccccc
      bbbbbbbbbbbbbbbb bbbbbbbbbbbbbbbb
      aaaaaaaaaaaaaaaa aaaaaaaaaaaaaaaa
      ffffffggggffffff ffffffggggffffff
      IJJJIghiihgJIJgJ IJJJIghiihgJIJgJ
      IJJJghhhhhhgIg7g IJJJghhhhhhgIg7g
      IJgJfgzzzzgfIJgJ IJgJfgiiiigfIJgJ
      Ig7gIJJymg7gIJJJ Ig7gIJJymg7gIJJJ
      IJgJIJJmmJgJIJJJ IJgJIJJmmJgJIJJJ
      ccccccmymbcccccc ccccccmymbcccccc
      KKKKKKKKKKKKKKKK KKKKKKKKKKKKKKKK
      baaaaaabbaaaaaab baaaaaabbaaaaaab
      baKKKKcbbaKKKKcb baKKKKcbbaKKKKcb
      bacccccbbacccccb bacccccbbacccccb
      KKKKKKKKKKKKKKKK KKKKKKKKKKKKKKKK
      1111111111111111 1111111111111111

  archive_face_portrait:
    colors: { I: "#244a3e", J: "#2f5e4c", K: "#5a3626" }
    pixels: |
      cccccccccccccccc
      bbbbbbbbbbbbbbbb
      aaaamyyyyyymaaaa
      ffffy1M88M1mffff
      IJJJyM8998MmIJgJ
      IJJJyM0990MmIg7g
      IJgJy1M88M1mIJgJ
      Ig7gy1pqqp1mIJJJ
      IJgJypqq9qpmIJJJ
      ccccmmmmmmmbcccc
      KKKKKKKKKKKKKKKK
      baaaaaabbaaaaaab
      baKKKKcbbaKKKKcb
      bacccccbbacccccb
      KKKKKKKKKKKKKKKK
      1111111111111111

  archive_face_chart:
    colors: { I: "#244a3e", J: "#2f5e4c", K: "#5a3626" }
    pixels: |
      cccccccccccccccc
      bbbbbbbbbbbbbbbb
      aaaaaaaaaaaaaaaa
      fffbccccccccbfff
      IJJJ88888888IJgJ
      IJJJ87788878Ig7g
      IJgJ8777q888IJgJ
      Ig7g88788778IJJJ
      IJgJ88888778IJJJ
      cccbccccccccbccc
      KKKKKKKKKKKKKKKK
      baaaaaabbaaaaaab
      baKKKKcbbaKKKKcb
      bacccccbbacccccb
      KKKKKKKKKKKKKKKK
      1111111111111111

  archive_face_ends:
    colors: { K: "#5a3626" }
    pixels: |
      1cc..........cc1
      1cb..........bc1
      1mm..........mm1
      1cb..........bc1
      1cK..........Kc1
      1cb..........bc1
      1cK..........Kc1
      1cb..........bc1
      1cK..........Kc1
      1mm..........mm1
      1cb..........bc1
      1cK..........Kc1
      1cb..........bc1
      1cb..........bc1
      1bK..........Kb1
      111..........111

  archive_top:
    colors: { L: "#221a1e" }
    pixels: |
      1LLLLLLL1LLLLLLL
      L1LLLLL1L1LLLLL1
      LL1LLL1LLL1LLL1L
      LLL1L1LLLLL1L1LL
      LLLL1LLLLLLL1LLL
      LLL1L1LLLLL1L1LL
      LL1LLL1LLL1LLL1L
      L1LLLLL1L1LLLLL1
      1LLLLLLL1LLLLLLL
      L1LLLLL1L1LLLLL1
      LL1LLL1LLL1LLL1L
      LLL1L1LLLLL1L1LL
      LLLL1LLLLLLL1LLL
      LLL1L1LLLLL1L1LL
      LL1LLL1LLL1LLL1L
      L1LLLLL1L1LLLLL1

  archive_rim_north:
    colors: { K: "#5a3626" }
    pixels: |
      1111111111111111
      cccccccccccccccc
      bbbmbbbbbbbmbbbb
      KKKKKKKKKKKKKKKK
      1111111111111111
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................

  archive_rim_west:
    colors: { K: "#5a3626" }
    pixels: |
      1cbK1...........
      1cbK1...........
      1cbK1...........
      1cmK1...........
      1cbK1...........
      1cbK1...........
      1cbK1...........
      1cbK1...........
      1cbK1...........
      1cbK1...........
      1cbK1...........
      1cmK1...........
      1cbK1...........
      1cbK1...........
      1cbK1...........
      1cbK1...........

  archive_rim_east:
    colors: { K: "#5a3626" }
    pixels: |
      ...........1Kbc1
      ...........1Kbc1
      ...........1Kbc1
      ...........1Kmc1
      ...........1Kbc1
      ...........1Kbc1
      ...........1Kbc1
      ...........1Kbc1
      ...........1Kbc1
      ...........1Kbc1
      ...........1Kbc1
      ...........1Kmc1
      ...........1Kbc1
      ...........1Kbc1
      ...........1Kbc1
      ...........1Kbc1

  archive_outer_corners:
    colors: { K: "#5a3626" }
    pixels: |
      111111....111111
      1cccc1....1cccc1
      1cymK1....1Kmyc1
      1cmmK1....1Kmmc1
      1cKKK1....1KKKc1
      111111....111111
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................

  archive_inner_corners:
    colors: { K: "#5a3626" }
    pixels: |
      1cbK1......1Kbc1
      ccbK1......1Kbcc
      bbmK1......1Kmbb
      KKKK1......1KKKK
      11111......11111
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................

  archive_lost_quill:
    pixels: |
      ................
      ................
      ................
      ................
      ................
      ................
      .........66.....
      ........676.....
      .......676......
      .......66.......
      ......5.........
      .....A..........
      ................
      ................
      ................
      ................

  archive_lost_glasses:
    pixels: |
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      .....66..66.....
      ....6s.66s.6....
      .....66..66.....
      ................
      ................
      ................
      ................

  archive_lost_ribbon:
    pixels: |
      ................
      ................
      ................
      ................
      ...pp...........
      ....ppp.........
      ......ppp.......
      .......p........
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................
