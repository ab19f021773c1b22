# Set pieces of the caves. They hold no actors, so that each level's own `spawns` decide who lives in them.
rooms:
  # The pot and the totems part a crowd in two.
  goblin_kitchen:
    map: |
      #.....#
      .T...T.
      .......
      ...P...
      .......
      #..b..#
    legend: { T: { prop: goblin_totem }, P: { prop: stew_pot }, b: { item: poultice } }

  # The chest is hidden until a way is trodden to it.
  fungus_grove:
    map: |
      ##....##
      #..ff..#
      ..ffff..
      .ffCfff.
      ..ffff..
      #..ff..#
      ##....##
    legend: { f: { prop: tall_fungus }, C: { prop: chest } }

  # Shots cross the crystals, and feet must go round: good for a bow, and for a sling.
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

  # A neck of rock, where one can hold off many.
  hourglass_cave:
    map: |
      #...##...#
      ....##....
      ..........
      ....##....
      #...##...#

  # Cover everywhere, and no long view.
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
    legend: { T: { prop: goblin_totem }, f: { prop: tall_fungus }, C: { prop: chest } }

  # Puffballs to lure or knock a goblin into, round a pillar to circle.
  puffball_ring:
    map: |
      ##....##
      #......#
      .p.##...
      ..f##f..
      ...##.p.
      #......#
      ##....##
    legend: { p: { prop: spore_trap }, f: { prop: tall_fungus } }
