# Set pieces and lairs of the mine. Rails never run along a wall, so there is always a cell to step off to.
rooms:
  # Two tracks, and a cart at opposite ends: whoever crosses the room crosses both.
  mine_sidings:
    map: |
      L......#
      .c=====.
      ........
      .=====c.
      #......L
    legend: &legend
      "=": { terrain: mine_rails }
      c: { terrain: mine_rails, prop: mine_cart }
      T: { prop: mine_timber }
      s: { terrain: mine_seep }
      L: { terrain: mine_lamp }
      X: { terrain: base:barricade }
      C: { prop: base:chest }

  # Puzzle: the wages are boarded up, and the track ends at the boards.
  mine_pay_office:
    map: |
      #.....###
      ..====XC#
      ..=...###
      ..c..L###
      #...#####
    legend: *legend

  # Puzzle: an open lantern cannot reach the chest without lighting the gas, which fells the timbers.
  mine_gassy_stope:
    map: |
      ###C###
      #.Ts..#
      ....T..
      .s.....
      #....s#
      ##...##
    legend: *legend

  # Nearly every cell lies under a beam.
  mine_timber_hall:
    map: |
      #.....L
      .T..T..
      .......
      ..T..T.
      L.....#
    legend: *legend

  # Lair: a ring, so a cart can be sent after the engine from either side.
  mine_roundhouse:
    map: |
      L.......L
      .=====c=.
      .=.....=.
      .=.T...=.
      .=...T.=.
      .=.....=.
      .=c=====.
      L.......L
    legend: *legend

  # Lair: a figure of eight, whose crossing is the worst place to stand.
  mine_crossing:
    map: |
      L.....###
      .=c==..L#
      .=..=.T..
      .=..=....
      .=======.
      ....=..=.
      ..T.=..=.
      #L..==c=.
      ###.....L
    legend: *legend
