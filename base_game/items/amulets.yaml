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
