actors:
  hero:
    name: Wren
    sprite: hero
    glyph: "@"
    hostile: false
    stats: { hp: 10, mana: 10, atk: 1, def: 1, mag: 1, res: 1 }
    equip: [adventurer_sword]
    items: { poultice: 2, ether: 1 }
