# Floors, walls and decoration of the Boiler Rooms: iron plate, firebrick and brass pipe.
palettes:
  boilers:
    extends: base:main
    colors:
      "E": "#251f1f" # plate seam
      "F": "#332b29" # plate
      "G": "#463b36" # plate light
      "H": "#5a3024" # brick dark
      "I": "#7c432b" # brick
      "J": "#965836" # brick light
      "K": "#201818" # roof
      "L": "#161e22" # belt
      "O": "#1c5a5a" # belt arrow shade
      "P": "#ffffffc8" # steam
      "Q": "#e8ecf490" # steam shade
      "R": "#ff9a6070" # steam edge

sprites:
  boiler_floor_a:
    palette: boilers
    pixels: |
      FFFFFFFFFFFFFFFE
      FFFFFFFFFFFFFFFE
      FFGFFFFFFFFFGFFE
      FFEFFFFFFFFFEFFE
      FFFFFFFFFFFFFFFE
      FFFFFFFFFFFFFFFE
      FFFFFFFFFFFFFFFE
      FFFFFFFFFFFFFFFE
      FFFFFFFFFFFFFFFE
      FFFFFFFFFFFFFFFE
      FFFFFFFFFFFFFFFE
      FFFFFFFFFFFFFFFE
      FFGFFFFFFFFFGFFE
      FFEFFFFFFFFFEFFE
      FFFFFFFFFFFFFFFE
      EEEEEEEEEEEEEEEE

  boiler_floor_b:
    palette: boilers
    pixels: |
      FFFFFFFFFFFFFFFE
      FFFFFFFFFFFFFFFE
      FFFGFFFGFFFFFGFE
      FFGFFFFFGFFFGFFE
      FFFFFFFFFFFFFFFE
      FFFFFFFFFFFFFFFE
      FFFFFFFFFFFFFFFE
      FFGFFFFFGFFFGFFE
      FFFGFFFGFFFFFGFE
      FFFFFFFFFFFFFFFE
      FFFFFFFFFFFFFFFE
      FFFFFFFFFFFFFFFE
      FFFGFFFGFFFFFGFE
      FFGFFFFFGFFFGFFE
      FFFFFFFFFFFFFFFE
      EEEEEEEEEEEEEEEE

  boiler_floor_c:
    palette: boilers
    pixels: |
      FFFFFFFFFFFFFFFE
      FFFFFFFFFFFFFFFE
      FFFFFFFFFFFFFFFE
      FFFGGGGGGGGGFFFE
      FFFGEGEGEGEGFFFE
      FFFGEGEGEGEGFFFE
      FFFGEGEGEGEGFFFE
      FFFGEGEGEGEGFFFE
      FFFGEGEGEGEGFFFE
      FFFGEGEGEGEGFFFE
      FFFGEGEGEGEGFFFE
      FFFGGGGGGGGGFFFE
      FFFFFFFFFFFFFFFE
      FFFFFFFFFFFFFFFE
      FFFFFFFFFFFFFFFE
      EEEEEEEEEEEEEEEE

  boiler_face_pipe:
    palette: boilers
    pixels: |
      7777777677777776
      6666666566666665
      HHHHHHHaHHHHHHHa
      JJJaJJJJJJJaJJJJ
      IIIaJIIIIIIaJIII
      IIHaIIIHIIHaIIIH
      aaaaaa8maaaaaaaa
      mmmmmmymmmmmmmmm
      888888z8888m8888
      mmmmmmmbmmmmmmmm
      bbbbbbmbbbbbbbbb
      aaaaaabaaaaaaaaa
      IHHaIIHHHIHaIHHH
      HHHaHHHHHHHaHHHH
      5555555455555554
      1111111111111111

  boiler_face_gauge:
    palette: boilers
    pixels: |
      7777777677777776
      6666666566666665
      HHHHHHHaHHHHHHHa
      JJJaJJJJJJJaJJJJ
      IIIaJImmmmIaJIII
      IIHaam8998maIIIH
      aaaam899998maaaa
      mmmmm9999r9mmmmm
      8888m991999m8888
      mmmmm899998mmmmm
      bbbbam8888mabbbb
      aaaaaabbbbaaaaaa
      IHHaIIHHHIHaIHHH
      HHHaHHHHHHHaHHHH
      5555555455555554
      1111111111111111

  boiler_face_furnace:
    palette: boilers
    frame_ms: 450
    pixels: |
      7777777677777776 7777777677777776
      6666666566666665 6666666566666665
      HHHHHHHaHHHHHHHa HHHHHHHaHHHHHHHa
      JJJaJJJJJJJaJJJJ JJJaJJJJJJJaJJJJ
      IIIaJ666666aJIII IIIaJ666666aJIII
      IIH6655555566IIH IIH6655555566IIH
      aa655111111556aa aa655111111556aa
      mm651q1qq1q156mm mm651r1rr1r156mm
      88651r1ro1r15688 88651o1oy1o15688
      mm651o1oo1o156mm mm651y1yy1y156mm
      bb651o1yo1y156bb bb651y1oy1o156bb
      aa651y1zy1o156aa aa651o1zo1y156aa
      IH655111111556HH IH655111111556HH
      HH555555555555HH HH555555555555HH
      5555555455555554 5555555455555554
      1111111111111111 1111111111111111

  boiler_face_frost:
    palette: boilers
    pixels: |
      7777777677777776
      6666666566666665
      HHHHHHHaHHHHHHHa
      JJJaJJJJJJJaJJJJ
      IIIaJIIIIIIaJIII
      IIHaIIIHIIHaIIIH
      aaaaaa8uuaaaaaaa
      mmmtuuuuuuuutmmm
      88tuu9uuu9uuut88
      mmmttuttuutttmmm
      bbbbtumtutbubbbb
      aaaaatbauaataaaa
      IHHaIIHHuIHaIHHH
      HHHaHHHHtHHaHHHH
      5555555455555554
      1111111111111111

  boiler_face_end:
    palette: boilers
    pixels: |
      165..........561
      165..........561
      175..........571
      165..........561
      165..........561
      165..........561
      175..........571
      165..........561
      165..........561
      165..........561
      175..........571
      165..........561
      165..........561
      165..........561
      175..........571
      111..........111

  boiler_top:
    palette: boilers
    pixels: |
      KKK1KKKKKKKKKKKK
      KKK1KKKKKKKKKKKK
      KEK1KEKKKEKKKEKK
      KKK1KKKKKKKKKKKK
      KKK1KKKKKKKKKKKK
      KKK1KKKKKKKKKKKK
      KKK1KKKKKKKKKKKK
      1111111111111111
      KKKKKKKKKKK1KKKK
      KKKKKKKKKKK1KKKK
      KEKKKEKKKEK1KEKK
      KKKKKKKKKKK1KKKK
      KKKKKKKKKKK1KKKK
      KKKKKKKKKKK1KKKK
      KKKKKKKKKKK1KKKK
      1111111111111111

  boiler_top_n:
    palette: boilers
    pixels: |
      1111111111111111
      7777777777777777
      6866686668666866
      5555555555555555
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

  boiler_top_w:
    palette: boilers
    pixels: |
      17651...........
      17851...........
      17651...........
      17651...........
      17651...........
      17851...........
      17651...........
      17651...........
      17651...........
      17851...........
      17651...........
      17651...........
      17651...........
      17851...........
      17651...........
      17651...........

  boiler_top_e:
    palette: boilers
    pixels: |
      ...........15671
      ...........15871
      ...........15671
      ...........15671
      ...........15671
      ...........15871
      ...........15671
      ...........15671
      ...........15671
      ...........15871
      ...........15671
      ...........15671
      ...........15671
      ...........15871
      ...........15671
      ...........15671

  boiler_top_outer:
    palette: boilers
    pixels: |
      111111....111111
      11mmm7....7mmm11
      1myym6....6myym1
      1mymb5....5bmym1
      1mmbb1....1bbmm1
      17651......15671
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

  boiler_top_inner:
    palette: boilers
    pixels: |
      17651......15671
      77651......15677
      66651......15666
      55551......15555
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

  boiler_lost_cog:
    palette: boilers
    pixels: |
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ....5.5.........
      ...55555........
      ..555E555.......
      ...55555E.......
      ...E5E5E........
      ................
      ................
      ................

  boiler_rust:
    palette: boilers
    pixels: |
      ................
      ................
      ................
      ................
      ........aa......
      ......aaHaa.....
      .....aaHHa.a....
      ...a..aaaa......
      .......a........
      ....aa..........
      ................
      ................
      ................
      ................
      ................
      ................

  boiler_coal:
    palette: boilers
    pixels: |
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ..........5.....
      .........511....
      ....5.....1.....
      ...5115.........
      ...11111..51....
      ................
      ................
      ................
      ................

  boiler_nuts:
    palette: boilers
    pixels: |
      ................
      ................
      ................
      ...55...........
      ..5E.5..........
      ...55...........
      ...EE...........
      ................
      ................
      ..........6.....
      .........655....
      ..........E55...
      ................
      ................
      ................
      ................
