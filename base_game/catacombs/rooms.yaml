rooms:
  # Pillars give cover on both sides, and a reliquary waits at the far end.
  crypt_nave:
    map: |
      ..........
      .p.p.p.p.f
      ......s..C
      .p.p.p.p.f
      ..........
    legend: { p: { prop: crypt_pillar }, f: { prop: crypt_brazier }, C: { prop: reliquary }, s: skeleton }

  # The ghouls can heal on the bone piles, so the player should lure them out.
  crypt_ossuary:
    map: |
      ##....##
      #.bb.b.#
      ..bgbb..
      ..bbbg..
      #.b.bb.#
      ##....##
    legend: { b: { prop: bone_pile }, g: ghoul }

  crypt_graveyard:
    map: |
      .........
      .h.h.h.h.
      .m.z.m.l.
      .........
      .h.h.h.h.
      .l.m.z.m.
      .........
    legend: { h: { prop: headstone }, m: { terrain: grave_mud }, l: { prop: loose_slab }, z: zombie }

  # The font heals once, so the player can come back to it when hurt.
  crypt_chapel:
    map: |
      ##...##
      #f...f#
      .......
      ...F...
      .......
      #f...f#
      ##...##
    legend: { f: { prop: crypt_brazier }, F: { prop: blessed_font } }

  # The player can step on a blade plate as the undead close in, to hit them all.
  crypt_blade_hall:
    map: |
      .........
      .x.....x.
      ...z.s...
      ....x....
      .p.....p.
      .........
    legend: { x: { prop: blade_plate }, p: { prop: crypt_pillar }, z: zombie, s: skeleton }

  # Alcoves that are good to fight from, unless they are cursed.
  crypt_niches:
    map: |
      #u#.#c#S#
      .........
      .........
      .........
      #c#u#.#u#
    legend: { u: { prop: burial_urn }, c: { prop: curse_glyph }, S: { prop: sarcophagus } }

  # The archer on the island shoots while the hero wades through the mud or walks round to the opening.
  crypt_moat:
    map: |
      .........
      .mmmmmmm.
      .m.....m.
      .m.aC....
      .m.....m.
      .mmmmmmm.
      .........
    legend: { m: { terrain: grave_mud }, a: skeleton_archer, C: { prop: reliquary } }

  # Two archers, and pillars to advance behind.
  crypt_gallery:
    map: |
      ..........
      ..p...p.a.
      ....p.....
      .a.....p..
      ..........
    legend: { p: { prop: crypt_pillar }, a: skeleton_archer }

  crypt_kings_tomb:
    map: |
      ###...###
      #u.....u#
      ...fcf...
      ..s.S.M..
      ...fcf...
      #u.....u#
      ###...###
    legend:
      u: { prop: burial_urn }
      f: { prop: crypt_brazier }
      c: { prop: curse_glyph }
      S: { prop: sarcophagus }
      s: skeleton
      M: mummy_priest
