# The hatch and its wheel, the watch, and the icons of effects.
sprites:
  boilers_locked_hatch:
    palette: base:main
    pixels: |
      ......1111......
      ....1yyyyyy1....
      ..1yyyyaaymmm1..
      ..yyyaccccammm..
      .1yyaccccbbamm1.
      .yyacctuutbbamm.
      1yycctu11utbbmb1
      1yaccu1111tbbab1
      1yaccu1111tbbab1
      1yycbtt11tsbbbb1
      .ymabbssssbbabb.
      .1mmabbbbbbabb1.
      ..mmmabbbbabbb..
      ..1mmmmaabbbb1..
      ....1mbbbbb1....
      ......1111......

  boilers_open_hatch:
    palette: base:main
    frame_ms: 400
    pixels: |
      ......1111...... ......1111......
      ....1yyyyyy1.... ....1yyyyyy1....
      ..1yyyy11ymmm1.. ..1yyyy11ymmm1..
      ..yyyt1111tmmm.. ..yyyt1111tmmm..
      .1yy1tuuuut1mm1. .1yy1tuuuutpmm1.
      .yypptpppptppmm. .yypptpppptppmm.
      1yypptpppptppmb1 1yyqptpqpqtqpmb1
      1yqqqtuuuutqqqb1 1yqqqtuuuutqqqb1
      1yqqqsqqqqsqqqb1 1yqrqsqrqrsrqrb1
      1yyrrsrrrrsrrbb1 1yyrrsrrrrsrrbb1
      .ymrrsttttsrrbb. .ymorsttttsorbb.
      .1mmoooooooobb1. .1mmoooooooobb1.
      ..mmmoooooobbb.. ..mmmyoyoyobbb..
      ..1mmmmyybbbb1.. ..1mmmmyybbbb1..
      ....1mbbbbb1.... ....1mbbbbb1....
      ......1111...... ......1111......

  boilers_key:
    palette: base:main
    pixels: |
      ................
      .......rr.......
      ....llrrrrrr....
      ...llrrrqrrrr...
      ..llr..rq..rrr..
      ..lr...rq...rq..
      ..rr...yy...qq..
      .rrrrryzymrrrqq.
      .rrqqqyymmqqqqq.
      ..rr...mm...qq..
      ..rr...rq...qq..
      ..rrr..rq..qqq..
      ...rrrqrqqqqq...
      ....rqqqqqqq....
      .......qq.......
      ................

  foreman_watch:
    palette: base:main
    pixels: |
      ................
      ......yyy.mym...
      .....y...y...m..
      ......yym.....y.
      ..9...mym...9.m.
      ..98yyyyyym89...
      ...yy99199mm....
      ..yy9999999mm...
      ..y999919998m...
      ..y19991rr91m...
      ..y999999998m...
      ..ym9999998mb...
      ...mm88188mb....
      ....mmmmmbb.....
      ................
      ................

  boiler_icon_spring:
    palette: base:main
    pixels: |
      .yyyyy.
      y.....y
      y.zzz.y
      y.z.z.y
      y.z...y
      y..zzy.
      .m.....

  boiler_icon_dented:
    palette: base:main
    pixels: |
      uuu.ttt
      utt.tts
      ut.ttts
      utt.tts
      .tt.ts.
      ..t.s..
      ...s...

  boiler_icon_watch:
    palette: base:main
    pixels: |
      ...y...
      .yyyyy.
      y99199y
      y991r9y
      y99999y
      .y999y.
      ..mmm..
