actors:
  agent:
    name: Plover
    sprite: agent
    glyph: "@"
    color: "#ffffff"
    hostile: false
    stats: { hp: 10, firepower: 2 }
    equip: [dart_rifle, carbine, pistol, arm_shock, uniform_jungle]
