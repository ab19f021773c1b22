# The puzzles, bargains and ambushes of the frozen hell.
rooms:
  # Puzzle: the flask on the shore freezes a way to the cache.
  frozen_island:
    map: |
      f.......#
      ..wwwww..
      .wwwwwww.
      .wwwCwww.
      .wwwwwww.
      ..wwwww..
      #.......#
    legend:
      w: { one_of: [{ terrain: deep_water }, { terrain: lava }], pick: once }
      f: { item: frost_flask }
      C: { prop: ice_cache }

  # Puzzle: each floe bears one crossing, so the way back from the cache must be another way.
  frozen_floes:
    map: |
      .........
      .w-ww%ww.
      .w-ww-ww.
      .w----%-.
      .wwC-www.
      .www--ww.
      .wwww-ww.
      .........
    legend: { w: { terrain: deep_water }, "-": { terrain: thin_ice }, "%": { terrain: cracked_ice }, C: { prop: ice_cache } }

  # Puzzle: only fire frees the coffer, and a bowl spills away from whoever tips it.
  frozen_larder:
    map: |
      #.......#
      ....xxx..
      ..B..Hx..
      ....xxx..
      ..B......
      #.......#
    legend:
      B: { prop: fire_bowl }
      H: { prop: icebound_coffer }
      x: { one_of: [{ prop: ice_crystal }, { prop: horned_idol }], pick: once }

  # Bargain: the pact trades one lasting strength for another.
  frozen_chancery:
    map: |
      ##...##
      #I...I#
      .......
      ..LPL..
      .......
      #I...I#
      ##...##
    legend:
      P: { prop: demon_pact }
      L: { one_of: [{ terrain: lava }, { prop: cold_brazier }], pick: once }
      I: { prop: horned_idol }

  # Bargain: an imp's stall, which takes gold or warmth.
  frozen_pawnshop:
    map: |
      #.....#
      .x***x.
      ..*S*..
      .......
      #b...b#
    legend:
      S: { prop: imp_scales }
      "*": { one_of: [{ terrain: snowdrift }, { terrain: rime }], pick: once }
      x: { prop: ice_crystal }
      b: { prop: cold_brazier }

  # Ambush: the figures thaw when the ember is taken, and charge across the ice.
  frozen_statuary:
    map: |
      #.......#
      .F.....F.
      ...===...
      ...=P=...
      ...===...
      .x.....x.
      #.......#
    legend:
      F: { prop: frozen_figure }
      x: { one_of: [{ prop: horned_idol }, { terrain: snowdrift }], pick: deal }
      "=": { terrain: ice }
      P: { prop: warm_pedestal }

  # Ambush: two shadows come for whoever robs the cache, among crystals that block the view.
  frozen_umbrary:
    map: |
      ##.....##
      #.x...x.#
      ....~....
      .x.~P~.x.
      ....~....
      #.x...x.#
      ##.....##
    legend:
      x: { one_of: [{ prop: ice_crystal }, { prop: ice_crystal }, { terrain: snowdrift }], pick: deal }
      "~": { terrain: rime }
      P: { prop: shadowed_cache }

props:
  ice_cache:
    name: Ice Cache
    description: Left where nobody could walk off with it.
    sprite: ice_cache
    glyph: "="
    color: "#ffc83d"
    solid: true
    traits:
      bait: { table: frozen_chest, opened: broken_ice, least_gold: 12, most_gold: 24 }
  icebound_coffer:
    name: Icebound Coffer
    description: Frozen shut. A flame would free it.
    sprite: ice_cache
    glyph: "="
    color: "#a8dcf0"
    tags: [icebound]
    solid: true
    traits: { inscribed: { message: It is frozen shut. A flame would free it. } }
  demon_pact:
    name: Demon's Pact
    description: Walk into it to read the terms. Do read them.
    sprite: demon_pact
    glyph: "?"
    color: "#ff6a28"
    solid: true
    talk: demon_pact
  imp_scales:
    name: Imp's Scales
    description: One trade. The owner is out, being wicked.
    sprite: goblin_scales
    glyph: "?"
    color: "#ffc83d"
    solid: true
    talk: imp_scales
  warm_pedestal:
    name: Warm Pedestal
    description: Take its treasure, and the frozen figures thaw.
    sprite: bait_pedestal
    glyph: "!"
    color: "#ffc83d"
    solid: true
    traits:
      bait: { table: frozen_chest, opened: empty_pedestal, least_gold: 12, most_gold: 24 }
      wakes_sleepers: { actor: demon, from: frozen_figure, leaves: broken_ice, message: The figures drip. Then they stretch. }
  frozen_figure:
    name: Frozen Figure
    description: A demon in ice. Its eyes are on the pedestal.
    sprite: frozen_figure
    glyph: "0"
    color: "#ff6b5a"
    solid: true
  shadowed_cache:
    extends: ice_cache
    name: Shadowed Cache
    description: It casts two shadows, and they will fight for it.
    glyph: "!"
    traits:
      calls_ambush: { actor: shadow, count: 2, message: The shadows get up off the floor. }

reactions:
  coffers_thaw:
    field: fire
    damage: [flame]
    on: [icebound]
    leaves: frozen_coffer
    removes: [fire]
    adds: { steam: 30 }
    sound: steam_hiss

prompts:
  demon_pact:
    extends: bargain
    text: All terms are for good. There is no small print, which is worrying.
    options:
      might:
        label: Sign for 1 ATK
        text: It costs 5 maximum health.
        params: { leaves: spent_altar, stats: { hp: -5, atk: 1 }, blood: 0, table: none, odds: 100, heals: 0, lays: none }
        hints: { hp: -5, atk: 1 }
      sorcery:
        label: Sign for 2 MAG
        text: It costs 1 DEF.
        params: { leaves: spent_altar, stats: { def: -1, mag: 2 }, blood: 0, table: none, odds: 100, heals: 0, lays: none }
        hints: { def: -1, mag: 2 }
      life:
        label: Sign for 5 maximum health
        text: It costs 1 ATK.
        params: { leaves: spent_altar, stats: { atk: -1, hp: 5 }, blood: 0, table: none, odds: 100, heals: 0, lays: none }
        hints: { atk: -1, hp: 5 }
  imp_scales:
    extends: bargain
    text: The pans are marked "yours" and "soon mine".
    options:
      gold:
        label: Trade 70 gold
        text: For a treasure.
        take: { gold: 70 }
        params: { leaves: stuck_scales, table: frozen_chest, blood: 0, stats: {}, odds: 100, heals: 0, lays: none }
        hints: { last_resort: 1 }
      warmth:
        label: Trade 5 health
        text: For 2 fire flasks.
        give: { fire_flask: 2 }
        params: { leaves: stuck_scales, blood: 5, stats: {}, table: none, odds: 100, heals: 0, lays: none }
        hints: { heal: -5 }
      ethers:
        label: Trade 3 ethers
        text: For 2 poultices.
        take: { ether: 3 }
        give: { poultice: 2 }
        params: { leaves: stuck_scales, blood: 0, stats: {}, table: none, odds: 100, heals: 0, lays: none }
        hints: { heal: 6 }
