# Burning, chill and heavy blows, which work alike for the hero and for enemies.
effects:
  # Start it with `ignite` in library/elements/fire.rhai.
  alight:
    name: Alight
    description: 1 damage a round. Water puts it out.
    sprite: icon_alight
    sound: ignite
    rounds: 3
    script: library/elements/alight.rhai
    params: { damage: 1 }

  # Start it with `chill` in library/elements/cold.rhai.
  chilled:
    name: Chilled
    description: 1 less DEF for each dose. The third dose freezes.
    sprite: icon_chilled
    rounds: 5
    stacks: 3
    stats: { def: -1 }

  # For `announces`, with `range: 1`. Extend it for another `power`.
  heavy_blow:
    name: Heavy Blow
    description: Step off the marks.
    sprite: mark_heavy_blow
    rounds: 2
    warning: true
    traits: { lands_heavily: {} }

traits:
  # Like `lands`, but with the maker's ATK against DEF.
  lands_heavily:
    script: library/elements/lands_heavily.rhai
    forecast: { kind: attack, power: power }
    params: { power: 3, sprite: dust_puff, sound: crush }
    ids: { sprite: sprites, sound: sounds }

sprites:
  icon_alight:
    pixels: |
      ...r...
      ..rr.r.
      .rror..
      .rooor.
      rooyoor
      royzyor
      .rozor.

  icon_chilled:
    pixels: |
      uDDDDDu
      CDCDDCD
      .D.DC.D
      .C.DC.C
      ...D...
      ...C...
      .......

  mark_heavy_blow:
    pixels: |
      ................
      ................
      ....uuuuuuuu....
      ....uttttttu....
      ....stttttts....
      ....ssssssss....
      .......cb.......
      .......cb.......
      .......cb.......
      ..y....cb....y..
      ...y...cb...y...
      ................
      .yy..y....y..yy.
      ....y......y....
      ................
      ................
