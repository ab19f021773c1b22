# The puzzles, bargains and ambushes of the caves. They hold no actors until the hero springs something.
rooms:
  # Puzzle: the chest is walled in. The keg by the cracked wall opens it, and any other is only loud.
  miners_secret:
    map: |
      #.......#
      ..#####..
      ..##C##..
      ..##%##..
      ...k.....
      .......x.
      #.......#
    legend:
      "%": { terrain: cracked_wall }
      k: { prop: keg }
      x: { one_of: [{ prop: keg }, { prop: stalagmite }] }
      C: { prop: chest }

  # Puzzle: tipped from the right side, the bowl lights a trail of oil that ends at the barricade.
  boarded_larder:
    map: |
      #.......#
      .....###.
      .Boo.#C#.
      ...o.#X#.
      ...oooo..
      #.......#
    legend:
      B: { prop: fire_bowl }
      o: { one_of: [{ terrain: oil }, { terrain: trampled_grass }], pick: once }
      X: { terrain: barricade }
      C: { prop: chest }

  # Puzzle: three bridges lead to the chest, and two of them end in a trap.
  hanging_hoard:
    map: |
      #.......#
      ..::=::..
      .:::t:::.
      .==tCt==.
      .:::::::.
      ..:::::..
      #.......#
    legend:
      ":": { terrain: chasm }
      "=": { terrain: rope_bridge }
      t: { one_of: [{ prop: spike_trap }, { prop: snare_trap }, { terrain: scree }], pick: deal }
      C: { prop: chest }

  # Bargain: the scales make one trade, at goblin rates.
  weighing_room:
    map: |
      #.....#
      ..T.T..
      ...S...
      ..x.x..
      #.....#
    legend:
      T: { prop: goblin_totem }
      S: { prop: goblin_scales }
      x: { one_of: [{ prop: stew_pot }, { prop: cave_crystal }, { terrain: scree }], pick: deal }

  # Bargain: a small coin buys a chance, and a large one a certainty.
  wishing_grotto:
    map: |
      ##...##
      #m.~.m#
      ..~~~..
      .~~W~~.
      ..~~~..
      #m.~.m#
      ##...##
    legend:
      W: { prop: wishing_well }
      "~": { terrain: shallow_water }
      m: { one_of: [{ terrain: glow_moss }, { terrain: tall_fungus }] }

  # Ambush: the treasure is real, and so is the string that leads from it to a gong.
  baited_cave:
    map: |
      #ff...ff#
      f.......f
      ..x...x..
      ....P....
      ..x...x..
      f.......f
      #ff...ff#
    legend:
      f: { one_of: [{ terrain: tall_fungus }, { terrain: tall_grass }], pick: once }
      x: { one_of: [{ prop: keg }, { prop: stalagmite }, { prop: goblin_totem }, { terrain: scree }], pick: deal }
      P: { prop: bait_pedestal }

  # Ambush: the cooks are lying in the grass, which the bowl can set alight once they are up.
  goblin_picnic:
    map: |
      #ggggggg#
      ggg...ggg
      gg..P..gg
      gg.....gg
      ggg.B.ggg
      #ggggggg#
      ##.....##
    legend: { g: { terrain: tall_grass }, P: { prop: unwatched_pot }, B: { prop: fire_bowl } }

props:
  goblin_scales:
    name: Goblin Scales
    description: One trade. There is a thumbprint on the pan.
    sprite: goblin_scales
    glyph: "?"
    color: "#ffc83d"
    solid: true
    talk: goblin_scales
  stuck_scales:
    name: Stuck Scales
    description: Closed for business.
    sprite: goblin_scales
    glyph: "_"
    color: "#77738a"
    solid: true
  wishing_well:
    name: Wishing Well
    description: One wish each. Walk into it to see the rates.
    sprite: wishing_well
    glyph: "?"
    color: "#4f9ac8"
    solid: true
    talk: wishing_well
  silent_well:
    name: Silent Well
    description: It has heard enough.
    sprite: wishing_well
    glyph: "_"
    color: "#77738a"
    solid: true
  bait_pedestal:
    name: Baited Pedestal
    description: Treasure on a string. Three goblins hold the end.
    sprite: bait_pedestal
    glyph: "!"
    color: "#ffc83d"
    solid: true
    traits:
      bait: { table: cave_chest, opened: empty_pedestal, least_gold: 4, most_gold: 10 }
      calls_ambush: { actor: goblin, count: 3, message: A gong sounds. The goblins cannot believe it worked. }
  empty_pedestal:
    name: Empty Pedestal
    sprite: empty_pedestal
    glyph: "_"
    color: "#77738a"
    solid: true
  unwatched_pot:
    name: Unwatched Pot
    description: Help yourself. Two cooks are hiding in the grass.
    sprite: stew_pot
    glyph: "!"
    color: "#ffc83d"
    solid: true
    traits:
      bait: { table: cave_pot, draws: 2, opened: stew_pot }
      calls_ambush: { actor: goblin, count: 2, message: The cooks would like a word. }

loot:
  cave_pot:
    items: { poultice: 3, ether: 2, ration: 1 }

prompts:
  goblin_scales:
    extends: bargain
    text: Put something in one pan, and take what is in the other.
    options:
      poultices:
        label: Trade 2 poultices
        text: For a weapon.
        take: { poultice: 2 }
        params: { leaves: stuck_scales, table: cave_weapons, blood: 0, stats: {}, odds: 100, heals: 0, lays: none }
        hints: { heal: -6 }
      ether:
        label: Trade 1 ether
        text: For a flask.
        take: { ether: 1 }
        params: { leaves: stuck_scales, table: flasks, blood: 0, stats: {}, odds: 100, heals: 0, lays: none }
        hints: { last_resort: 1 }
      gold:
        label: Trade 12 gold
        text: For 2 poultices.
        take: { gold: 12 }
        give: { poultice: 2 }
        params: { leaves: stuck_scales, blood: 0, stats: {}, table: none, odds: 100, heals: 0, lays: none }
        hints: { heal: 6 }
  wishing_well:
    extends: bargain
    text: Far below, something clears its throat.
    options:
      small:
        label: Throw in 5 gold
        text: One chance in three of a treasure.
        take: { gold: 5 }
        params: { leaves: silent_well, table: cave_chest, odds: 33, blood: 0, stats: {}, heals: 0, lays: none }
        hints: { last_resort: 1 }
      large:
        label: Throw in 25 gold
        text: A treasure, for certain.
        take: { gold: 25 }
        params: { leaves: silent_well, table: cave_chest, blood: 0, stats: {}, odds: 100, heals: 0, lays: none }
        hints: { last_resort: 1 }
      health:
        label: Throw in 8 gold
        text: Regain 6 health.
        take: { gold: 8 }
        params: { leaves: silent_well, heals: 6, blood: 0, stats: {}, table: none, odds: 100, lays: none }
        hints: { heal: 6 }
