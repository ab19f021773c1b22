# The runes of fire: one stone, with a glyph for each. Then what their ability and their effects show.
sprites:
  ember_rune:
    pixels: |
      .........o......
      ....o...oor.....
      ...oor.oorr..o..
      ...orroorrqroor.
      ..oorqqqqqqqqrq.
      ..orqpppzpppqrq.
      .oorpppzzppppq..
      .orqpppzzzpzpq..
      ..orppzzzzzopqq.
      .oorppzzozzppqq.
      .orqppzooozppq..
      ..rrpppzozpppq..
      ..rrqpppppppqq..
      ...rrqqqqqqqq...
      ....rrqq.qqq....
      .....rq...q.....

  cinder_rune:
    pixels: |
      .........o......
      ....o...oor.....
      ...oor.oorr..o..
      ...orroorrqroor.
      ..oorqqqqqqqqrq.
      ..orqzzzzzzzqrq.
      .oorpzppoppzpq..
      .orqpzpozopzpq..
      ..orpzpozopzpqq.
      .oorppzpopzppqq.
      .orqpppzpzpppq..
      ..rrppppzppppq..
      ..rrqpppppppqq..
      ...rrqqqqqqqq...
      ....rrqq.qqq....
      .....rq...q.....

  wildfire_rune:
    pixels: |
      .........o......
      ....o...oor.....
      ...oor.oorr..o..
      ...orroorrqroor.
      ..oorqqqqqqqqrq.
      ..orqpppzpppqrq.
      .oorpppzzzpppq..
      .orqpppzozpppq..
      ..orpppppppppqq.
      .oorppzpppzppqq.
      .orqpzzzpzzzpq..
      ..rrpzozpzozpq..
      ..rrqpppppppqq..
      ...rrqqqqqqqq...
      ....rrqq.qqq....
      .....rq...q.....

  bellows_rune:
    pixels: |
      .........o......
      ....o...oor.....
      ...oor.oorr..o..
      ...orroorrqroor.
      ..oorqqqqqqqqrq.
      ..orqzzpppppqrq.
      .oorppzzzppppq..
      .orqpppoozpopq..
      ..orpppoozzzpqq.
      .oorpppoozpopqq.
      .orqppzzzppppq..
      ..rrpzzppppppq..
      ..rrqpppppppqq..
      ...rrqqqqqqqq...
      ....rrqq.qqq....
      .....rq...q.....

  salamander_rune:
    pixels: |
      .........o......
      ....o...oor.....
      ...oor.oorr..o..
      ...orroorrqroor.
      ..oorqqqqqqqqrq.
      ..orqppzzpppqrq.
      .oorpopzzpoppq..
      .orqppzzzzpppq..
      ..orpppzzppppqq.
      .oorppzzzzpppqq.
      .orqpopzppoppq..
      ..rrppppzzzppq..
      ..rrqpppppppqq..
      ...rrqqqqqqqq...
      ....rrqq.qqq....
      .....rq...q.....

  comet_rune:
    pixels: |
      .........o......
      ....o...oor.....
      ...oor.oorr..o..
      ...orroorrqroor.
      ..oorqqqqqqqqrq.
      ..orqpppoppoqrq.
      .oorpppoppoppq..
      .orqppoppopppq..
      ..orppzzzppopqq.
      .oorpzzzzpoppqq.
      .orqpzzzzopppq..
      ..rrppzzpppppq..
      ..rrqpppppppqq..
      ...rrqqqqqqqq...
      ....rrqq.qqq....
      .....rq...q.....

  dragon_rune:
    pixels: |
      .........o......
      ....o...oor.....
      ...oor.oorr..o..
      ...orroorrqroor.
      ..oorqqqqqqqqrq.
      ..orqzpppppzqrq.
      .oorpzzpppzzpq..
      .orqppzzzzzppq..
      ..orppzpzpzppqq.
      .oorppzzzzzppqq.
      .orqpppzzzpppq..
      ..rrpppopopppq..
      ..rrqpppppppqq..
      ...rrqqqqqqqq...
      ....rrqq.qqq....
      .....rq...q.....

  dragon_breath:
    pixels: |
      ................
      ............r...
      ..........rrr.r.
      ........rroorrr.
      ......rroooyor..
      ....rrooyyyoorr.
      ..rooyyyzzyyoor.
      .oyyzzzzzzzyyoor
      .oyyzzzzzzyyoor.
      ..rooyyzzyyyorr.
      ....rrooyyyooor.
      ......rroooyorr.
      ........rroorr..
      ..........rrr.r.
      ............r...
      ................

  icon_bellows_ready:
    pixels: |
      cc.....
      .ccc...
      ..bbc.o
      ..bbcyz
      ..bbc.o
      .ccc...
      cc.....

  icon_comet_ready:
    pixels: |
      ...r..r
      ..o..o.
      .o..o..
      .yyy..r
      yzzy.o.
      yzzyo..
      .yy....
