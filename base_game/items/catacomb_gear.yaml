# The gear of the catacombs, and the staff that the Goblin Shaman drops. Higher stats come with a weaker ability.
items:
  grave_spade:
    name: Grave Spade
    description: It finds its own customers.
    sprite: grave_spade
    glyph: ")"
    slot: weapon
    stats: { atk: 5 }
    traits: { staggers: { every: 3 } }

  reaper_scythe:
    name: Reaper's Scythe
    description: Borrowed. He will want it back.
    sprite: reaper_scythe
    glyph: ")"
    slot: weapon
    stats: { atk: 5 }
    traits: { reaps: { health: 2 } }

  bone_crossbow:
    name: Bone Crossbow
    description: Very fond of queues.
    sprite: bone_crossbow
    glyph: "}"
    sound: bow
    slot: weapon
    tags: [ranged]
    stats: { atk: 4 }
    traits: { shoots: { range: 5, close_penalty: 2 }, skewers: {} }

  tomb_rapier:
    name: Tomb Rapier
    description: Its last owner came second.
    sprite: tomb_rapier
    glyph: ")"
    slot: weapon
    stats: { atk: 6 }
    traits: { momentum: { bonus: 2 } }

  plague_censer:
    name: Plague Censer
    description: Not that kind of incense.
    sprite: plague_censer
    glyph: ")"
    slot: weapon
    stats: { atk: 4 }
    traits: { cleaves: {}, envenoms: {} }

  lich_staff:
    name: Lich Staff
    description: One careful owner, 900 years.
    sprite: lich_staff
    glyph: '\'
    slot: weapon
    stats: { atk: 4, mag: 2 }
    traits: { siphons: { amount: 1 } }

  candle_crook:
    name: Candle Crook
    description: It herds the dead back to bed.
    sprite: candle_crook
    glyph: '\'
    slot: weapon
    stats: { atk: 4, mag: 2 }
    traits: { channels: {}, mantles: { every: 4 } }

  ossuary_plate:
    name: Ossuary Plate
    description: You can never have too many ribs.
    sprite: ossuary_plate
    glyph: "["
    slot: armour
    stats: { def: 3 }
    traits: { parries: { every: 5 } }

  grave_shroud:
    name: Grave Shroud
    description: Worn once, and only lying down.
    sprite: grave_shroud
    glyph: "["
    slot: armour
    stats: { def: 2 }
    traits: { deflects: { amount: 2 }, sure_footed: {} }

  acolyte_cope:
    name: Acolyte's Cope
    description: It helps you do just that.
    sprite: acolyte_cope
    glyph: "["
    slot: armour
    stats: { def: 2, mag: 1 }
    traits: { casting_wards: { rounds: 2 } }

  pilgrim_bell:
    name: Pilgrim's Bell
    description: Easily pleased by new places.
    sprite: pilgrim_bell
    glyph: '"'
    slot: amulet
    stats: { res: 2 }
    traits: { wanderlust: { pool: mana, amount: 2 } }

  jade_scarab:
    name: Jade Scarab
    description: Good for one misunderstanding.
    sprite: jade_scarab
    glyph: '"'
    slot: amulet
    stats: { res: 2 }
    traits: { cheats_death: { item: jade_scarab } }

  sapper_locket:
    name: Sapper's Locket
    description: Inside is a lock of eyebrow.
    sprite: sapper_locket
    glyph: '"'
    slot: amulet
    stats: { res: 3 }
    traits: { blastproof: {} }
