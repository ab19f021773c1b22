# The amulets of the caves.
items:
  bone_charm:
    name: Bone Charm
    description: It rattles when something dies.
    sprite: bone_charm
    glyph: '"'
    slot: amulet
    stats: { res: 1 }
    traits: { feeds_on_kills: { pool: mana, amount: 2, every: 2 } }

  bloodstone:
    name: Bloodstone
    description: Warm, and a little warmer after a fight.
    sprite: bloodstone
    glyph: '"'
    slot: amulet
    stats: { res: 1 }
    traits: { feeds_on_kills: { pool: hp, amount: 1, every: 3 } }

  glowcap_pendant:
    name: Glowcap Pendant
    description: Poison cannot take hold of you.
    sprite: glowcap_pendant
    glyph: '"'
    slot: amulet
    stats: { res: 2 }
    traits: { immune: { effect: poisoned } }

  ram_pendant:
    name: Ram Pendant
    description: It has one answer to everything.
    sprite: ram_pendant
    glyph: '"'
    slot: amulet
    stats: { res: 1 }
    abilities: [ram_butt]

  moth_brooch:
    name: Moth Brooch
    description: It has gone off lamps.
    sprite: moth_brooch
    glyph: '"'
    slot: amulet
    stats: { res: 1 }
    traits: { thrives_in_dark: { bonus: 2 } }

abilities:
  ram_butt:
    name: Butt
    description: Shoves a foe beside you 3 cells.
    sprite: ram_pendant
    sound: crush
    target: enemy
    cooldown: 8
    traits: { touches_target: { element: shove, amount: 3 } }
