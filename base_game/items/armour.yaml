# The armour of the caves.
items:
  hide_jerkin:
    name: Hide Jerkin
    description: Soft enough to tread lightly in.
    sprite: hide_jerkin
    glyph: "["
    slot: armour
    stats: { def: 1 }
    traits: { sure_footed: {} }

  spiked_mail:
    name: Spiked Mail
    description: Awkward at reunions.
    sprite: spiked_mail
    glyph: "["
    slot: armour
    stats: { def: 1 }
    traits: { thorns: { damage: 1 } }

  runed_robe:
    name: Runed Robe
    description: The stitches mutter along with you.
    sprite: runed_robe
    glyph: "["
    slot: armour
    stats: { def: 1 }
    traits: { thrifty: { discount: 1 } }

  meadow_cloak:
    name: Meadow Cloak
    description: It goes to seed under pressure.
    sprite: meadow_cloak
    glyph: "["
    slot: armour
    stats: { def: 1 }
    traits: { sows_steps: {} }

  eelskin_coat:
    name: Eelskin Coat
    description: The eel was not told.
    sprite: eelskin_coat
    glyph: "["
    slot: armour
    stats: { def: 1 }
    traits: { shrugs_off_shock: {}, shocks_the_water: {} }
