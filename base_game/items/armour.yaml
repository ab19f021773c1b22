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
