# The toy factory: chequered tiles, red brick and brass pipes.
themes:
  factory:
    floors: { factory_floor_a: 50, factory_floor_b: 45, factory_floor_c: 5 }
    faces: { factory_face_a: 5, factory_face_b: 3, factory_face_c: 1 }
    face_ends: factory_face_ends
    top: factory_top
    rim_north: factory_rim_north
    rim_west: factory_rim_west
    rim_east: factory_rim_east
    outer_corners: factory_outer_corners
    inner_corners: factory_inner_corners
    decoration: { factory_ribbon: 25, factory_shavings: 25 } # cells in a thousand
    light: "#9c9078"
    fog: "#a0a4b8"

sprites:
  factory_floor_a:
    pixels: |
      JJJJJJJJKKKKKKKK
      JJJJJJJJKKKKKKKK
      JJJJJJJJKKKKKKKK
      JJJJJJJJKKKKKKKK
      JJJJJJJJKKKKKKKK
      JJJJJJJJKKKKKKKK
      JJJJJJJJKKKKKKKK
      JJJJJJJJKKKKKKKK
      KKKKKKKKJJJJJJJJ
      KKKKKKKKJJJJJJJJ
      KKKKKKKKJJJJJJJJ
      KKKKKKKKJJJJJJJJ
      KKKKKKKKJJJJJJJJ
      KKKKKKKKJJJJJJJJ
      KKKKKKKKJJJJJJJJ
      KKKKKKKKJJJJJJJJ

  factory_floor_b:
    pixels: |
      JJJJJJJJKKKKKKKK
      JJJJJJJJKKKKKKKK
      JJKJJJJJKKKKKKKK
      JJJJJJJJKKKKKKKK
      JJJJJJJJKKKKKKKK
      JJJJJJJJKKKKKJKK
      JJJJJJJJKKKKKKKK
      JJJJJJJJKKKKKKKK
      KKKKKKKKJJJJJJJJ
      KKKKKKKKJJJJJJJJ
      KKKKKKKKJJJJJJJJ
      KKKKKKKKJJJJJJJJ
      KKKKKKKKJJJJJJJJ
      KKKKKKKKJJJJJJJJ
      KKKKKKKKJJJJJJJJ
      KKKKKKKKJJJJJJJJ

  factory_floor_c:
    pixels: |
      JJJJJJJJKKKKKKKK
      JJJJJJJJKKKKKKKK
      J222222JKKKKKKKK
      J242422JKKKKKKKK
      J242422JKKKKKKKK
      J222222JKKKKKKKK
      JJJJJJJJKKKKKKKK
      JJJJJJJJKKKKKKKK
      KKKKKKKKJJJJJJJJ
      KKKKKKKKJJJJJJJJ
      KKKKKKKKJJJJJJJJ
      KKKKKKKKJJJJJJJJ
      KKKKKKKKJJJJJJJJ
      KKKKKKKKJJJJJJJJ
      KKKKKKKKJJJJJJJJ
      KKKKKKKKJJJJJJJJ

  factory_face_a:
    pixels: |
      6666666666666666
      5555555555555555
      2222222222222222
      pppppppppppppppp
      qqqprrrrqqqprrrr
      qqqpqqqqqqqpqqqq
      qqqpqqqqqqqpqqqq
      pppppppppppppppp
      rrrrqqqprrrrqqqp
      qqqqqqqpqqqqqqqp
      qqqqqqqpqqqqqqqp
      yyyzyyyyyyyzyyyy
      mmmymmmmmmmymmmm
      qqqpqqqqqqqpqqqq
      qqqpqqqqqqqpqqqq
      1111111111111111

  factory_face_b:
    pixels: |
      6666666666666666
      5555555555555555
      2222222222222222
      ffppppppppppppff
      qqffrrffffqpffrr
      qqypffqiqqffqCqq
      qqzpqqqhqqqpqDqq
      pppppppppppppppp
      rrrrqqqprrrrqqqp
      qqqqqqqpqqqqqqqp
      qqqqqqqpqqqqqqqp
      yyyzyyyyyyyzyyyy
      mmmymmmmmmmymmmm
      qqqpqqqqqqqpqqqq
      qqqpqqqqqqqpqqqq
      1111111111111111

  factory_face_c:
    pixels: |
      6666666666666666
      5555555555555555
      2222222222222222
      ppppppmyympppppp
      qqqprm9919mprrrr
      qqqpqy9199ypqqqq
      qqqpqy9999ypqqqq
      pppppm9999mppppp
      rrrrqqmmmmrrqqqp
      qqqqqqqmyqqqqqqp
      qqqqqqqmyqqqqqqp
      yyyzyyyyyyyzyyyy
      mmmymmmmmmmymmmm
      qqqpqqqqqqqpqqqq
      qqqpqqqqqqqpqqqq
      1111111111111111

  factory_top:
    pixels: |
      2222222122222221
      2222222122222221
      2232222122322221
      2222222122222221
      2222222122222221
      2222222122222221
      2222222122222221
      1111111111111111
      2222222122222221
      2222222122222221
      2232222122322221
      2222222122222221
      2222222122222221
      2222222122222221
      2222222122222221
      1111111111111111

  factory_rim_north:
    pixels: |
      1111111111111111
      6666666666666666
      5555555555555555
      4444444444444444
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

  factory_rim_west:
    pixels: |
      16541...........
      16541...........
      16541...........
      16541...........
      16541...........
      16541...........
      16541...........
      16541...........
      16541...........
      16541...........
      16541...........
      16541...........
      16541...........
      16541...........
      16541...........
      16541...........

  factory_rim_east:
    pixels: |
      ...........14561
      ...........14561
      ...........14561
      ...........14561
      ...........14561
      ...........14561
      ...........14561
      ...........14561
      ...........14561
      ...........14561
      ...........14561
      ...........14561
      ...........14561
      ...........14561
      ...........14561
      ...........14561

  factory_outer_corners:
    pixels: |
      11111......11111
      16666......66661
      16555......55561
      16544......44561
      16541......14561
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

  factory_inner_corners:
    pixels: |
      16541......14561
      66541......14566
      55541......14555
      44441......14444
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

  factory_face_ends:
    pixels: |
      1..............1
      1..............1
      1..............1
      1..............1
      1..............1
      1..............1
      1..............1
      1..............1
      1..............1
      1..............1
      1..............1
      1..............1
      1..............1
      1..............1
      1..............1
      1..............1

  factory_ribbon:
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
      ......qq........
      ........q.q.....
      .......q.q......
      ................
      ................
      ................
      ................

  factory_shavings:
    pixels: |
      ................
      ................
      ................
      ................
      ....c...........
      ......cb........
      ................
      ....b.c.........
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................
