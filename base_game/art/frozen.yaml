# Floors, walls and decoration of the frozen hell: black ice, and columns of crystal.
palettes:
  frozen:
    extends: main
    colors:
      "E": "#1f273b" # black ice dark
      "F": "#262f47" # black ice
      "G": "#303c58" # black ice light
      "H": "#3d5a86" # crystal dark
      "I": "#5685b5" # crystal
      "J": "#86bbdc" # crystal light

sprites:
  frozen_floor_a:
    palette: frozen
    pixels: |
      FFFFFFFFFFFFFFFF
      FFFFFFFFFFFFFFFF
      FFFFFFFFFFFFFFFF
      FFFFFFGFFFFFFFFF
      FFFFFGFFFFFFFFFF
      FFFFGFFFFFFFFFFF
      FFFGFFGFFFFFFFFF
      FFGFFGFFFFFFFFFF
      FFFFFFFFFFFFFFFF
      FFFFFFFFFFFFFFFF
      FFFFFFFFFFFFFEEE
      FFFFFFFFFFFFEFFF
      FFFFFFFFFFFEFFFF
      FFFFFFFFFFEFFFFF
      FFFFFFFFFEFFFFFF
      EFFFFFFFFFFFFFFF

  frozen_floor_b:
    palette: frozen
    pixels: |
      FFFFFFFFFFFFFFFF
      FFFFFFFFFFFFFFFF
      FFFFFFFFFFFFFFFF
      FFFGFFFFFFFFFFFF
      FFFFFFFFFFFFGFFF
      FFFFFFFFFFFGFFFF
      FFFFFFFFFFGFFFFF
      FFFFFFFFFGFFFFFF
      FFFFFFFFFFFFFFFF
      FFFFFFFFFFFFFFFF
      EFFFFFFFFFFFFFFF
      FEFFFFFFFFFFFFFF
      FFEFFFFFFFFFFFFF
      FFFEEEEFFFFFFFFF
      FFFFFFFEFFFFFFFF
      FFFFFFFFEFFFFFFF

  frozen_floor_c:
    palette: frozen
    pixels: |
      FFFFFFFFFFFFFFFF
      FFFFFFFFFFFFFFFF
      FFFFFFFFFFFFFFFF
      FFFFFFFFFFFFGFFF
      FFFFFFFFFFFGEFFF
      FFFFGFFFFFGEFFFF
      FFFFEGFFFGEFFFFF
      FFFFFEGFGEFFFFFF
      FFGGGGGHEFFFFFFF
      FFEEEEGEGFFFFFFF
      FFFFFGEFEGFFFFFF
      FFFFGEFFFEGFFFFF
      FFFGEFFFFFEGFFFF
      FFFEFFFFFFFEFFFF
      FFFFFFFFFFFFFFFF
      FFFFFFFFFFFFFFFF

  frozen_wall_face_a:
    palette: frozen
    pixels: |
      IIIIHIIIIIHIIIIH
      JJJJIJJJJJIJJJJI
      uJJJHuJJJuHuJJJH
      JuJuGJuJuHGJuJuG
      JIuHGJIuHHGJIuHG
      JIIHGJIIHHGJIIHG
      JIIHGJIIHHGJIIHG
      JIIHGJIIHHGJIIJA
      JIIJAJIIHHGJIJGA
      JIJGAJIIHHGJJHGA
      JJHGAJIIHJAJHHGA
      JHHGAJIIJGAIHHGA
      IHHGAJIJGGAIHHGA
      IHHGAJJHGGAIHHGA
      GAAAMHAAAAMGAAAM
      MMMMMMMMMMMMMMMM

  frozen_wall_face_b:
    palette: frozen
    pixels: |
      IIIIIIHIIIHIIIIH
      JJJJJJIJJJIJJJJI
      uuJJJuHJJJHuJJJH
      JIuJuHGuJuGJuJuG
      JIIuHHGJuHGJIuHG
      JIIIHHGJIHGJIIHG
      JIIIHHGJIHGJIIHG
      JIIIHHGJIHGJIIHG
      JIIIHJAJIJAJIIHG
      JIIIJGAJJGAJIIHG
      JIIJGGAJHGAJIIHG
      JIJHGGAIHGAJIIJA
      JJHHGGAIHGAJIJGA
      JHHHGGAIHGAJJHGA
      GAAAAAMGAAMHAAAM
      MMMMMMMMMMMMMMMM

  frozen_wall_face_c:
    palette: frozen
    pixels: |
      IIHIIIIIIIIIHIIH
      JJIJJJJJJJJJIJJI
      JJIuuuJJJuuuHJJI
      uJHJIIuJuHHHGuJH
      JuGJIIIuHHHHGJuG
      JIGJIIIIHHHHGJIG
      JIGJIAIIHHAHGJIG
      JIGJIAAAAAAHGJIG
      JIGJIAoAAoAHGJIG
      JIGJIAAAAAAHGJIG
      JJAJIIAAAAHHGJIG
      JHAJIIAIHAHJAJJA
      IHAJIIIIHHJGAJHA
      IHAJIIIIHJGGAIHA
      GAMHGGGGAAAAMGAM
      MMMMMMMMMMMMMMMM

  frozen_wall_face_end:
    palette: frozen
    pixels: |
      MMI..........IMM
      MIJ..........JIM
      MJJ..........JJM
      MJu..........uJM
      MI............IM
      MH............HM
      MH............HM
      MH............HM
      MH............HM
      MH............HM
      MG............GM
      MG............GM
      MG............GM
      MG............GM
      MA............AM
      MM............MM

  frozen_wall_top:
    palette: frozen
    pixels: |
      FEEEMMM1FMMMMMM1
      M1EMMM1FEEMMMM1F
      MM1MM1FEEEMMM1FM
      MMM11FEEEMMM1FMM
      MMM1FEEEMMM1FMMM
      MM1FM1EMMM1FEEMM
      M1FMMM1MM1FEEEMM
      1FMMMMM11FEEEMMM
      FMMMMMM1FEEEMMM1
      EEMMMM1FM1EMMM1F
      EEMMM1FMMM1MM1FE
      EMMM1FMMMMM11FEE
      MMM1FMMMMMM1FEEE
      MM1FEEMMMM1FM1EM
      M1FEEEMMM1FMMM1M
      1FEEEMMM1FMMMMM1

  frozen_wall_top_n:
    palette: frozen
    pixels: |
      MMMMMMMMMMMMMMMM
      JJJuJJJJJJJJJuJJ
      IJJJIIIJJIIJJJII
      HIJJIHHIJHHIJJIH
      AIIIHHAIIHAIIIHH
      .AIIHA.AIA.AIIHA
      ..AIA...A...AIA.
      ...A.........A..
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................

  frozen_wall_top_w:
    palette: frozen
    pixels: |
      MJIHA...........
      MJJIIA..........
      MJJJIIA.........
      MuJJIIIA........
      MJIIHHA.........
      MJIHHA..........
      MJIHA...........
      MJJIIA..........
      MJJJIIA.........
      MJIHHA..........
      MJIHA...........
      MJJIIA..........
      MJJJIIA.........
      MuJJIIIA........
      MJIIHHA.........
      MJIHHA..........

  frozen_wall_top_e:
    palette: frozen
    pixels: |
      ...........AHIJM
      ..........AIIJJM
      .........AIIJJJM
      ........AIIIJJuM
      .........AHHIIJM
      ..........AHHIJM
      ...........AHIJM
      ..........AIIJJM
      .........AIIJJJM
      ..........AHHIJM
      ...........AHIJM
      ..........AIIJJM
      .........AIIJJJM
      ........AIIIJJuM
      .........AHHIIJM
      ..........AHHIJM

  frozen_wall_top_outer:
    palette: frozen
    pixels: |
      MMMMMMMMMMMMMMMM
      MMMuJJJJJJJJuMMM
      MMuuJJIIIIJJuuMM
      MuuJJIIHHIIJJuuM
      MJJJIIHAAHIIJJJM
      MJJIIHA..AHIIJJM
      MJIIHA....AHIIJM
      MJIHA......AHIJM
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................

  frozen_wall_top_inner:
    palette: frozen
    pixels: |
      MJJIHA....AHIJJM
      JJJIHA....AHIJJJ
      JJIIHA....AHIIJJ
      IIIHA......AHIII
      HHHA........AHHH
      AAA..........AAA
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

  frozen_shards:
    palette: frozen
    pixels: |
      ................
      ................
      ................
      ................
      ....J...........
      ...JI...........
      ...IIH..........
      ..HIHH.....I....
      ...MMM....IH....
      ..........MM....
      ................
      ......IJ........
      ..H..HHIH.......
      ..M...MMM.......
      ................
      ................

  frozen_bubbles:
    palette: frozen
    pixels: |
      ................
      ................
      ................
      ................
      ....HH..........
      ...H..G.........
      ...H..G.........
      ....GG....H.....
      .........H.G....
      ..........G.....
      ..H.............
      ................
      .......H........
      ................
      ................
      ................

  frozen_ember_crack:
    palette: frozen
    pixels: |
      ................
      ................
      ................
      ................
      ................
      .............E..
      ..........EbE...
      ......Eb.bmE....
      .....EmomE......
      ..EbbmE.EbE.....
      .E.......E......
      ................
      ................
      ................
      ................
      ................

  frozen_chain:
    pixels: |
      ................
      ................
      ................
      ................
      ................
      ................
      ..sts...........
      .s...s..........
      ..stsst.........
      ....Ms.ss.......
      .....Mstsst.....
      ........Ms.s....
      .........Mss....
      ................
      ................
      ................
