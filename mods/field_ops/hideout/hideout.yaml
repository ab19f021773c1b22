levels:
  hideout:
    name: The Boathouse
    theme: base
    music: briefing
    charted: true
    script: hideout/hideout.rhai
    map: |
      ###########
      #LLL...==o#
      #........o#
      #...T.h...#
      #.........#
      #=..@.....#
      #==.....oo#
      ###########
    legend:
      L: { prop: locker }
      "=": { prop: crate }
      o: { prop: barrel }
      T: { prop: map_table }
      h: handler

props:
  map_table:
    name: Map table
    description: Walk into it for the list of missions.
    sprite: map_table
    glyph: "?"
    color: "#50f0d0"
    solid: true
    hints: { visit: 1 }
    script: hideout/map_table.rhai

actors:
  handler:
    name: Heron
    description: Your handler. Walk into her to talk.
    sprite: handler
    glyph: h
    color: "#f0c05a"
    hostile: false
    stats: { hp: 10 }
    talk: { heron: {} }
