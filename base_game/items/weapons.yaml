# The hero's first sword, and the weapons of the caves. Those of deeper regions are in the `_gear` files.
items:
  adventurer_sword:
    name: Adventurer's Sword
    description: Plain, nicked and honest.
    sprite: adventurer_sword
    glyph: ")"
    slot: weapon
    tags: [close]
    stats: { atk: 1 }

  flint_spear:
    name: Flint Spear
    description: Keeps trouble at arm's length, and then some.
    sprite: flint_spear
    glyph: ")"
    slot: weapon
    stats: { atk: 2 }
    traits: { reach: { cells: 2 } }

  fang_dagger:
    name: Fang Dagger
    description: Something large is missing a tooth.
    sprite: fang_dagger
    glyph: ")"
    slot: weapon
    tags: [close]
    stats: { atk: 2 }
    traits: { ambush: { bonus: 2 } }

  short_bow:
    name: Short Bow
    description: For those who prefer not to be introduced.
    sprite: short_bow
    glyph: "}"
    sound: bow
    slot: weapon
    tags: [ranged]
    stats: { atk: 2 }
    traits: { shoots: { range: 4, close_penalty: 1 } }

  cleaver:
    name: Cleaver
    description: Best swung in bad company.
    sprite: cleaver
    glyph: ")"
    slot: weapon
    tags: [close]
    stats: { atk: 3 }
    traits: { cleaves: {} }

  stone_maul:
    name: Stone Maul
    description: A stalagmite with a handle. Mind what lies behind your foe.
    sprite: stone_maul
    glyph: ")"
    slot: weapon
    tags: [close]
    stats: { atk: 4 }
    traits: { knocks_back: { cells: 1 } }

  rootwood_staff:
    name: Rootwood Staff
    description: Still growing, if you ask it nicely.
    sprite: rootwood_staff
    glyph: '\'
    slot: weapon
    tags: [close]
    stats: { atk: 2, mag: 1 }
    traits: { channels: {} }

  pitch_torch:
    name: Pitch Torch
    description: Sheds light on any disagreement.
    sprite: pitch_torch
    glyph: ")"
    slot: weapon
    tags: [close]
    stats: { atk: 2 }
    hints: { boost: 3 }
    traits: { blows_kindle: {} }

  ferry_oar:
    name: Ferry Oar
    description: For passengers who rock the bridge.
    sprite: ferry_oar
    glyph: ")"
    slot: weapon
    tags: [close]
    stats: { atk: 3 }
    traits: { swats_aside: {} }

  sock_of_rocks:
    name: Sock of Rocks
    description: Nobody expects it. Once.
    sprite: sock_of_rocks
    glyph: ")"
    slot: weapon
    tags: [close]
    stats: { atk: 2 }
    hints: { boost: 4 }
    traits: { first_blow_stuns: {} }

  reed_blowpipe:
    name: Reed Blowpipe
    description: Remember to breathe out.
    sprite: reed_blowpipe
    glyph: "}"
    slot: weapon
    tags: [ranged]
    stats: { atk: 2 }
    sound: bow
    traits: { shoots: { range: 3, close_penalty: 2 }, envenoms: {} }
