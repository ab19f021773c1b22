# The prizes for winning. Each has two traits. A hero takes one from the Guild Chest at the start of a run, so none may
# be much better than the gear of the last region.
items:
  dawnbringer:
    name: Dawnbringer
    description: Rise and shine.
    sprite: dawnbringer
    glyph: ")"
    color: "#ffc83d"
    slot: weapon
    tags: [legendary, close]
    stats: { atk: 9 }
    traits: { cleaves: {}, feeds_on_kills: { pool: hp, amount: 1, every: 8 } }

  starfall_bow:
    name: Starfall Bow
    description: No time to wish.
    sprite: starfall_bow
    glyph: "}"
    color: "#ffc83d"
    sound: bow
    slot: weapon
    tags: [legendary, ranged]
    stats: { atk: 8 }
    traits: { shoots: { range: 4, close_penalty: 4 }, skewers: {}, recovers: { rounds: 5 } }

  aegis_of_ages:
    name: Aegis of Ages
    description: It has outlived every warranty.
    sprite: aegis_of_ages
    glyph: "["
    color: "#ffc83d"
    slot: armour
    tags: [legendary]
    stats: { def: 3 }
    traits: { parries: { every: 6 }, thorns: { damage: 1 } }

  void_eye:
    name: Eye of the Void
    description: It blinked first.
    sprite: void_eye
    glyph: '"'
    color: "#ffc83d"
    slot: amulet
    tags: [legendary]
    stats: { res: 3, mag: 1 }
    traits: { thrifty: { discount: 1 }, feeds_on_kills: { pool: mana, amount: 1, every: 4 } }
