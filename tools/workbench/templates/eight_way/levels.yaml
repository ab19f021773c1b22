levels:
  garden:
    name: The Moon Garden
    theme: garden
    hides_rooms: false
    map: |
      ###########################
      #####.L.G.L.######...b...*#
      ####.........#####.~~.....#
      ###...........###..~~~..w.#
      ##..~~....@.........~.....#
      #..~~~~.......###.......L.#
      #..~~~.....o..####...######
      ##......b....######.#######
      ####...#########.....L...##
      ###.....#######...~~...T..#
      ##.L..w...b......~~~~....*#
      #*.~~....######...~~...o..#
      ###########################
    legend:
      "~": { terrain: pond }
      L: { terrain: stone_lantern }
      G: { prop: moon_gate }
      "*": { item: moon_shard }
      o: { item: berries }
      b: beetle
      w: wisp
      T: toad_king

terrains:
  pond:
    description: Too deep to wade. Sparks and wisps fly over it.
    sprite: pond
    edges: pond_edges
    glyph: "~"
    color: "#4a78c8"
    passable: [fly]
  stone_lantern:
    description: Somebody keeps it lit.
    sprite: stone_lantern
    glyph: "¡"
    color: "#f9a040"
    passable: []
    light: { color: "#f9a040", radius: 2 }
