# The gear of the frozen hell, and the staff that the Necromancer drops.
items:
  icicle_pike:
    name: Icicle Pike
    description: Keep away from fireplaces.
    sprite: icicle_pike
    glyph: ")"
    slot: weapon
    stats: { atk: 6 }
    traits: { reach: { cells: 2 }, skewers: {} }

  devil_harpoon:
    name: Devil's Harpoon
    description: An icebreaker.
    sprite: devil_harpoon
    glyph: ")"
    sound: throw
    slot: weapon
    stats: { atk: 6 }
    traits: { reach: { cells: 4 }, hauls: {}, recovers: { rounds: 5 } }

  rime_bow:
    name: Rime Bow
    description: Do not lick the string.
    sprite: rime_bow
    glyph: "}"
    sound: bow
    slot: weapon
    tags: [ranged]
    stats: { atk: 6 }
    traits: { shoots: { range: 4, close_penalty: 3 }, staggers: { every: 5, effect: icelocked }, recovers: { rounds: 5 } }

  brimstone_axe:
    name: Brimstone Axe
    description: It loves a bad day.
    sprite: brimstone_axe
    glyph: ")"
    slot: weapon
    tags: [close]
    stats: { atk: 8 }
    traits: { last_stand: { bonus: 3 } }

  glacier_hammer:
    name: Glacier Hammer
    description: Slow, but it has moved mountains.
    sprite: glacier_hammer
    glyph: ")"
    slot: weapon
    tags: [close]
    stats: { atk: 7 }
    traits: { knocks_back: { cells: 2 }, crushes: { bonus: 3 } }

  aurora_staff:
    name: Aurora Staff
    description: The northern lights, on a stick.
    sprite: aurora_staff
    glyph: '\'
    slot: weapon
    tags: [close]
    stats: { atk: 6, mag: 3 }
    traits: { spellblade: {} }

  hail_rod:
    name: Hail Rod
    description: Brings its own weather.
    sprite: hail_rod
    glyph: '\'
    slot: weapon
    tags: [close]
    stats: { atk: 6, mag: 3 }
    traits: { channels: {}, mantles: { every: 4 } }

  yeti_coat:
    name: Yeti Coat
    description: The yeti has a spare.
    sprite: yeti_coat
    glyph: "["
    slot: armour
    stats: { def: 3 }
    traits: { herbalist: { bonus: 2 } }

  mirror_mail:
    name: Mirror Mail
    description: Wizards hate how they look in it.
    sprite: mirror_mail
    glyph: "["
    slot: armour
    stats: { def: 3 }
    traits: { spell_thorns: { damage: 3 } }

  horned_cuirass:
    name: Horned Cuirass
    description: It values its personal space.
    sprite: horned_cuirass
    glyph: "["
    slot: armour
    stats: { def: 4 }
    traits: { repels: { cells: 1 } }

  ember_heart:
    name: Ember Heart
    description: The only warm thing down here.
    sprite: ember_heart
    glyph: '"'
    slot: amulet
    stats: { res: 3 }
    traits: { kills_ignite: { damage: 4 } }

  snow_owl_charm:
    name: Snow Owl Charm
    description: It has seen worse than you.
    sprite: snow_owl_charm
    glyph: '"'
    slot: amulet
    stats: { res: 3, mag: 2 }
    traits: { far_sighted: {} }

  frozen_hourglass:
    name: Frozen Hourglass
    description: Disaster will have to wait.
    sprite: frozen_hourglass
    glyph: '"'
    slot: amulet
    stats: { res: 3 }
    traits: { caps_damage: { most: 4 } }

  sleet_sabre:
    name: Sleet Sabre
    description: A cutting remark about the weather.
    sprite: sleet_sabre
    glyph: ")"
    slot: weapon
    tags: [close]
    stats: { atk: 6 }
    hints: { boost: 6 }
    traits: { blows_frost: {} }

  cinder_whip:
    name: Cinder Whip
    description: A hot comeback.
    sprite: cinder_whip
    glyph: ")"
    slot: weapon
    stats: { atk: 5 }
    hints: { boost: 4 }
    traits: { reach: { cells: 3 }, tip_kindles: { cells: 3 } }

  floe_saw:
    name: Floe Saw
    description: It gets there in the end.
    sprite: floe_saw
    glyph: ")"
    slot: weapon
    tags: [close]
    stats: { atk: 6 }
    hints: { boost: 4 }
    traits: { bites_deeper: {} }

  hand_mortar:
    name: Hand Mortar
    description: Sent by air mail.
    sprite: hand_mortar
    glyph: "}"
    slot: weapon
    tags: [ranged]
    stats: { atk: 7 }
    sound: blast
    hints: { last_resort: 5 }
    traits: { shoots: { range: 5, close_penalty: 3, sprite: sling_stone }, shots_burst: {}, recovers: { rounds: 3 } }

  newtskin_mantle:
    name: Newt Mantle
    description: Still warm. Always will be.
    sprite: newtskin_mantle
    glyph: "["
    slot: armour
    stats: { def: 3 }
    hints: { guard: 4 }
    traits: { shrugs_off_flame: {}, answers_with_fire: {} }

  hoarfrost_mail:
    name: Hoarfrost Mail
    description: Bathing is out of the question.
    sprite: hoarfrost_mail
    glyph: "["
    slot: armour
    stats: { def: 3 }
    traits: { freezes_the_way: {} }

  mammoth_tooth:
    name: Mammoth Tooth
    description: It never did learn to queue.
    sprite: mammoth_tooth
    glyph: '"'
    slot: amulet
    stats: { res: 3 }
    traits: { shoves_bruise: { damage: 3 } }

  frozen_tear:
    name: Frozen Tear
    description: Somebody had a very long winter.
    sprite: frozen_tear
    glyph: '"'
    slot: amulet
    stats: { res: 3 }
    hints: { boost: 2 }
    traits: { casting_frosts: { steps: 3 }, freezing_cracks: {} }
