# Each run deals four of the five looks, so the looks of one run say nothing about the next.
disguises:
  potions:
    description: Drink it to learn what it does.
    looks:
      amber: { name: Amber Potion, sprite: amber_potion, glyph: "!" }
      murky: { name: Murky Potion, sprite: murky_potion, glyph: "!" }
      rosy: { name: Rosy Potion, sprite: rosy_potion, glyph: "!" }
      inky: { name: Inky Potion, sprite: inky_potion, glyph: "!" }
      milky: { name: Milky Potion, sprite: milky_potion, glyph: "!" }

items:
  haste_potion:
    <<: &potion { unidentified: potions, consumed: true, stack: 5 }
    name: Potion of Haste
    description: You act twice a round for 6 rounds.
    traits: { base:grants: { effect: hasted } }
    hints: { boost: 1 }
  grudge_potion:
    <<: *potion
    name: Potion of Grudges
    description: +1 ATK for 40 rounds. Up to 3 doses add up.
    traits: { base:grants: { effect: grudge } }
    hints: { boost: 1 }
  mending_potion:
    <<: *potion
    name: Potion of Mending
    description: Restores 7 health.
    traits: { base:heals: { amount: 7 } }
  bog_water:
    <<: *potion
    name: Bog Water
    description: Poisons you for 2 rounds.
    traits: { base:grants: { effect: base:poisoned } }
  mud_wand:
    name: Wand of Mud
    description: Deals MAG + 2 to an enemy, and halves its speed for 8 rounds.
    sprite: mud_wand
    glyph: /
    slot: quick
    charges: 4
    consumed: true # with `charges`, only the last use destroys it
    target: enemy
    range: 5
    script: scripts/mud_wand.rhai
    hints: { damage: 2, adds_mag: 1 }
  honing_scroll:
    name: Scroll of Honing
    description: Upgrades the weapon that you hold by one level.
    sprite: honing_scroll
    glyph: "?"
    consumed: true
    stack: 5
    script: scripts/honing_scroll.rhai
    hints: { gain: 1 }

effects:
  hasted: { name: Hasted, description: Acts twice as often., sprite: hasted, rounds: 6, speed: 200 }
  slowed: { name: Slowed, description: Acts half as often., sprite: slowed, rounds: 8, speed: 50 }
  grudge: { name: Grudge, description: +1 ATK for each dose., sprite: grudge, rounds: 40, stacks: 3, stats: { atk: 1 } }

affixes:
  toothed: { name: "Toothed {item}", fits: [weapon], stats: { atk: 1 } }
  warty: { name: "Warty {item}", fits: [armour], traits: { base:thorns: {} } }
  booming: { name: "Booming {item}", fits: [weapon], depths: [3, 20], traits: { base:knocks_back: {} } }
  scurrying: { name: "Scurrying {item}", fits: [armour, amulet], depths: [5, 20], speed: 125 }

loot:
  potions: { items: { haste_potion: 3, grudge_potion: 4, mending_potion: 4, bog_water: 2 } }
  spoils: { items: { base:poultice: 3, base:ether: 3 }, tables: { potions: 3 }, nothing: 3 }

patch:
  loot:
    # A table rolls affixes for its inner tables too. The chance is 15% in the first labyrinth, and grows with depth.
    base:cave_drops: { tables: { potions: 4 }, affixes: { toothed: 3, booming: 2 }, affix_chance: 10, affix_chance_per_depth: 5 }
    base:catacomb_drops: &finds
      tables: { potions: 4 }
      affixes: &affixes { toothed: 3, warty: 3, booming: 2, scurrying: 1 }
      affix_chance: 10
      affix_chance_per_depth: 5
    base:frozen_drops: *finds
    # Gear from a chest has an affix more often.
    base:cave_chest: &chest { affixes: *affixes, affix_chance: 30, affix_chance_per_depth: 5 }
    base:catacomb_chest: *chest
    base:frozen_chest: *chest
