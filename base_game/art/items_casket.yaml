# The casket of the first labyrinth, shut and open.
sprites:
  humming_casket:
    frame_ms: 250
    pixels: |
      ................ ................ .............D.. ................
      ................ ................ ..Y............. ................
      .......DD....... .......DD...D... .......DD....... .......DD.....Y.
      .....uD99Dt..... ...Y.uD99Dt..... .....uD99Dt..... .....uD99Dt.....
      ....XXuDDtWW.... ....XXuDDtWW.... ....XXuDDtWW..Y. .D..XXuDDtWW....
      ...XYXXutXXWW... ...XYXXutXXWW... ...XYXXutXXWW... ...XYXXutXXWW...
      ..XYXXXXXXXWWV.. ..XYXXXXXXXWWV.. ..XYXXXXXXXWWV.. ..XYXXXXXXXWWV..
      ..uu9uuuuuttts.. ..uu9uuuuuttts.. ..uu9uuuuuttts.. ..uu9uuuuuttts..
      ..1V11uDDt11V1.. ..1V11u9Dt11V1.. ..1V11uD9t11V1.. ..1V11uDDt11V1..
      ..XWWWuDCtWWVV.. ..XWWWuDCtWWVV.. ..XWWWuDCtWWVV.. ..XWWWuDCtWWVV..
      ..XWYWWutWWXVV.. ..XWYWWutWWXVV.. ..XWYWWutWWXVV.. ..XWYWWutWWXVV..
      ..WWWWWWWWWVVV.. ..WWWWWWWWWVVV.. ..WWWWWWWWWVVV.. ..WWWWWWWWWVVV..
      ..uuuuuuutttss.. ..uuuuuuutttss.. ..uuuuuuutttss.. ..uuuuuuutttss..
      ..ut1......1ts.. ..ut1......1ts.. ..ut1......1ts.. ..ut1......1ts..
      .11111111111111. .11111111111111. .11111111111111. .11111111111111.
      ................ ................ ................ ................

  silent_casket:
    pixels: |
      .......ss.......
      .....ts55ss.....
      ....WWWssWVV....
      ...WWVVVVVVVV...
      ..tVVVVVVVVVVs..
      ..tttttttsssss..
      ..t1111111111s..
      ..t1000000001s..
      ..uuuuuuttttss..
      ..WWWWt55sWVVV..
      ..WWWWWssWWVVV..
      ..WWWWWWWWVVVV..
      ..ttttttssssss..
      ..ts1......1ss..
      .11111111111111.
      ................
