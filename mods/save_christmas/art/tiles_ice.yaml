# The mountain: dark sheet ice below snow-capped cliffs.
themes:
  ice:
    floors: { ice_floor_a: 50, ice_floor_b: 45, ice_floor_c: 5 }
    faces: { ice_face_a: 4, ice_face_b: 3, ice_face_c: 1 }
    face_ends: ice_face_ends
    top: ice_top
    rim_north: ice_rim_north
    rim_west: ice_rim_west
    rim_east: ice_rim_east
    outer_corners: ice_outer_corners
    inner_corners: ice_inner_corners
    decoration: { ice_frost: 25, ice_powder: 35 } # cells in a thousand
    light: "#848c94"
    fog: "#98a8dc"

sprites:
  ice_floor_a:
    pixels: |
      IIIIIIIIIIIIIIII
      IIIIIIIIIIIIIIII
      IIIIIIIIIIIIIIII
      IIIIIIHIIIIIIIII
      IIIIIHIIIIIIIIII
      IIIIHIIHIIIIIIII
      IIIHIIHIIIIIIIII
      IIHIIHIIIIIIIIII
      IIIIIIIIIIIIIIII
      IIIIIIIIIIIIIIII
      IIIIIIIIIIIIIIII
      IIIIIIIIIIIIIIII
      IIIIIIIIIIIIIHII
      IIIIIIIIIIIIHIII
      IIIIIIIIIIIHIIII
      IIIIIIIIIIIIIIII

  ice_floor_b:
    pixels: |
      IIIIIIIIIIIIIIII
      IIIIIIIIIIIIIIII
      IIHIIIIIIIIIIIII
      IIIIIIIIIIIIIIII
      IIIIIIIIIIIIIIII
      IIIIIIIIIIIIIHII
      IIIIIIIIIIIIHIII
      IIIIIIIIIIIHIIII
      IIIIIIIIIIHIIIII
      IIIIIIIIIHIIIIII
      IIIIIIIIHIIIIIII
      IIIIIIIIIIIIIIII
      IIIIIIIIIIIIIIII
      IIIHIIIIIIIIIIII
      IIIIIIIIIIIIIIII
      IIIIIIIIIIIIIIII

  ice_floor_c:
    pixels: |
      IIIIIIIIIIIIIIII
      IIIIIIIIIIIIIIII
      IIIIIIIIIIIIIIII
      IIIIIIIIIIIIIIII
      IIIIIIIIIIIIIIII
      IIIIHIIIIIIIIIII
      IIIIIHIIIHHIIIII
      IIIIIIHHBIIIIIII
      IIIIIINIHNIIIIII
      IIIIIHIIIHIIIIII
      IIIIHIIIIIHHIIII
      IIIIIIIIIIIIIIII
      IIIIIIIIIIIIIIII
      IIIIIIIIIIIIIIII
      IIIIIIIIIIIIIIII
      IIIIIIIIIIIIIIII

  ice_face_a:
    pixels: |
      wwwwwwwwwwwwwwww
      wwwwwwwwwwwwwwww
      vwwwvvwvvwwwvvwv
      HvwvHHvHHwwvHHvH
      DHwHHDHCCvwHCCHH
      DCvCHDCCCHwDCDBH
      DCHCHDCCCDvDDBBH
      DCCDHDCCDBHDBBBH
      DCDBHDCDBBHBBBBH
      DDBBHDDBBBHBBBBH
      DBBBHDBBBBHBBBBH
      BBBBHBBBBBHBBBBH
      BBBBHBBBBBHBBBBH
      BBBBHBBBBBHBBBBH
      HHHHHHHHHHHHHHHH
      AAAAAAAAAAAAAAAA

  ice_face_b:
    pixels: |
      wwwwwwwwwwwwwwww
      wwwwwwwwwwwwwwww
      wvvwvvwwwvvwvvww
      vHHvHHwwvHHvHHvw
      HCCHDBvwHCCHDCHw
      DCCDBBHwCCCHDCDv
      DCDBBBHvCCCHDDBH
      DDBBBBHHCCCHDBBH
      DBBBBBHDCCDHBBBH
      BBBBBBHDCDBHBBBH
      BBBBBBHDDBBHBBBH
      BBBBBBHDBBBHBBBH
      BBBBBBHBBBBHBBBH
      BBBBBBHBBBBHBBBH
      HHHHHHHHHHHHHHHH
      AAAAAAAAAAAAAAAA

  ice_face_c:
    pixels: |
      wwwwwwwwwwwwwwww
      wwwwwwwwwwwwwwww
      wvvwwwvvwvvwwwvv
      vHHwwvHHvHHvwvHH
      HCCvwHCDHHDHwHBH
      DCDHwCDBBHDCvBBH
      DDBHvDBBBHDDHBBH
      DBBHHBBBBHDBBBBH
      BBBHBBBBBHBBBBBH
      BBBHBBBBBHBBBBBH
      BBBHBBBBBHBBBBBH
      BBBHBBBBBHBBBBBH
      BBBHBBBBBHBBBBBH
      BBBHBBBBBHBBBBBH
      HHHHHHHHHHHHHHHH
      AAAAAAAAAAAAAAAA

  ice_top:
    pixels: |
      tttttttttttttttt
      tttttttttttttttt
      tttUUttttttttttt
      ttUttstttttttttt
      tUttttsstttttttt
      tttttttttttttttt
      tttttttttttttttt
      tttttttttttttttt
      tttttttttttttttt
      tttttttttttttttt
      ttttttttttUUUttt
      ttttttttUUtttstt
      ttttttttttttttst
      tttttttttttttttt
      tttttttttttttttt
      tttttttttttttttt

  ice_rim_north:
    pixels: |
      AAAAAAAAAAAAAAAA
      wwwwwwwwwwwwwwww
      vvwwwvvvvwwwvvwv
      xxvvvxxxxvwvxxvx
      UUxxxUUUUxvxUUxU
      ..UUU....UxU..U.
      ..........U.....
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................

  ice_rim_west:
    pixels: |
      AwvxU...........
      AwvxU...........
      AwwvxU..........
      AwwvxU..........
      AwwvxU..........
      AwvxU...........
      AwvxU...........
      AwvxU...........
      AwvxU...........
      AwwvxU..........
      AwwwvxU.........
      AwwvxU..........
      AwvxU...........
      AwvxU...........
      AwwvxU..........
      AwvxU...........

  ice_rim_east:
    pixels: |
      ...........UxvwA
      ...........UxvwA
      ..........UxvwwA
      ..........UxvwwA
      ..........UxvwwA
      ...........UxvwA
      ...........UxvwA
      ...........UxvwA
      ...........UxvwA
      ..........UxvwwA
      .........UxvwwwA
      ..........UxvwwA
      ...........UxvwA
      ...........UxvwA
      ..........UxvwwA
      ...........UxvwA

  ice_outer_corners:
    pixels: |
      AAAAA......AAAAA
      Awwww......wwwwA
      Awvvv......vvvwA
      Awvxx......xxvwA
      AwvxU......UxvwA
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

  ice_inner_corners:
    pixels: |
      AwvxU......UxvwA
      wwvxU......Uxvww
      vvvxU......Uxvvv
      xxxxU......Uxxxx
      UUUUU......UUUUU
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

  ice_face_ends:
    pixels: |
      A..............A
      A..............A
      A..............A
      A..............A
      A..............A
      A..............A
      A..............A
      A..............A
      A..............A
      A..............A
      A..............A
      A..............A
      A..............A
      A..............A
      A..............A
      A..............A

  ice_frost:
    pixels: |
      ................
      ................
      ................
      ................
      .........B.B....
      ..........C.....
      .........B.B....
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................

  ice_powder:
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
      ................
      .....sss........
      ...ssttsss......
      ....sssss.......
      ................
      ................
      ................
