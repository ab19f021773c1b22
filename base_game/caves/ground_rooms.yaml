# Set pieces of the caves in which the ground decides the fight. They hold no actors.
rooms:
  # One bowl of coals burns the whole meadow, and whoever is crossing it. The pool is the place to watch from.
  tinder_meadow:
    map: |
      ##.....##
      #.ggggg.#
      .BggggggB
      ..ggggg..
      ~~.ggg...
      #~~....##
    legend:
      g: { terrain: tall_grass }
      "~": { terrain: shallow_water }
      B: { one_of: [{ prop: fire_bowl }, { prop: stalagmite }], pick: deal }

  # The bridge is the short way over, and the ledges are the place for a shove.
  sinkhole:
    map: |
      #.......#
      ...:=:...
      ..::=::..
      ..::=::..
      ...:=:...
      #.......#
    legend:
      ":": { terrain: chasm }
      "=": { one_of: [{ terrain: rope_bridge }, { terrain: stone_bridge }], pick: once }

  # The goblins keep their oil beside their powder, and their fire beside their oil.
  powder_store:
    map: |
      #.......#
      ..k...k..
      ..ooooo..
      .Booooo..
      ....o.k..
      #.......#
    legend:
      o: { terrain: oil }
      B: { prop: fire_bowl }
      k: { one_of: [{ prop: keg }, { prop: keg }, { prop: stalagmite }], pick: deal }

  # The moss shows who is coming, and the water slows nobody but carries lightning.
  glowing_ford:
    map: |
      ##m...m##
      #..~~~..#
      m.~~w~~..
      ..~~~~~.m
      ..~~w~~..
      #..~~~..#
      ##m...m##
    legend:
      m: { terrain: glow_moss }
      "~": { terrain: shallow_water }
      w: { one_of: [{ terrain: deep_water }, { prop: cave_crystal }] }

  # Webs hold the first pursuers in a row, where one spark reaches them all.
  spinners_gallery:
    map: |
      #........#
      ..ww.Ow...
      .B.www.w..
      ..wO.www..
      ...w..w...
      #........#
    legend:
      w: { one_of: [{ terrain: web }, { terrain: web }, { terrain: trampled_grass }] }
      O: { prop: stalagmite }
      B: { prop: fire_bowl }
