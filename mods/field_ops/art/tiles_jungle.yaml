# Leaf litter, walled in by thicket.
sprites:
  jungle_floor_a:
    pixels: |
      FFFFFFFFFFFFFFFF
      FFFFFFFFFFFFFFFF
      FFGGFFFFFFFFFFFF
      FFFGEFFFFFFFFFFF
      FFFFFFFFFFFFFFFF
      FFFFFFFFFFFFGFFF
      FFFFFFFFFFFGEFFF
      FFFFFFFFFFFFFFFF
      FFFFFFFFFFFFFFFF
      FFFFFFEEFFFFFFFF
      FFFFFFFFFFFFFFFF
      FFFFFFFFFFFFFFFF
      FFFGFGFFFFFFFFFF
      FFFFGFFFFFFFFEFF
      FFFFFFFFFFFFFFFF
      FFFFFFFFFFFFFFFF

  jungle_floor_b:
    pixels: |
      FFFFFFFFFFFFFFFF
      FFFFFFFFFFFFFFFF
      FFFFFFFFFFeeFFFF
      FFFFFFFFFeeeeFFF
      FFFFFFFFFFeeFFFF
      FFGFGFFFFFFFFFFF
      FFFGFFFFFFFFFFFF
      FFFFFFFFFFFFFFFF
      FFFFFFFFFFFFFFFF
      FFFFFFFFFFFFFFFF
      FEEFFFFFFFFFFFFF
      FFFFFFFFFFGGFFFF
      FFFFFFFFFGGEFFFF
      FFFFFFFFFFFFFFFF
      FFFFEFFFFFFFFFFF
      FFFFFFFFFFFFFFFF

  jungle_floor_c:
    pixels: |
      FFFFFFFFFFFFFFFF
      FFFFFFFFFFFFFFFF
      FFFFFFFFFFFFFFFF
      FFFFFFFFFFFFFFFF
      FFFFFFFFFFFFFFFF
      FFFGGFFFFFFFFFFF
      FFFEEGGFFFGFFFFF
      FFFFFEEGGGEFFFFF
      FFFFFFFEEEGGFFFF
      FFFFFFFGFFEEFFFF
      FFFFFFFFFFFFFFFF
      FFFFFFFFFFFFFFFF
      FFFFFFFFFFFFFFFF
      FFFFFFFFFFFeeFFF
      FFFFFFFFFFFFFFFF
      FFFFFFFFFFFFFFFF

  jungle_face_a:
    pixels: |
      hhehhhhghghhehee
      hhghhghgghhhghgh
      ghgghggghhghgggf
      gggfggfgghgggfgf
      gfgfffeffggfgffg
      fffffgggffffffgf
      ffegfffgfffggfgf
      efeffgeffeffgfff
      eefeffeeeaeeffgf
      eeeaegdbbaddeefe
      dcbadgdcbaddcbgd
      dcbadfdcbaddcbad
      dbbafgdfbaddbbad
      bbbfffefeaabbbaa
      bdffefeeedabdada
      dddddddddddddddd

  jungle_face_b:
    pixels: |
      hhehhhhghghhehee
      hhghhghgghhhghgh
      ghgghggghhghgggf
      gggfggfgghgggfgf
      gfgfffeffggfgffg
      fffffgfdgffgffgf
      ffegfffgggfggfgf
      efeffeggggffgfff
      eefefefgfffeffgf
      eeebeeefgefeeefe
      dddcbadegdeeadgd
      dfdcbaffffcbadff
      efebbfffgfebafff
      eeedffefeeedffef
      ededefeeededefee
      dddddddddddddddd

  jungle_face_c:
    pixels: |
      hhehhhhghghhehee
      hhghhghgghhhghgh
      ghgghggghhghgggf
      gggfggfgghgggfgf
      gfgfffeffgXfgffg
      fffffgggfXzXffgf
      ffegfffgffXggfgf
      efeffeegfeffgfff
      eefefeefedeeffgf
      eeebeedgdddbeefe
      ddcbaddgdddcbagd
      dfcbadffdfdcbaff
      efebaffgefebbfff
      eeedffefeeedffef
      ededefeeededefee
      dddddddddddddddd

  jungle_face_ends:
    pixels: |
      11............11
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
      11............11

  jungle_top:
    pixels: |
      ededdfddddddddde
      dfddefeddddddddd
      ffefeeedddffdfdd
      efeeededdfffefed
      deededddffefeeed
      ddddddddefeeeded
      dddddffdfeededdd
      ddddfffefedddddd
      dfdffefeeeddddff
      efeefeeededddfff
      eeedeededdddffef
      ededddddffdfefee
      ffdfdddfffefeeed
      ffefedffefeeeddf
      efeeedefeeededff
      eeededdeededddef

  jungle_rim_north:
    pixels: |
      hhdhddddddhhdhdd
      hhghghhdhhhhghgh
      ghgghhhghhghggge
      ggghhghgghgggege
      gegghgggeggegeeg
      edeeggegeeefeeee
      d.deeeeee.deeded
      ...dd.dd...dd.dd
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................

  jungle_rim_west:
    pixels: |
      hhggged.........
      hhhged..........
      dgggged.........
      hhghgeed........
      dghhhged........
      dhhggge.........
      dhhhgeed........
      ddgggged........
      dhhgeee.........
      dhhhge..........
      hhggged.........
      hhhgefed........
      dggggeed........
      hhgeeed.........
      dgggeeed........
      dheegedd........

  jungle_rim_east:
    pixels: |
      .........deggghh
      ..........deghhh
      .........deggggd
      ........deeghghh
      ........deghhhgd
      .........eggghhd
      ........deeghhhd
      ........deggggdd
      .........eeeghhd
      ..........eghhhd
      .........deggghh
      ........defeghhh
      ........deeggggd
      .........deeeghh
      ........deeegggd
      ........ddegeehd

  jungle_outer_corners:
    pixels: |
      11dhddd..dddhd11
      1hghghh..hhghgh1
      dggghhh..hhhgggd
      hhghhgh..hghhghh
      dghhhgg..gghhhgd
      dhhggge..eggghhd
      dhhhgee..eeghhhd
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................

  jungle_inner_corners:
    pixels: |
      hhggged..deggghh
      hhhged....deghhh
      ghggged..deggghg
      ggghgee..eeghggg
      gegghge..eghggeg
      edeegge..eggeede
      d.deeee..eeeed.d
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................

  jungle_leaves:
    pixels: |
      ................
      ................
      ................
      ................
      ....bM..........
      ...bMK..........
      ..........HH....
      .........HHE....
      ................
      ......Mb........
      .......bK.......
      ................
      ................
      ................
      ................
      ................

  jungle_stones:
    pixels: |
      ................
      ................
      ................
      ................
      ................
      .....55.........
      ....5544........
      ....EEEE..5.....
      .........54E....
      ..........E.....
      ................
      ................
      ................
      ................
      ................
      ................

  jungle_puddle:
    pixels: |
      ................
      ................
      ................
      ................
      ................
      .....EEEEE......
      ....EeeeeeEE....
      ...EeeUUeeeeG...
      ....GeeeeUeG....
      .....GGGGGG.....
      ................
      ................
      ................
      ................
      ................
      ................
