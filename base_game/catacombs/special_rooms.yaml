# The puzzles, bargains and ambushes of the catacombs.
rooms:
  # Puzzle: the inscription tells which of three tombs holds the treasure. The others call skeletons.
  crypt_three_tombs:
    map: |
      .........
      ..T.T.T..
      .........
      .f..i..f.
      #.......#
    legend:
      T: { one_of: [{ prop: cooks_tomb }, { prop: ringers_tomb }, { prop: diggers_tomb }], pick: deal }
      i: { one_of: [{ prop: cooks_epitaph }, { prop: ringers_epitaph }, { prop: diggers_epitaph }] }
      f: { prop: crypt_brazier }

  # Puzzle: the levers lift the bars if they are pulled in the order of a life.
  crypt_lever_hall:
    map: |
      .........
      ...###...
      ...#C#...
      .i.#G#...
      .........
      ..L.L.L..
      .........
    legend:
      C: { prop: reliquary }
      G: { terrain: portcullis }
      i: { prop: lever_inscription }
      L: { one_of: [{ prop: cradle_lever }, { prop: ring_lever }, { prop: coffin_lever }], pick: deal }

  # Puzzle: fire clears the barricade, but rot gas gathers round it. Light it early, or from well back.
  crypt_gas_cellar:
    map: |
      ..........
      ......###.
      ......v##.
      .BooooXC#.
      ......v##.
      ......###.
      ..........
    legend:
      B: { prop: fire_bowl }
      o: { terrain: oil }
      v: { one_of: [{ terrain: rot_vent }, { prop: burial_urn }], pick: deal }
      X: { terrain: barricade }
      C: { prop: reliquary }

  # Bargain: the altar takes health, for now or for good.
  crypt_red_chapel:
    map: |
      #.....#
      .f.;.f.
      ..;A;..
      .f.;.f.
      #.....#
    legend:
      A: { prop: blood_altar }
      ";": { terrain: defiled_ground }
      f: { one_of: [{ prop: crypt_brazier }, { prop: burial_urn }], pick: once }

  # Bargain: gold buys healing, or a patch of holy ground to fight on.
  crypt_almonry:
    map: |
      ##...##
      #u...u#
      .......
      ...A...
      .......
      #u...u#
      ##...##
    legend:
      A: { prop: alms_font }
      u: { one_of: [{ prop: headstone }, { prop: burial_urn }, { prop: crypt_brazier }] }

  # Ambush: the tombs open when the offering is taken. The holy ground is the place to meet their owners.
  crypt_wake:
    map: |
      .........
      .T.....T.
      ....P....
      .........
      ...hhh...
      #u.....u#
    legend:
      T: { prop: restless_tomb }
      P: { prop: grave_offering }
      h: { one_of: [{ terrain: holy_ground }, { terrain: shallow_water }], pick: once }
      u: { prop: burial_urn }

  # Ambush: the urns are full of skulls, which a well-timed step on the blade plate cuts down.
  crypt_columbarium:
    map: |
      #U#u#u#U#
      .........
      ..x...x..
      ....P....
      .........
      #u#u#U#u#
    legend:
      U: { prop: chattering_urn }
      u: { prop: burial_urn }
      x: { one_of: [{ prop: blade_plate }, { prop: crypt_pillar }], pick: deal }
      P: { prop: gilded_casket }

props:
  sealed_tomb:
    name: Sealed Tomb
    description: Read the inscription first. Wrong tombs call guards.
    sprite: sealed_tomb
    glyph: "?"
    color: "#b8bcc8"
    solid: true
    talk: riddle_tomb
  cooks_tomb: { extends: sealed_tomb, name: Tomb of the Cook, tags: [cook] }
  ringers_tomb: { extends: sealed_tomb, name: Tomb of the Bell-Ringer, tags: [ringer] }
  diggers_tomb: { extends: sealed_tomb, name: Tomb of the Gravedigger, tags: [digger] }
  open_tomb:
    name: Open Tomb
    sprite: open_tomb
    glyph: "_"
    color: "#77738a"
    solid: true
  inscription:
    name: Inscription
    description: Walk into it to read it.
    sprite: inscription
    glyph: "¶"
    color: "#ffe8a0"
    solid: true
    traits: { inscribed: {} }
  cooks_epitaph:
    extends: inscription
    tags: [clue, cook]
    traits: { inscribed: { message: "It reads: The treasure lies with one who caused a stir." } }
  ringers_epitaph:
    extends: inscription
    tags: [clue, ringer]
    traits: { inscribed: { message: "It reads: The treasure lies with one whose work took a toll." } }
  diggers_epitaph:
    extends: inscription
    tags: [clue, digger]
    traits: { inscribed: { message: "It reads: The treasure lies with one who let everybody down." } }

  lever_inscription:
    extends: inscription
    traits: { inscribed: { message: "It reads: Born, wed, buried. Kindly keep to the order." } }
  cradle_lever:
    name: Cradle Lever
    description: One of three. Out of turn, it lets out poison.
    sprite: lever
    glyph: "/"
    color: "#ffc83d"
    solid: true
    traits:
      pulled_in_order: { place: 1, leaves: pulled_lever, from: portcullis, to: raised_portcullis, penalty: poison_gas }
  ring_lever: { extends: cradle_lever, name: Ring Lever, traits: { pulled_in_order: { place: 2 } } }
  coffin_lever: { extends: cradle_lever, name: Coffin Lever, traits: { pulled_in_order: { place: 3 } } }

  blood_altar:
    name: Blood Altar
    description: It names its price first. It does not take gold.
    sprite: blood_altar
    glyph: "?"
    color: "#e84c40"
    solid: true
    talk: blood_altar
  spent_altar:
    name: Spent Altar
    description: It could not manage another drop.
    sprite: spent_altar
    glyph: "_"
    color: "#77738a"
    solid: true
  alms_font:
    name: Alms Font
    description: Blessings are free. The water is not.
    sprite: blessed_font
    glyph: "?"
    color: "#ffe8a0"
    solid: true
    talk: alms_font

  grave_offering:
    name: Grave Offering
    description: Take it, and the marked tombs open.
    sprite: bait_pedestal
    glyph: "!"
    color: "#ffc83d"
    solid: true
    traits:
      bait: { table: catacomb_chest, opened: empty_pedestal, least_gold: 8, most_gold: 16 }
      wakes_sleepers: { actor: ghoul, from: restless_tomb, leaves: open_tomb, message: The lids slide off. }
  restless_tomb:
    name: Marked Tomb
    description: A ghoul is inside, minding the offering.
    sprite: sealed_tomb_marked
    glyph: "0"
    color: "#ff6b5a"
    solid: true
  gilded_casket:
    extends: grave_offering
    name: Gilded Casket
    description: Rob it, and skulls fly out of the urns.
    traits:
      wakes_sleepers: { actor: biting_skull, from: chattering_urn, leaves: bone_pile, message: The urns burst! }
  chattering_urn:
    name: Chattering Urn
    description: Ashes do not usually have teeth.
    sprite: burial_urn
    glyph: "&"
    color: "#ff6b5a"
    solid: true

prompts:
  riddle_tomb:
    title: "{speaker}"
    text: One tomb holds treasure. The others call two skeletons.
    script: special/riddle_tomb.rhai
    types: { table: loot table id, leaves: prop id, mourner: actor id }
    cancel: leave
    focus: leave
    options:
      open:
        label: Lift the lid
        params: { answers: [cook, ringer, digger], table: catacomb_chest, leaves: open_tomb, mourner: skeleton, mourners: 2 }
        hints: { last_resort: 1 }
      leave: { label: Leave }
  blood_altar:
    extends: bargain
    text: The stone is warm, and in no hurry.
    options:
      treasure:
        label: Give 6 health
        text: For a treasure.
        params: { leaves: spent_altar, blood: 6, table: catacomb_chest, stats: {}, odds: 100, heals: 0, lays: none }
        hints: { heal: -6 }
      ward:
        label: Give 3 maximum health
        text: For 1 RES. Both are for good.
        params: { leaves: spent_altar, stats: { hp: -3, res: 1 }, blood: 0, table: none, odds: 100, heals: 0, lays: none }
        hints: { hp: -3, res: 1 }
      mana:
        label: Give 2 maximum health
        text: For 4 maximum mana. Both are for good.
        params: { leaves: spent_altar, stats: { hp: -2, mana: 4 }, blood: 0, table: none, odds: 100, heals: 0, lays: none }
        hints: { hp: -2 }
  alms_font:
    extends: bargain
    text: A notice suggests a donation, firmly.
    options:
      drink:
        label: Give 15 gold
        text: Regain 10 health.
        take: { gold: 15 }
        params: { leaves: dry_font, heals: 10, blood: 0, stats: {}, table: none, odds: 100, lays: none }
        hints: { heal: 10 }
      hallow:
        label: Give 8 gold
        text: Hallows the floor round the font.
        take: { gold: 8 }
        params: { leaves: dry_font, lays: holy_ground, blood: 0, stats: {}, table: none, odds: 100, heals: 0 }
        hints: { last_resort: 1 }
