# The furniture and floors of the Rime Tyrant's lairs, and the marks and icons of the fiends that work on the ground.
sprites:
  hellfire_cauldron:
    frame_ms: 200
    pixels: |
      ......r......... .........r...... ....o......r....
      .....ro...r..... ....r...or...... .......r........
      ....royo.oor.... ....oo.oyyor.... .....oryor.o....
      ..ttuuuuuuttts.. ..ttuuuuuuttts.. ..ttuuuuuuttts..
      9tsroyzzyyorss9. 9tsroyzzyyorss9. 9tsroyzzyyorss9.
      98soyz99zyoos89. 98soyz99zyoos89. 98soyz99zyoos89.
      .8ttuuutttsss8.. .8ttuuutttsss8.. .8ttuuutttsss8..
      ..stttssssssN... ..stttssssssN... ..stttssssssN...
      .stutsssssssNN.. .stutsssssssNN.. .stutsssssssNN..
      .sttssssssssNN.. .sttssssssssNN.. .sttssssssssNN..
      .sqrrooooorrqq.. .sqrrooooorrqq.. .sqrrooooorrqq..
      ..ssssssssNNN... ..ssssssssNNN... ..ssssssssNNN...
      ...NsssssNNN.... ...NsssssNNN.... ...NsssssNNN....
      ..ts..NNN..sN... ..ts..NNN..sN... ..ts..NNN..sN...
      .1ts1111111sN1.. .1ts1111111sN1.. .1ts1111111sN1..
      ..111111111111.. ..111111111111.. ..111111111111..

  cracked_ice_pillar:
    pixels: |
      ..u9999999uuDt..
      ..tDDDDDDCCCBs..
      ...ABBBBBBBAA...
      ....9DDDCCCB....
      ....9DADCCCB....
      ....9DDACCAB....
      .....ADAAACB....
      ......AACCA.....
      ....9DDACCCB....
      ....9DADACCB....
      ....9ADDCACB....
      ....9DDDCCCB....
      ...u999uuuDDt...
      ..tDDDDDDCCCBs..
      .1sBBBBBBBBAAs1.
      ..111111111111..

  capped_vent:
    pixels: |
      ................
      ................
      ......uuuu......
      ....uuDDDDuu....
      ...uDDtpptDDt...
      ..uD9tpqqptDDt..
      ..uDtpqrrqptCt..
      ..uDpqroorqpCt..
      ..uDpqror9qpCt..
      ..uDtpqr9qptCt..
      ..tDDtpqqptCCs..
      ...tDCtpptCCs...
      ....ttCCCCss....
      ......ssss......
      ................
      ................

  tyrant_black_ice:
    extends: ice
    colors: { "E": "#1c1234", "F": "#271846", "G": "#3f2668", "H": "#7a3bb3", "I": "#b967e6" }

  tyrant_black_ice_edges:
    extends: ice_edges
    colors: { "G": "#4c2c7c", "H": "#7a3bb3", "J": "#140c26" }

  frozen_mark_shove:
    pixels: |
      9..9...
      D9.D9..
      .D9.D9.
      ..D9.D9
      .D9.D9.
      D9.D9..
      9..9...

  frozen_mark_jaws:
    pixels: |
      hhhhhhh
      9u.9.u9
      9..9..9
      .......
      .9...9.
      .9u.u9.
      hhhhhhh

  frozen_icon_quenched:
    pixels: |
      .u...u.
      u...u..
      .u...u.
      .67D65.
      677D665
      66D6D55
      .5D555.

  frozen_icon_hourglass:
    pixels: |
      uuuuuuu
      .DDDDD.
      ..DCD..
      ...D...
      ..t.t..
      .t.D.t.
      uuuuuuu
