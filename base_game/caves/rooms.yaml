# Set pieces of the caves. They hold no actors, so that each level's own `spawns` decide who lives in them.
rooms:
  # The pot and the totems split a crowd of enemies in two.
  goblin_kitchen:
    map: |
      #.....#
      .T...T.
      .......
      ...P...
      .......
      #..b..#
    legend: { T: { prop: goblin_totem }, P: { prop: stew_pot }, b: { item: poultice } }

  # Tall fungus hides the chest until someone tramples a path to it.
  fungus_grove:
    map: |
      ##....##
      #..ff..#
      ..ffff..
      .ffCfff.
      ..ffff..
      #..ff..#
      ##....##
    legend: { f: { terrain: tall_fungus }, C: { prop: chest } }

  # The crystals block walking but not shots, which favours the hero's bow and the goblins' slings.
  crystal_seam:
    map: |
      ##.......
      #.....x..
      ....xx...
      ...xx....
      ..x.....#
      .......##
    legend: { x: { prop: cave_crystal } }

  # The safe way to the chest winds between the traps.
  trapped_hoard:
    map: |
      #.....#
      ..^.^..
      .^..n..
      ..#C#..
      ..###..
      #.....#
    legend: { "^": { prop: spike_trap }, n: { prop: snare_trap }, C: { prop: chest } }

  # A passage one cell wide, where the hero can fight a crowd one at a time.
  hourglass_cave:
    map: |
      #...##...#
      ....##....
      ..........
      ....##....
      #...##...#

  # Stalagmites give cover everywhere, and block every long view.
  stone_forest:
    map: |
      #.......#
      ..O...O..
      ....O....
      .O.....O.
      ...O.O...
      .O.....O.
      #...O...#
      ##.....##
    legend: { O: { prop: stalagmite } }

  # An aisle of totems, with the goblins' offering at its end.
  totem_shrine:
    map: |
      ##fCf##
      #.....#
      ..T.T..
      .......
      ..T.T..
      .......
      #.....#
    legend: { T: { prop: goblin_totem }, f: { terrain: tall_fungus }, C: { prop: chest } }

  # The hero can circle the pillar, and lure or knock goblins into the puffballs.
  puffball_ring:
    map: |
      ##....##
      #......#
      .p.##...
      ..f##f..
      ...##.p.
      #......#
      ##....##
    legend: { p: { prop: spore_trap }, f: { terrain: tall_fungus } }
