levels:
  hive:
    name: The Hive
    after: base:labyrinth_4
    theme: hive
    size: [48, 36]
    # The steps run in this order. The engine then joins what is cut off, and scatters the enemies and props.
    steps:
      comb:
        script: scripts/comb.rhai
        params: { cap: wax_cap, rock_percent: 25, loop_percent: 35 }
        types: { cap: terrain id }
      honey: { patches: { terrain: honey, percent: 12, size: 4 } }
      blooms: { lake: { terrain: cave_bloom, size: 1, count: [2, 3] } }
      # The door names its key, so the engine puts one where the hero can get to it.
      larder: { vault: { rooms: { royal_larder: 1 }, door: royal_seal } }
    enemies: 11
    spawns: { bee: 3, base:zombie: 1 }
    props: { base:reliquary: 1, base:fire_bowl: [2, 3] }
    traits:
      base:portal: { picks: 1 }
      base:haunted: { enemy: base:risen_delver }

rooms:
  royal_larder:
    map: |
      #...#
      .~?~.
      .?~?.
      #...#
    legend:
      "~": { terrain: honey }
      # `deal` gives each of the three cells another prize.
      "?": { pick: deal, one_of: [{ item: royal_jelly }, { item: base:fire_flask }, { loot: base:flasks }] }

actors:
  bee:
    extends: base:enemy
    name: Giant Bee
    description: Flies over honey. Smoke makes it drowsy.
    sprite: bee
    glyph: b
    tags: [bee]
    moves: [fly]
    stats: { hp: 5, atk: 4 }
    traits: { base:drops: { table: base:catacomb_drops } }

items:
  amber_key:
    name: Amber Key
    description: Opens the royal seal.
    sprite: base:iron_key
    glyph: "-"
    pocket: true
    bound: true
  royal_jelly:
    name: Royal Jelly
    description: Restores 8 health.
    sprite: royal_jelly
    glyph: "!"
    slot: quick
    consumed: true
    traits: { base:heals: { amount: 8 } }

themes:
  hive:
    extends: base:caves
    decoration: { $replace: { base:rubble: 20 } }
    light: "#ffc83d"
