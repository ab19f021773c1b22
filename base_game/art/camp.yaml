# Ground, palisade and decoration of the camp.
palettes:
  # The main palette has no colours dark and calm enough for grass and earth at dusk.
  camp:
    extends: main
    colors:
      "F": "#1c3029" # grass shade
      "G": "#263d2e" # grass
      "H": "#2f4b33" # grass light
      "E": "#3b392e" # earth
      "I": "#494333" # earth light
      "J": "#312e27" # earth shade

sprites:
  camp_grass_a:
    palette: camp
    pixels: |
      GGGGGGGGGGGGGGGG
      GGGGGGGGFGGGGGGG
      GGHGHGGGGGGGGGGG
      GGHHHGGGGGGGGGGG
      GGGFGGGGGGGGGGGG
      GGGGGGGGGGGHGGGG
      GGGGGGGGGGGHHGGG
      GGGGGGGGGGGGFGGG
      GGGGGGGGGGGGGGGG
      GHGGGGGGGGGGGGGG
      GGGGGGGGGGGGGGGG
      GGGGGGHGGGGGGGGG
      GGGGGGHHGGGGGGGG
      GGGGGGGFGGGGGFGG
      GGGGGGGGGGGGGGGG
      GGGGGGGGGGGGGGGG

  camp_grass_b:
    palette: camp
    pixels: |
      GGGGGGGGGGGGGGGG
      GHGGGGGGGGHGGGGG
      GGGGGGGGGGHHGGGG
      GGGGGGGGGGGFGGGG
      GGGGGGGGGGGGGGGG
      GGGGGGGGGGGGGGGG
      GGGHGGGGGGGGGGGG
      GGGHHGGGGGGGGGGG
      GGGGFGGFGGGGGGGG
      GGGGGGGGGGGGGGGG
      GGGGGGGGGGGHGHGG
      GGGGGGGGGGGHHHGG
      GGGGGGGGGGGGFGGG
      GGGGGGGGGGGGGGGG
      GGGGGFFGGGGGGGGG
      GGGGGGGGGGGGGGGG

  camp_earth:
    palette: camp
    pixels: |
      GGGGGGGGGGGGGGGG
      GGGGGGGGGGGGGGGG
      GGGGGGGGGGGGGGGG
      GGGGEEGEEGGGGGGG
      GGEEEEEEEEEGEGGG
      GEEEEIIEEEEEGGGG
      GGEEEEEEEEEEEEGG
      GEEEEEEEEIEEEGGG
      GGEEIEEEEEEEEEGG
      GGGEEEEEEEEEGGGG
      GGEGEEEEGEEGEGGG
      GGGGGGEGGGGGGGGG
      GGGGGGGGGGGGHGGG
      GGGGGGGGGGGGHHGG
      GGGGGGGGGGGGGFGG
      GGGGGGGGGGGGGGGG

  camp_palisade_a:
    palette: camp
    pixels: |
      1871187118711871
      8871887188718871
      8c718c718c718c71
      ccb1ccb1ccb1ccb1
      cbb1cbb1cbb1cbb1
      cbb1cbb1cbb1cbb1
      7766776677667766
      6661666166616661
      cbb1cbb1cbb1cbb1
      ccb1ccb1ccb1ccb1
      cba1cba1cba1cba1
      cbb1cbb1cbb1cbb1
      7766776677667766
      bba1bba1bba1bba1
      baa1baa1baa1baa1
      a1a1a1a1a1a1a1a1

  camp_palisade_b:
    palette: camp
    pixels: |
      1871187118711871
      8871887188718871
      8c718c718c718c71
      ccb1ccb1ccb1ccb1
      cbb1cbb11bb1cbb1
      cbb1cb1mm1b1cbb1
      776671mzzm167766
      666161y9zy116661
      cbb1c1yzzy11cbb1
      ccb1c1mmmm11ccb1
      cba1cb1111a1cba1
      cbb1cbb1cbb1cbb1
      7766776677667766
      bba1bba1bba1bba1
      baa1baa1baa1baa1
      a1a1a1a1a1a1a1a1

  camp_palisade_end:
    palette: camp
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

  camp_forest:
    palette: camp
    pixels: |
      11F1111111111111
      1FGF111111F11111
      1FFF11111FGF1111
      FGFFF1111FFF1111
      FFF0F111FGFFF111
      11111111FFF0F111
      111111F111111111
      11111FGF11111F11
      11111FFF1111FGF1
      1111FGFFF111FFF1
      11F1FFF0F11FGFFF
      1FGF11111F1FFF0F
      1FFF1111FGF11111
      FGFFF111FFF11111
      FFF0F11FGFFF1111
      1111111FFF0F1111

  camp_palisade_n:
    palette: camp
    pixels: |
      .8...8...8...8..
      887.887.887.887.
      8c718c718c718c71
      ccb1ccb1ccb1ccb1
      7766776677667766
      cbb1cbb1cbb1cbb1
      baa1baa1baa1baa1
      1111111111111111
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................

  camp_palisade_w:
    palette: camp
    pixels: |
      118711..........
      18c7b1..........
      1cbba1..........
      11aa11..........
      118711..........
      18c7b1..........
      1cbba1..........
      11aa11..........
      118711..........
      18c7b1..........
      1cbba1..........
      11aa11..........
      118711..........
      18c7b1..........
      1cbba1..........
      11aa11..........

  camp_palisade_e:
    palette: camp
    pixels: |
      ..........118711
      ..........18c7b1
      ..........1cbba1
      ..........11aa11
      ..........118711
      ..........18c7b1
      ..........1cbba1
      ..........11aa11
      ..........118711
      ..........18c7b1
      ..........1cbba1
      ..........11aa11
      ..........118711
      ..........18c7b1
      ..........1cbba1
      ..........11aa11

  camp_palisade_corner:
    palette: camp
    pixels: |
      ..87........87..
      .8887......8887.
      188c71....188c71
      1cccb1....1cccb1
      188771....188771
      1ccbb1....1ccbb1
      1cbba1....1cbba1
      1baaa1....1baaa1
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................

  camp_tuft:
    palette: camp
    pixels: |
      ................
      ................
      ................
      ................
      ................
      .....g..........
      ...g.g..g.......
      ...g.gg.g.......
      ....gfgg.g......
      ....fgfgf.......
      .....FFF........
      ...........g.g..
      ............gf..
      ............FF..
      ................
      ................

  camp_daisies:
    palette: camp
    pixels: |
      ................
      ................
      ................
      ....t...........
      ...tmt..........
      ....t...........
      ....g...........
      ....f......t....
      ..........tmt...
      ...........t....
      ...........g....
      ...........f....
      .....t..........
      .....g..........
      ................
      ................

  camp_bluebells:
    palette: camp
    pixels: |
      ................
      ................
      ................
      .........tB.....
      .........gBB....
      .........g......
      .........fg.....
      ....Bt..........
      ...BBg..........
      .....g..........
      ....gf..........
      ...........B....
      ...........g....
      ................
      ................
      ................

  camp_pebbles:
    palette: camp
    pixels: |
      ................
      ................
      ................
      ................
      ................
      ..........65....
      ..........FF....
      ................
      ................
      .....66.........
      ....6655........
      ....FFFF........
      ...........5....
      ...........F....
      ................
      ................
