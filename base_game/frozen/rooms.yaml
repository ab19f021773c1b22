rooms:
  # The demons have long lanes to charge along, and the hero can lead them onto the icicle traps.
  frozen_lists:
    map: |
      b........b
      ..........
      .d..^^..d.
      ..........
      b........b
    legend: { b: { prop: cold_brazier }, d: demon, "^": { prop: icicle_trap } }

  # The crystals block the view, and shadows wait behind them.
  frozen_grove:
    map: |
      ##.....##
      #..x..s.#
      .x....x..
      ....x....
      ..x.C..x.
      .s...x...
      #..x....#
      ##.....##
    legend: { x: { prop: ice_crystal }, s: shadow, C: { prop: frozen_coffer } }

  # The last camp of earlier delvers: supplies, and good ground to fall back on.
  frozen_camp:
    map: |
      #.....#
      ..**P..
      .**b**.
      .P***..
      #.....#
    legend: { "*": { terrain: snowdrift }, b: { prop: cold_brazier }, P: { prop: icebound_pack } }

  # Frost runes ring the coffer, but leave a safe way in.
  frozen_rune_vault:
    map: |
      .......
      .I.r.I.
      ..~~r..
      .r~C~r.
      ..r~~..
      .I.r.I.
      .......
    legend: { I: { prop: horned_idol }, r: { prop: frost_rune }, "~": { terrain: rime }, C: { prop: frozen_coffer } }

  frozen_nest:
    map: |
      ##....##
      #..~~..#
      ..~a~~x.
      .x~~P~..
      ...~~a..
      #...~..#
      ##....##
    legend: { "~": { terrain: rime }, a: abomination, x: { prop: ice_crystal }, P: { prop: icebound_pack } }

  # The idols give cover from the eyes.
  frozen_gallery:
    map: |
      ..........
      .I..I..I..
      ...e....e.
      ~~~~~~~~~~
      ..I..I..I.
      ..........
    legend: { I: { prop: horned_idol }, e: cold_eye, "~": { terrain: rime } }

  # The runes leave few places to dodge the jailer's hook.
  frozen_gaol:
    map: |
      P#.....#P
      .#.....#.
      ...r.r...
      ....j....
      ...r.r...
      .#.....#.
      c#.....#c
    legend: { P: { prop: icebound_pack }, r: { prop: frost_rune }, j: chain_demon, c: ice_crawler }

  # An imp stands on each side of the rock, and a shadow rift flings a hurried hero across the room.
  frozen_rift_hall:
    map: |
      .........
      .i..#..o.
      ...###...
      ..#####..
      ...###...
      .o..#..i.
      .........
    legend: { i: sleet_imp, o: { prop: shadow_rift } }

  frozen_shrine:
    map: |
      ###...###
      ##b...b##
      #...h...#
      ..I~~~I..
      ...~C~...
      ..I~~~I..
      #...h...#
      ##b...b##
      ###...###
    legend:
      b: { prop: cold_brazier }
      I: { prop: horned_idol }
      "~": { terrain: rime }
      C: { prop: frozen_coffer }
      h: glacier_hulk
