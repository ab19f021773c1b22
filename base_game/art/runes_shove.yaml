# The shove runes, which are square ochre blocks, and what they do.
sprites:
  ram_rune:
    pixels: |
      ................
      ..yyyyyyyyyyym..
      .yzmmmmmmmmmmmb.
      .ymbbbbbbbbbbmb.
      .ymbbbbb9bbbbmb.
      .ymbbbbb99bbbmb.
      .ymbzzz9999bbmb.
      .ymbzzz99999bmb.
      .ymbzzz9999abmb.
      .ymbaaaa99abbmb.
      .ymbbbbb9abbbmb.
      .ymbbbbbabbbbmb.
      .ymbbbbbbbbbbmb.
      .mmmmmmmmmmmmmb.
      ..bbbbbbbbbbba..
      ................

  rebuff_rune:
    pixels: |
      ................
      ..yyyyyyyyyyym..
      .yzmmmmmmmmmmmb.
      .ymbbbbbbbbbbmb.
      .ymbuuuuuuuubmb.
      .ymbu999tttubmb.
      .ymbu999tttubmb.
      .ymbu999tttubmb.
      .ymbau99ttuabmb.
      .ymbbu99ttubbmb.
      .ymbbau9tuabbmb.
      .ymbbbauuabbbmb.
      .ymbbbbaabbbbmb.
      .mmmmmmmmmmmmmb.
      ..bbbbbbbbbbba..
      ................

  skittle_rune:
    pixels: |
      ................
      ..yyyyyyyyyyym..
      .yzmmmmmmmmmmmb.
      .ymbbbbbbbbbbmb.
      .ymbbbbbb99bbmb.
      .ymbbbbbb99bbmb.
      .ymbbbbbbrrbbmb.
      .ymbbbbbb99bbmb.
      .ymbbzzb9999bmb.
      .ymbzzzy9999bmb.
      .ymbzzyy9999bmb.
      .ymbayyaa99abmb.
      .ymbbaabbaabbmb.
      .mmmmmmmmmmmmmb.
      ..bbbbbbbbbbba..
      ................

  pestle_rune:
    pixels: |
      ................
      ..yyyyyyyyyyym..
      .yzmmmmmmmmmmmb.
      .ymbbbbbbbbbbmb.
      .ymbbbbbbbuubmb.
      .ymbbzbbzbutbmb.
      .ymbbazbzbuubmb.
      .ymbbba99btubmb.
      .ymbzz9999uubmb.
      .ymbaaa99autbmb.
      .ymbbbzazbuubmb.
      .ymbbzabzbtubmb.
      .ymbbabbabaabmb.
      .mmmmmmmmmmmmmb.
      ..bbbbbbbbbbba..
      ................

  friction_rune:
    pixels: |
      ................
      ..yyyyyyyyyyym..
      .yzmmmmmmmmmmmb.
      .ymbbbbbbbbbbmb.
      .ymbbbbbbobbbmb.
      .ymbbbbboobbbmb.
      .ymbzzbboyobbmb.
      .ymbaaboyyoobmb.
      .ymbzzboyzyobmb.
      .ymbaaboz9zobmb.
      .ymbzzboz9zobmb.
      .ymbaabaozoabmb.
      .ymbbbbbaaabbmb.
      .mmmmmmmmmmmmmb.
      ..bbbbbbbbbbba..
      ................

  bull_rune:
    pixels: |
      ................
      ..yyyyyyyyyyym..
      .yzmmmmmmmmmmmb.
      .ymbbbbbbbbbbmb.
      .ymb9bbbbbb9bmb.
      .ymb9bbbbbb9bmb.
      .ymb99zzzz99bmb.
      .ymba9zzzz9abmb.
      .ymbbarzzrabbmb.
      .ymbbbzzzzbbbmb.
      .ymbbbyyyybbbmb.
      .ymbbbayyabbbmb.
      .ymbbbbaabbbbmb.
      .mmmmmmmmmmmmmb.
      ..bbbbbbbbbbba..
      ................

  quake_rune:
    pixels: |
      ................
      ..yyyyyyyyyyym..
      .yzmmmmmmmmmmmb.
      .ymbbbbbbbbbbmb.
      .ymbbbb99bbbbmb.
      .ymbbbb99bbbbmb.
      .ymbb999999bbmb.
      .ymbba9999abbmb.
      .ymbzba99abzbmb.
      .ymbazbaabzabmb.
      .ymbzzzbbzzzbmb.
      .ymbaazzbzaabmb.
      .ymbbbaababbbmb.
      .mmmmmmmmmmmmmb.
      ..bbbbbbbbbbba..
      ................

  icon_wound_up:
    pixels: |
      m..y...
      mo.yz..
      .oo.zz.
      ..oo.z9
      .oo.zz.
      mo.yz..
      m..y...

  shove_impact:
    pixels: |
      ................ ..........y..... ..........o.....
      ................ .........yy..... ..oo.....oo.....
      ................ ...yy....yy..... ..ooo....oo.....
      .........z...... ...yyy..yzy..... ...ooo..oyo.....
      .....z...z...... ....zzyyzzy..... ...oy...........
      .....zz.9z...... ....yzzyzzy..... ................
      ......9z9z...... .....y9z9zyyyyyy ............oooo
      ......z9999zz... ...yyzz9999zzyyy ...o........yooo
      ...zz9999z...... yyyzz9999zzyy... oooy........o...
      ......z9z9...... yyyyyyz9z9y..... oooo............
      ......z9.zz..... .....yzzyzzy.... ................
      ......z...z..... .....yzzyyzz.... ...........yo...
      ......z......... .....yzy..yyy... .....oyo..ooo...
      ................ .....yy....yy... .....oo....ooo..
      ................ .....yy......... .....oo.....oo..
      ................ .....y.......... .....o..........

  shove_tumble:
    pixels: |
      ................ ................ ................ ................
      ................ ................ ................ ................
      ................ ................ ................ ................
      ................ ................ ................ ................
      ......8999...... ........88...... ................ ......88........
      .....899998..... .......8998..... .......8.8...... .....8998.......
      ....89199198.... .....8999198.... ......8989...... ....991998......
      ....89999998.... ......819999.... .....891198..... ....9999198.....
      .....891198..... .....8919999.... ....89999998.... ....999918......
      ......9898...... ......899199.... ....89199198.... ....8919998.....
      ......8.8....... .......8998..... .....899998..... .....8998.......
      ................ ........88...... ......9998...... ......88........
      ................ ................ ................ ................
      ................ ................ ................ ................
      ................ ................ ................ ................
      ................ ................ ................ ................
