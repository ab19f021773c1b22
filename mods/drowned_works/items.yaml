items:
  # The two traits feed each other: drive a foe to the wall, then crush it there.
  piston_hammer:
    name: Piston Hammer
    description: Best used near a wall.
    sprite: piston_hammer
    glyph: ")"
    slot: weapon
    stats: { atk: 8 }
    traits: { base:knocks_back: {}, base:crushes: {} }

  diving_suit:
    name: Diving Suit
    description: One careful owner.
    sprite: diving_suit
    glyph: "["
    slot: armour
    stats: { def: 4, res: 1 }
    traits: { insulated: {} }

  # Without a `slot` it is used from the bag: by now the hero's quick slots are full.
  storm_jar:
    name: Storm Jar
    description: 12 damage to a foe, and to all in its pool.
    sprite: storm_jar
    glyph: "("
    sound: base:lightning
    stack: 3
    consumed: true
    target: enemy
    range: 5
    script: scripts/storm_jar.rhai
    params: { damage: 12 }
    hints: { damage: 12 } # the bots cannot read scripts

loot:
  scrap:
    items: { base:poultice: 38, base:ether: 15, storm_jar: 10 }
    tables: { base:elixirs: 4 }
    nothing: 33

  strongbox:
    items: { piston_hammer: 2, diving_suit: 2, storm_jar: 1 }
