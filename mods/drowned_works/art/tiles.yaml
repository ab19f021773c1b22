# The tile set: tread plate underfoot, and brass pipes on green copper. Floors stay dark, so that creatures stand out.
palettes:
  works:
    extends: base:main
    colors:
      "E": "#16282d" # deck, dark
      "F": "#1e343a" # deck
      "G": "#29444a" # deck, light
      "H": "#2c6460" # verdigris, dark
      "I": "#4b9683" # verdigris
      "J": "#56402a" # old brass, dark
      "K": "#8d6a31" # old brass
      "L": "#c79f4b" # old brass, light
      "w": "#1f6fa088" # water, through which the floor shows
      "x": "#6cc8e0a0" # ripple

sprites:
  floor_tread:
    palette: works
    pixels: |
      FFFFFFFFFFFFFFFE
      FFFFFFFFFFFFFFFE
      FFFGFFGFFFFGFFFE
      FFGEFFEGFFGEFFFE
      FFEFFFFEFFEFFFFE
      FFFFFFFFFFFFFFFE
      FFGFFFFGFFGFFFFE
      FFEGFFGEFFEGFFFE
      FFFEFFEFFFFEFFFE
      FFFFFFFFFFFFFFFE
      FFFGFFGFFFFGFFFE
      FFGEFFEGFFGEFFFE
      FFEFFFFEFFEFFFFE
      FFFFFFFFFFFFFFFE
      FFFFFFFFFFFFFFFE
      EEEEEEEEEEEEEEEE

  floor_plate:
    palette: works
    pixels: |
      FFFFFFFFFFFFFFFE
      FGGFFFFFFFFFGGFE
      FGEFFFFFFFFFGEFE
      FFFFFFFFFFFFFFFE
      FFFFFFFFFFFFFFFE
      FFFFFFFFFFFFFFFE
      FFFFFFFFFFFFFFFE
      FFFFFFFFFFFFFFFE
      FFFFFFFFFFFFFFFE
      FFFFFFFFFFFFFFFE
      FFFFFFFFFFFFFFFE
      FFFFFFFFFFFFFFFE
      FGGFFFFFFFFFGGFE
      FGEFFFFFFFFFGEFE
      FFFFFFFFFFFFFFFE
      EEEEEEEEEEEEEEEE

  floor_drain:
    palette: works
    pixels: |
      FFFFFFFFFFFFFFFE
      FFFFFFFFFFFFFFFE
      FFFFFFFFFFFFFFFE
      FFFFFGGGGGGFFFFE
      FFFFGEEEEEEGFFFE
      FFFGEGGGGGGEGFFE
      FFFGEEEEEEEEGFFE
      FFFGEGGGGGGEGFFE
      FFFGEEEEEEEEGFFE
      FFFGEGGGGGGEGFFE
      FFFFGEEEEEEGFFFE
      FFFFFGGGGGGFFFFE
      FFFFFFFFFFFFFFFE
      FFFFFFFFFFFFFFFE
      FFFFFFFFFFFFFFFE
      EEEEEEEEEEEEEEEE

  face_pipe:
    palette: works
    pixels: |
      KKKKKKKJKKKKKKKJ
      LLL8LLLKLLLL8LLK
      JJJJJJJJJJJJJJJJ
      IIIIIIIHIIIIIIIH
      I8HHHH8EI8HHHH8E
      IHHHHHHEIHHHHHHE
      HHHHHKLKHHHHHHHE
      KKKKKL8LKKKKKKKK
      L88LLL8LLLL888LL
      KKKKKKLKKKKKKKKK
      JJJJJJKJJJJJJJJJ
      EEEEEJJJEEEEEEEE
      IHHHHHHEIHHHHHHE
      HIHHHHIEHIHGHHIE
      GGHGGGGEGGGGHGGE
      MMMMMMMMMMMMMMMM

  face_gauge:
    palette: works
    pixels: |
      KKKKKKKJKKKKKKKJ
      LLL8LLLKLLLL8LLK
      JJJJJJJJJJJJJJJJ
      IIIIIIIHIIIIIIIH
      I8HHHHJKKJHHHH8E
      IHHHHKL88LKHHHHE
      HHHHJL999rLJHHHE
      KKKKK899r98KKKKK
      L88LK891998K88LL
      KKKKJL9999LJKKKK
      JJJJJJKLLKJJJJJJ
      EEEEEJEJJEEEEEEE
      IHHHHHHEIHHHHHHE
      HIHHHHIEHIHGHHIE
      GGHGGGGEGGGGHGGE
      MMMMMMMMMMMMMMMM

  face_valve:
    palette: works
    pixels: |
      KKKKKKKJKKKKKKKJ
      LLL8LLLKLLLL8LLK
      JJJJJJJJJJJJJJJJ
      IIIIIIIHIIIIIIIH
      I8HHHH8EI8HHHH8E
      IHHHHHHEqrrqHHHE
      HHHHHKLrpEEprHHE
      KKKKKLqpKrrKpqKK
      L88LLLrqrLLrqrLL
      KKKKKKqpKqqKpqKK
      JJJJJJKqpEEpqJJJ
      EEEEEJJJpqqpEEEE
      IHHHHHHEIHHHHHHE
      HIHHHHIEHIHGHHIE
      GGHGGGGEGGGGHGGE
      MMMMMMMMMMMMMMMM

  face_porthole:
    palette: works
    pixels: |
      KKKKKKKJKKKKKKKJ
      LLL8LLLKLLLL8LLK
      JJJJJJJJJJJJJJJJ
      IIIIIIIHIIIIIIIH
      I8HHHJKKKKJHHH8E
      IHHHKL8LLLLKHHHE
      HHHJLAABBAALJHHE
      KKKKLABCBBALKKKK
      L88KLBCBBDBLK8LL
      KKKKLBBBBBBLKKKK
      JJJJLABBBBALJJJJ
      EEEEJKLLLLKJEEEE
      IHHHHEJJJJEHHHHE
      HIHHHHIEHIHGHHIE
      GGHGGGGEGGGGHGGE
      MMMMMMMMMMMMMMMM

  face_ends:
    palette: works
    pixels: |
      MKLK........KLKM
      ML8K........K8LM
      MKKJ........JKKM
      MLK..........KLM
      MLK..........KLM
      MLK..........KLM
      MLK..........KLM
      MLKJ........JKLM
      M8LJ........JL8M
      MLKJ........JKLM
      MLK..........KLM
      MLK..........KLM
      MLK..........KLM
      MKJ..........JKM
      MJJ..........JJM
      MMM..........MMM

  wall_top:
    palette: works
    pixels: |
      EEEEEEEEEEEEEEE1
      MMMMMMMMMMMMMMM1
      MGMMMMMMMMMMMGM1
      MMMMMMMMMMMMMMM1
      MMMMMMMMMMMMMMM1
      MGMMMMMMMMMMMGM1
      MMMMMMMMMMMMMMM1
      1111111111111111
      EEEEEEE1EEEEEEEE
      MMMMMMM1MMMMMMMM
      MMMMMGM1MGMMMMMM
      MMMMMMM1MMMMMMMM
      MMMMMMM1MMMMMMMM
      MMMMMGM1MGMMMMMM
      MMMMMMM1MMMMMMMM
      1111111111111111

  rim_north:
    palette: works
    pixels: |
      MMMMMMJKJMMMMMMM
      KKKKKKL8LKKKKKKK
      L88LLLL8LLLL88LL
      KKKKKKKLKKKIKKKK
      JJJJJJJKJJHHJJJJ
      111111JJJ1111111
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

  rim_west:
    palette: works
    pixels: |
      MKLKJ1..........
      MK8KJ1..........
      MK8KJ1..........
      MKLKJ1..........
      MKLKJ1..........
      MKLKJ1..........
      JLLKJJ..........
      K88LKJ..........
      JLLKJJ..........
      MKLKJ1..........
      MKLKH1..........
      MKLIH1..........
      MK8KJ1..........
      MK8KJ1..........
      MKLKJ1..........
      MKLKJ1..........

  rim_east:
    palette: works
    pixels: |
      ..........1JKLKM
      ..........1JK8KM
      ..........1JK8KM
      ..........1JKLKM
      ..........1JKLKM
      ..........1JKLKM
      ..........JJKLLJ
      ..........JKL88K
      ..........JJKLLJ
      ..........1JKLKM
      ..........1HKLKM
      ..........1HILKM
      ..........1JK8KM
      ..........1JK8KM
      ..........1JKLKM
      ..........1JKLKM

  outer_corners:
    palette: works
    pixels: |
      MMMMMMM..MMMMMMM
      MKLLLKJ..JKLLLKM
      ML88LKJ..JKL88LM
      ML8LKKJ..JKKL8LM
      MLLKKJJ..JJKKLLM
      MKKKJJ1..1JJKKKM
      MJJJJ1....1JJJJM
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................

  inner_corners:
    palette: works
    pixels: |
      MKLKJ1....1JKLKM
      KL8KJ1....1JK8LK
      L8LKJ1....1JKL8L
      KKKJJ1....1JJKKK
      JJJJ1......1JJJJ
      1111........1111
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

  lost_cog:
    palette: works
    pixels: |
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      .........K.K....
      ........KKLKK...
      .......KKJ.JKJ..
      ........KJ.KJ...
      .......JKKKKJJ..
      ........EJEJE...
      ................
      ................
      ................

  lost_bolts:
    palette: works
    pixels: |
      ................
      ................
      ................
      ................
      ...KK...........
      ...JKJJ.........
      ...EE.E.........
      ................
      ................
      ................
      ...........s....
      ..........st....
      ..........EE....
      ................
      ................
      ................

  weed:
    palette: works
    pixels: |
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      .....H..........
      .....H..I.......
      ...H.IH.H.......
      ...H.HH.H.......
      ....HHEHH.......
      ....EEEE........
      ................
      ................
      ................
