# Homes: floorboards and striped wallpaper.
themes:
  house:
    floors: { house_floor_a: 50, house_floor_b: 45, house_floor_c: 5 }
    faces: { house_face_a: 5, house_face_b: 3, house_face_c: 1 }
    face_ends: house_face_ends
    top: house_top
    rim_north: house_rim_north
    rim_west: house_rim_west
    rim_east: house_rim_east
    outer_corners: house_outer_corners
    inner_corners: house_inner_corners
    decoration: { house_scuff: 30 } # cells in a thousand
    light: "#a08c70"
    fog: "#b09ca8"

sprites:
  house_floor_a:
    pixels: |
      EEEEFEEEEEEEEEEE
      EEEEFEEEEEEEEEEE
      EEEEFEEEEEEEEEEE
      FFFFFFFFFFFFFFFF
      EEEEEEEEEEEEEEEE
      EEEEEEEEEEEEEEEE
      EEEEEEEEEEEEEEEE
      FFFFFFFFFFFFFFFF
      EEEEEEEEEEEFEEEE
      EEEEEEEEEEEFEEEE
      EEEEEEEEEEEFEEEE
      FFFFFFFFFFFFFFFF
      EEEEEEEEEEEEEEEE
      EEEEEEEEEEEEEEEE
      EEEEEEEEEEEEEEEE
      FFFFFFFFFFFFFFFF

  house_floor_b:
    pixels: |
      EEEEEEEEEEEEEEEE
      EEEEEEEEEEEEEEEE
      EEEEEEEEEEEEEEEE
      FFFFFFFFFFFFFFFF
      EEEEEEEEFEEEEEEE
      EEEEEEEEFEEEEEEE
      EEEEEEEEFEEEEEEE
      FFFFFFFFFFFFFFFF
      EEEEEEEEEEEEEEEE
      EEEEEEEEEEEEEEEE
      EEEEEEEEEEEEEEEE
      FFFFFFFFFFFFFFFF
      EEFEEEEEEEEEEEEE
      EEFEEEEEEEEEEEEE
      EEFEEEEEEEEEEEEE
      FFFFFFFFFFFFFFFF

  house_floor_c:
    pixels: |
      EEEEEEEEEEEEEEEE
      EEEEEEEEEEEEEEEE
      EEEEEEEEEEEEEEEE
      FFFFFFFFFFFFFFFF
      EEEFccEEEEEEEEEE
      EEEFEEEEEEEEEEEE
      EEEFEEEEEEEEEEEE
      FFFFFFFFFFFFFFFF
      EEEEEEEEEFFEEEEE
      EEEEEEEEFcEFEEEE
      EEEEEEEEEFFEEEEE
      FFFFFFFFFFFFFFFF
      EEEEEEEEEEEEEEEE
      EEEEEEEEEEEEEEEE
      EEEEEEEEEEEEEEEE
      FFFFFFFFFFFFFFFF

  house_face_a:
    pixels: |
      dddddddddddddddd
      cccccccccccccccc
      bbbbbbbbbbbbbbbb
      ede9ede9ede9ede9
      eee9eee9eee9eee9
      ede9ede9ede9ede9
      eee9eee9eee9eee9
      ede9ede9ede9ede9
      eee9eee9eee9eee9
      ede9ede9ede9ede9
      eee9eee9eee9eee9
      dddddddddddddddd
      cccbcccccccbcccc
      cccbcccccccbcccc
      cccbcccccccbcccc
      aaaaaaaaaaaaaaaa

  house_face_b:
    pixels: |
      dddddddddddddddd
      cccccccccccccccc
      bbbbbbbbbbbbbbbb
      hge9ede9ede9edgh
      ghhgeee9eee9ghhg
      egrhhgeggdghhrg9
      eeegghhyrhhggee9
      ede9edgggge9ede9
      eee9eee9eee9eee9
      ede9ede9ede9ede9
      eee9eee9eee9eee9
      dddddddddddddddd
      cccbcccccccbcccc
      cccbcccccccbcccc
      cccbcccccccbcccc
      aaaaaaaaaaaaaaaa

  house_face_c:
    pixels: |
      dddddddddddddddd
      cccccccccccccccc
      bbbbbbbbbbbbbbbb
      ede9ede9ede9ede9
      eee9bbbbbbbbeee9
      ede9bBBBBzBbede9
      eee9bBwBBBBbeee9
      ede9bwwvBhBbede9
      eee9bvvvvgvbeee9
      ede9bbbbbbbbede9
      eee9eee9eee9eee9
      dddddddddddddddd
      cccbcccccccbcccc
      cccbcccccccbcccc
      cccbcccccccbcccc
      aaaaaaaaaaaaaaaa

  house_top:
    pixels: |
      aaaaaaaaaaaaaaaa
      aaaaaaaaaaaaaaaa
      aaaaaaaaaaaaaaaa
      aaaaaaaaaaaaaaaa
      aaaaaaaaaaaaaaaa
      aaaaaaaaaaaaaaaa
      aaaaaaaaaaaaaaaa
      1111111111111111
      aaaaaaaaaaaaaaaa
      aaaaaaaaaaaaaaaa
      aaaaaaaaaaaaaaaa
      aaaaaaaaaaaaaaaa
      aaaaaaaaaaaaaaaa
      aaaaaaaaaaaaaaaa
      aaaaaaaaaaaaaaaa
      1111111111111111

  house_rim_north:
    pixels: |
      aaaaaaaaaaaaaaaa
      dddddddddddddddd
      cccccccccccccccc
      bbbbbbbbbbbbbbbb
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

  house_rim_west:
    pixels: |
      adcb1...........
      adcb1...........
      adcb1...........
      adcb1...........
      adcb1...........
      adcb1...........
      adcb1...........
      adcb1...........
      adcb1...........
      adcb1...........
      adcb1...........
      adcb1...........
      adcb1...........
      adcb1...........
      adcb1...........
      adcb1...........

  house_rim_east:
    pixels: |
      ...........1bcda
      ...........1bcda
      ...........1bcda
      ...........1bcda
      ...........1bcda
      ...........1bcda
      ...........1bcda
      ...........1bcda
      ...........1bcda
      ...........1bcda
      ...........1bcda
      ...........1bcda
      ...........1bcda
      ...........1bcda
      ...........1bcda
      ...........1bcda

  house_outer_corners:
    pixels: |
      aaaaa......aaaaa
      adddd......dddda
      adccc......cccda
      adcbb......bbcda
      adcb1......1bcda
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

  house_inner_corners:
    pixels: |
      adcb1......1bcda
      ddcb1......1bcdd
      cccb1......1bccc
      bbbb1......1bbbb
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

  house_face_ends:
    pixels: |
      a..............a
      a..............a
      a..............a
      a..............a
      a..............a
      a..............a
      a..............a
      a..............a
      a..............a
      a..............a
      a..............a
      a..............a
      a..............a
      a..............a
      a..............a
      a..............a

  house_scuff:
    pixels: |
      ................
      ................
      ................
      ................
      ................
      .....cc.........
      ......ccc.......
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................
