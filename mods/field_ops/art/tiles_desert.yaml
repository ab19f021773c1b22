# Rippled sand at dusk, walled in by layered sandstone.
sprites:
  desert_floor_a:
    pixels: |
      LLLLLLLLLLLLLLLL
      LLLLLLLLLLLLLLLL
      LLLMMMMLLLLLLLLL
      LMMKKKKMMLLLLLLL
      LLLLLLLLLMMLLLLL
      LLLLLLLLLLLLLLLL
      LLLLLLLLLLLLLLLL
      LLLLLLLLLLLLLLLL
      LLLLLLLLLLLLLLLL
      LLLLLLLLLLLLLLLL
      LLLLLLLLLLMMMLLL
      LLLLLLLLMMKKKMMM
      LLLLLLLLLLLLLLLL
      LLLKLLLLLLLLLLLL
      LLLLLLLLLLLLLLLL
      LLLLLLLLLLLLLLLL

  desert_floor_b:
    pixels: |
      LLLLLLLLLLLLLLLL
      LLLLLLLLLLLLLLLL
      LLLLLLLLLLLLLLLL
      LLLLLLLLLLLLLLLL
      LLLLLLLLLLMMMLLL
      LLLLLLLMMMKKKMML
      LLLMLLLLLLLLLLLL
      LLLLLLLLLLLLLLLL
      LLLLLLLLLLLLLLLL
      LLLLLLLLLLLLLLLL
      LLLLLLLLLLLLLLLL
      LLLLLLLLLLLLLLLL
      LLMMMLLLLLLLLLLL
      LMKKKMMMLLLLLLLL
      LLLLLLLLLLLLLKLL
      LLLLLLLLLLLLLLLL

  desert_floor_c:
    pixels: |
      LLLLLLLLLLLLLLLL
      LLLLLLLLLLLLLLLL
      LLLLLLLLLLLLLLLL
      LLLLLLLLLLLLLLLL
      LLLLLLKLLLLLLLLL
      LLLLLLKMLLLKLLLL
      LLLLKKKKKLKMLLLL
      LLLKMLLLKKMLLLLL
      LLLLLLLLLKLLLLLL
      LLLLLLLLKMLLLLLL
      LLLLLLLKMLLLLLLL
      LLLLLLLLLLLLLLLL
      LLLLLLLLLLLLLLLL
      LLLLLLLLLLLLLLLL
      LLLLLLLLLLLLLLLL
      LLLLLLLLLLLLLLLL

  desert_face_a:
    pixels: |
      SSSSSSRSSSSSSSSR
      SSSSSSRSSSSSSSSR
      OOOOOORSOOOOOOSR
      SOOOORaSSSSSSSRa
      SSSSSRaRSSSSSRQa
      QRSSSSQRRRRRRQQa
      QRRRRRQSRRRRRQRa
      aSRRRSQaRSSSSRQQ
      aRSSSQQaRRRRRRRQ
      aRRRRQQaRRRRRRRa
      aRRRRQaaQRRRRQQQ
      aQRRRaQaRQQQQRRQ
      RQQQRQaRRRRRRQaa
      RRRRRaaQRRRRQaaa
      QRRRQaaQQQQQQaaa
      aaaaaaaaaaaaaaaa

  desert_face_b:
    pixels: |
      SSSSRSSSSSRSSSSR
      SSSSRSSSSSRSSSSR
      SOOSRSSSSSROOOOR
      SSRRaRSSSQaSOORa
      RSSQaRRRQQaSSSRa
      aRRQaSRRQRaQRSSQ
      aRRRaRSSRQaQRRRQ
      aRSSQRRRQQaQSRRQ
      aRRQQRRRRaaQRSRQ
      aRRQaaQRRRQaRRQQ
      aQRQQaRQQQQaRRQa
      aRQaQaRRRRaaQRQQ
      RRRaaQRRQaaRQQQa
      QRRaaQQQaaaRRRaa
      QQQaaQQQaaaQRRaa
      aaaaaaaaaaaaaaaa

  desert_face_c:
    pixels: |
      SSSSSSSSSRSSSSSR
      SSSSSSSSSRSSSSSR
      SSSSSSSSSROOOOOR
      RSSSSSSRQaSOOORa
      RRRRRRRRQaSSSRRa
      aRRRRRRRRaQRSSRQ
      aSSSSSSSQaQRRRQQ
      aRRRRRRRQaQSRRQQ
      aRRRRRRQaaQRSSSQ
      aQRRRRaaaQaRRRRQ
      aRQQQaa1aaaRRRRa
      aRRRRa111aaQRRRQ
      QRRRRSSSSSRQQaQa
      QQQQQQQQaaRRRQaa
      QQQQQQQQaaQRRQaa
      aaaaaaaaaaaaaaaa

  desert_face_ends:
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

  desert_top:
    pixels: |
      aaaaaaaaaaaaaaaa
      aaQQQQQaaaaaaaaa
      aQQbbbbbaaaabaaa
      aa11111aaaaaaaaa
      aaaaaaaaaaaaaaaa
      aaaaaaaaaaaaaaaa
      aaaaaaaaaaQQQQaa
      aaabbaaaaQbbbbba
      aaaaaaaaaa1111aa
      aaaaaaaaaaaaaaaa
      aaaaaaaaaaaaaaaa
      aaaQQQQQaaaaaaaa
      aaQQbbbbaaaaaaaa
      aaa11111aaaabbaa
      aaaaaaaaaaaaaaaa
      aaaaaaaaaaaaaaaa

  desert_rim_north:
    pixels: |
      a1111aa11111111a
      1SOOS11SOOOOOSS1
      SSSSSSRSSSSSSSSR
      RSSSRRQRRSSSSRRR
      QRRRRQaQRRRRRRQQ
      aQQQQa.aaQQQQQaa
      .aaaa....aaaaa..
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................

  desert_rim_west:
    pixels: |
      a1SRQa..........
      1SSSRQa.........
      1OSSRQa.........
      1OSSRQa.........
      1SSRRQa.........
      a1SRQa..........
      a1RQa...........
      1SSRQa..........
      1OSRRa..........
      1OSSRQa.........
      1OSSRQa.........
      1OSSRQa.........
      1OSSRQa.........
      1SSRRQa.........
      1SSRQa..........
      a1RRQa..........

  desert_rim_east:
    pixels: |
      ..........aQRS1a
      .........aQRSSS1
      .........aQRSSO1
      .........aQRSSO1
      .........aQRRSS1
      ..........aQRS1a
      ...........aQR1a
      ..........aQRSS1
      ..........aRRSO1
      .........aQRSSO1
      .........aQRSSO1
      .........aQRSSO1
      .........aQRSSO1
      .........aQRRSS1
      ..........aQRSS1
      ..........aQRR1a

  desert_outer_corners:
    pixels: |
      11111aa..aa11111
      1SOOS11..11SOOS1
      1OSSSSR..RSSSSO1
      1OSSRRQ..QRRSSO1
      1SSRRQa..aQRRSS1
      a1SRQa....aQRS1a
      a1RQa......aQR1a
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................

  desert_inner_corners:
    pixels: |
      a1SRQa....aQRS1a
      1SSSRQa..aQRSSS1
      SSSSRQa..aQRSSSS
      RSSSRQa..aQRSSSR
      QRRRRQa..aQRRRRQ
      aQQQQa....aQQQQa
      .aaaa......aaaa.
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................

  desert_pebbles:
    pixels: |
      ................
      ................
      ................
      ................
      ................
      ....NM..........
      ...NMMK.........
      ....KK....N.....
      .........MMK....
      ......N...K.....
      ......K.........
      ................
      ................
      ................
      ................
      ................

  desert_bones:
    pixels: |
      ................
      ................
      ................
      ................
      ................
      ...NN...........
      ..NOON.N.N.N....
      ..NKNNNNNNNNN...
      ...NN..N.N.N....
      ...KK..K.K.K....
      ................
      ................
      ................
      ................
      ................
      ................
