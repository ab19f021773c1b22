levels:
  camp:
    name: Delvers' Camp
    theme: camp
    map: |
      #############
      #T..N...N..T#
      #...........#
      #.n...>...n.#
      #...........#
      #.s.........#
      #A....F..b..#
      #B..g.....BB#
      #.....@.C...#
      #T.a.......T#
      #############
    legend:
      ">": { prop: way_down }
      C: { prop: guild_chest }
      F: { prop: campfire }
      n: { prop: tent }
      N: { prop: guild_banner }
      T: { prop: pine_tree }
      A: { prop: camp_anvil }
      B: { prop: camp_barrel }
      g: guide
      s: camp_smith
      a: camp_archer
      b: camp_bard
    script: camp/welcome.rhai
    traits: { haven: {} }

props:
  way_down:
    name: The Way Down
    description: Always open. Few come back up.
    sprite: way_down
    glyph: ">"
    color: "#7fe8f0"
    avoid: true
    hints: { exit: 1 }
    script: camp/way_down.rhai

actors:
  camp_smith:
    extends: townsperson
    name: Smith
    description: Too busy to talk.
    sprite: bystander_smith
    glyph: s

  camp_archer:
    extends: townsperson
    name: Archer
    description: Counts her arrows, again.
    sprite: bystander_archer
    glyph: a

  camp_bard:
    extends: townsperson
    name: Bard
    description: Is leaving room for your verse.
    sprite: bystander_bard
    glyph: b
