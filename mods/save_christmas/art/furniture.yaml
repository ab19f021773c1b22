# What stands in the houses and the factory.
sprites:
  bed:
    pixels: |
      ..11........11..
      .1dc11111111dc1.
      .1cddddddddddb1.
      .1cbvwwwwwwvbb1.
      .1cbwwwwwwwwbb1.
      .1cbtvvvvvvtbb1.
      .1c9999999999b1.
      .1crRrrrrrrrqb1.
      .1crr9rr9rr9qb1.
      .1cr9r99r99rqb1.
      .1crrrrrrrrrqb1.
      .1crrhrrhrrhqb1.
      .1dqqqqqqqqqpd1.
      .1cddddddddddb1.
      _1cb11111111cb1_
      ._11________11_.

  table:
    pixels: |
      ................
      ................
      .......1........
      ......1z1.......
      ..11111o111111..
      .1eeeee9eeeeee1.
      1eddddd9ddddddc1
      1edwwdmymddwwdc1
      1edvvddddddvvdc1
      1eddddddddddddc1
      1cccrrrrrrrrccb1
      .1bbq9q99q9qbb1.
      .1cb1qqqqqq1cb1.
      .1cb11111111cb1.
      _1cb1______1cb1_
      ._11________11_.

  chair:
    pixels: |
      ................
      ................
      ................
      ....1......1....
      ...1e111111e1...
      ...1dddddddc1...
      ...1db1cb1bc1...
      ...1db1cb1bc1...
      ...1dcccccbc1...
      ...1drRRRrrc1...
      ...1drrrrrqc1...
      ...1dqqqqqqc1...
      ...1dddddddc1...
      ...1cb1111cb1...
      .._1cb1__1cb1_..
      ..._11____11_...

  shelf:
    pixels: |
      .11111111111111.
      1eddddddddddddc1
      1daaaaaaaaaaaab1
      1darBahyaaawwab1
      1darBqhyaWawvab1
      1dqrHqgmaWavvab1
      1ddddddddddddcb1
      1daaaaaaaaaaaab1
      1dae9aaaTraByab1
      1daooaCaTrhBmab1
      1daomaBagqgHmab1
      1ddddddddddddcb1
      1dcccccbcccccbb1
      1dcccycbcycccbb1
      1cbbbbbbbbbbbba1
      _11111111111111_

  fireplace:
    frame_ms: 250
    pixels: |
      .11111111111111. .11111111111111. .11111111111111.
      .15654665456541. .15654665456541. .15654665456541.
      1111111111111111 1111111111111111 1111111111111111
      1eddddddddddddc1 1eddddddddddddc1 1eddddddddddddc1
      1bbwwbbbbbbwwbb1 1bbwwbbbbbbwwbb1 1bbwwbbbbbbwwbb1
      .15rr111111hh41. .15rr111111hh41. .15rr111111hh41.
      .16rr00r000hh51. .16rr0000r0hh51. .16rr000000hh51.
      .1rrq00or00ghh1. .1rrq0r0or0ghh1. .1rrq000r00ghh1.
      .14410royr01431. .14410oroo01431. .1441r0oo0r1431.
      .16510oyyor1541. .1651royyo01541. .1651ooyyro1541.
      .1541royzyo1441. .1541oyzzyr1441. .1541oyzyyo1441.
      .1441oyzwzo1331. .1441oyzwyo1331. .1441oywzzo1331.
      .1651bccbcb1541. .1651bccbcb1541. .1651bccbcb1541.
      1566666666666541 1566666666666541 1566666666666541
      1444444444444331 1444444444444331 1444444444444331
      .11111111111111. .11111111111111. .11111111111111.

  stove:
    frame_ms: 375
    pixels: |
      .........11..... .........11.....
      ........1541.... ........1541....
      ...111..1541.... ...111..1541....
      ..1vwv1.1431.... ..1vwv1.1431....
      .1vwwvt11541.... .1vwwvt11541....
      .1tvvtt11541111. .1tvvtt11541111.
      1666666666655541 1666666666655541
      .14444444444331. .14444444444331.
      .14522222254631. .14522222254631.
      .1452oyoyo54431. .1452yzyzy54431.
      .1452yzyzy54631. .1452zozoz54631.
      .1452roror54431. .1452ryryr54431.
      .14555555554331. .14555555554331.
      .13333333333321. .13333333333321.
      _14311111111321_ _14311111111321_
      ._11________11_. ._11________11_.

  barrel:
    pixels: |
      ................
      ................
      .....111111.....
      ....1cddddc1....
      ...1dbccccbc1...
      ..1dbccbcccbb1..
      ..1cdbbbbbbcb1..
      ..15cddddccb31..
      ..1d56665544b1..
      ..1ddcdcdcbcb1..
      ..1ddcdcdcbcb1..
      ..15dcdcdcbc31..
      ..1c56665544b1..
      ...1ccbccbbb1...
      ..__1bbbbba1__..
      ...__111111__...

  crate:
    pixels: |
      ................
      ................
      ..111111111111..
      .1eeeeeeeeeeed1.
      .1eddcdddcdddc1.
      .1eddcdddcdddc1.
      .1eeeeeeeeeeed1.
      .1d4bbbbbbbd4c1.
      .1dbccbccbddbc1.
      .1dbccbcddcbbc1.
      .1dbccddcbccbc1.
      .1dbddcccbccbc1.
      .1dddbbbbbbbbc1.
      .1d4ddddddcc4c1.
      _1bbbbbbbbbbbb1_
      ._111111111111_.

  rug:
    pixels: |
      pppppppppppppppp
      pmdmdmdmdmdmdmdp
      pdqqqqqmmqqqqqmp
      pmqqqqmqqmqqqqdp
      pdqqqmqppqmqqqmp
      pmqqmqpqqpqmqqdp
      pdqmqpqddqpqmqmp
      pmmqpqdggdqpqmdp
      pdmqpqdggdqpqmmp
      pmqmqpqddqpqmqdp
      pdqqmqpqqpqmqqmp
      pmqqqmqppqmqqqdp
      pdqqqqmqqmqqqqmp
      pmqqqqqmmqqqqqdp
      pdmdmdmdmdmdmdmp
      pppppppppppppppp

  workbench:
    pixels: |
      ................
      ................
      ...........11...
      ..111.....1rr1..
      .16651.111rRrr1.
      .155411CC1yy1y1.
      1eedeeCBBeyyyye1
      1eddddBBHd1dd1c1
      1edcddddddddddc1
      1edcdd6666cbddc1
      1eddddddddddddc1
      1cccccccccccccb1
      .1cbaaaaaaaacb1.
      .1cbbccccccbcb1.
      _1cb11111111cb1_
      ._11________11_.

  conveyor:
    frame_ms: 250
    pixels: |
      ................ ................ ................ ................
      ................ ................ ................ ................
      ................ ................ ................ ................
      1111111111111111 1111111111111111 1111111111111111 1111111111111111
      6666666666666666 6666666666666666 6666666666666666 6666666666666666
      3353335333533353 3335333533353335 5333533353335333 3533353335333533
      3335333533353335 5333533353335333 3533353335333533 3353335333533353
      5333533353335333 3533353335333533 3353335333533353 3335333533353335
      5333533353335333 3533353335333533 3353335333533353 3335333533353335
      3335333533353335 5333533353335333 3533353335333533 3353335333533353
      3353335333533353 3335333533353335 5333533353335333 3533353335333533
      yyyyyyyyyyyyyyyy yyyyyyyyyyyyyyyy yyyyyyyyyyyyyyyy yyyyyyyyyyyyyyyy
      mammmammmammmamm mammmammmammmamm mammmammmammmamm mammmammmammmamm
      mmmmmmmmmmmmmmmm mmmmmmmmmmmmmmmm mmmmmmmmmmmmmmmm mmmmmmmmmmmmmmmm
      1111111111111111 1111111111111111 1111111111111111 1111111111111111
      ________________ ________________ ________________ ________________

  present_rack:
    pixels: |
      .11111111111111.
      1yzyyyyyyyyyyym1
      1daaaaaaaaaaaab1
      1dayayaaaaarrab1
      1drryrraawaaaab1
      1drryrrBBwBhrhb1
      1dqqmqqHHvHgqgb1
      1eddddddddddddb1
      1daaaaaaaaaaaab1
      1daaraaaaaywyab1
      1dyyryyaaXXyXXb1
      1dyyryyTwTXyXWb1
      1dmmqmmTwTWmWWb1
      1eddddddddddddb1
      1cb1111111111cb1
      _11__________11_

  chest:
    pixels: |
      ................
      ................
      ................
      ................
      ..11111111111...
      .1yddddddddcm1..
      1yddddddddddcm1.
      1yccccccccccbm1.
      1yccccccccccbm1.
      1yaaaayyyaaaam1.
      1ymmmmyzymmmmm1.
      1ycccbm1mcccbm1.
      1ycccbmmmcccbm1.
      1ybbbbbbbbbbbm1.
      1ymmmmmmmmmmmm1_
      _1111111111111_.

  chest_open:
    pixels: |
      ................
      ................
      ..11111111111...
      .1ymmmmmmmmmm1..
      1ybbbbbbbbbbam1.
      1ybaaaaaaaaaam1.
      1ybaaaaaaaaaam1.
      .1mmmmmmmmmmm1..
      1y00000000000m1.
      1y0aaaaaaaaa0m1.
      1ymmmmyzymmmmm1.
      1ycccbm1mcccbm1.
      1ycccbmmmcccbm1.
      1ybbbbbbbbbbbm1.
      1ymmmmmmmmmmmm1_
      _1111111111111_.
