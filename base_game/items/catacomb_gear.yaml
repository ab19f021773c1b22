# The gear of the catacombs, and the staff that the Goblin Shaman drops. Higher stats come with a weaker ability.
items:
  grave_spade:
    name: Grave Spade
    description: It finds its own customers.
    sprite: grave_spade
    glyph: ")"
    slot: weapon
    tags: [close]
    stats: { atk: 5 }
    traits: { staggers: { every: 3 } }

  reaper_scythe:
    name: Reaper's Scythe
    description: Borrowed. He will want it back.
    sprite: reaper_scythe
    glyph: ")"
    slot: weapon
    tags: [close]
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
    tags: [close]
    stats: { atk: 6 }
    traits: { momentum: { bonus: 2 } }

  plague_censer:
    name: Plague Censer
    description: Not that kind of incense.
    sprite: plague_censer
    glyph: ")"
    slot: weapon
    tags: [close]
    stats: { atk: 4 }
    traits: { cleaves: {}, envenoms: {} }

  lich_staff:
    name: Lich Staff
    description: One careful owner, 900 years.
    sprite: lich_staff
    glyph: '\'
    slot: weapon
    tags: [close]
    stats: { atk: 4, mag: 2 }
    traits: { siphons: { amount: 1 } }

  candle_crook:
    name: Candle Crook
    description: It tucks the dead in.
    sprite: candle_crook
    glyph: '\'
    slot: weapon
    tags: [close]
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

  dancing_flail:
    name: Dancing Flail
    description: It insists on leading.
    sprite: dancing_flail
    glyph: ")"
    slot: weapon
    tags: [close]
    stats: { atk: 4 }
    hints: { boost: 4 }
    traits: { strikes_in_stride: {} }

  steeple_spike:
    name: Steeple Spike
    description: Struck twice, whatever they say.
    sprite: steeple_spike
    glyph: ")"
    slot: weapon
    tags: [close]
    stats: { atk: 4 }
    hints: { boost: 3 }
    traits: { arcs_onward: { damage: 3 } }

  gnawed_femur:
    name: Gnawed Femur
    description: Somebody still wants it thrown.
    sprite: gnawed_femur
    glyph: ")"
    slot: weapon
    tags: [close]
    stats: { atk: 4 }
    hints: { boost: 5 }
    traits: { kills_call_hound: { every: 3 } }

  hush_knife:
    name: Hush Knife
    description: It leaves before the questions.
    sprite: hush_knife
    glyph: ")"
    slot: weapon
    tags: [close]
    stats: { atk: 5 }
    hints: { boost: 1 }
    traits: { kills_hide: {} }

  kennel_coat:
    name: Kennel Coat
    description: There are biscuits in the lining.
    sprite: kennel_coat
    glyph: "["
    slot: armour
    stats: { def: 2 }
    hints: { guard: 3 }
    traits: { blows_call_hound: { every: 6 } }

  hair_shirt:
    name: Hair Shirt
    description: Suffering is so inspiring.
    sprite: hair_shirt
    glyph: "["
    slot: armour
    stats: { def: 2 }
    hints: { guard: 2 }
    traits: { wounds_give_mana: {} }

  pyre_coal:
    name: Pyre Coal
    description: It bears a grudge, warmly.
    sprite: pyre_coal
    glyph: '"'
    slot: amulet
    stats: { res: 2 }
    traits: { stokes_burning: { bonus: 2 } }

  winding_key:
    name: Winding Key
    description: Clockwise, for most wands.
    sprite: winding_key
    glyph: '"'
    slot: amulet
    stats: { res: 2 }
    traits: { winds_wands: {} }
