levels:
  # Every level extends this one, for its legend and its script. Scenarios with a map of their own are played by it.
  snowfield:
    name: Snowfield
    theme: snow
    charted: true
    script: monsters/area.rhai
    # An area with no `burrowers` is a safe one. `arena` picks the battle prompt.
    params: { least_level: 1, arena: snow, burrowers: [] }
    types: { burrowers: [actor id] }
    map: |
      #####
      #.@.#
      #####
    legend:
      T: { prop: fir }
      "*": { prop: lit_fir }
      l: { prop: lamp }
      "=": { prop: fence }
      o: { prop: rock }
      I: { prop: ice_block }
      H: { prop: house_wall }
      W: { prop: house_window }
      "[": { prop: roof_left }
      "^": { prop: roof }
      "]": { prop: roof_right }
      "!": { prop: chimney }
      L: { prop: lair }
      "&": { prop: campfire }
      $: { item: present }
      "'": { item: glass_shard }
      "%": { item: glass_heap }
      u: { item: cocoa }
      j: { item: gingerbread }
      s: snowling
      h: frost_hare
      b: icicle_bat
      w: wolf
      m: cave_mite
      f: shroomkin
      G: coal_golem
      Y: yeti

  indoors:
    extends: snowfield
    name: Indoors
    theme: house
    music: indoors
    legend:
      B: { prop: bed }
      t: { prop: table }
      c: { prop: chair }
      S: { prop: shelf }
      F: { prop: fireplace }
      K: { prop: stove }
      O: { prop: barrel }
      X: { prop: crate }
      r: { prop: rug }
      v: { prop: plant }
