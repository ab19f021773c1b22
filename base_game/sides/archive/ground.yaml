# Shelves fall, paper rustles and burns, ink blinds and leaves tracks, and rugs muffle.
# Paper and ink can cover a terrain that has the tag `litter`.
terrains:
  archive_shelf:
    name: Bookshelf
    description: Walk into it to topple it, and the next, on all behind.
    sprite: archive_shelf
    glyph: "H"
    color: "#c8925a"
    tags: [flammable, bookshelf]
    passable: []
    dug: archive_books
    traits: { archive_topples: {} }

  archive_paper:
    name: Loose Paper
    description: A step on it makes a noise. It burns well.
    sprite: archive_paper
    glyph: '"'
    color: "#cfb68e"
    sound: archive_rustle
    tags: [flammable, litter]
    traits: { archive_rustles: {} }

  archive_books:
    name: Fallen Books
    description: Out of order, but you can walk on them. They burn.
    sprite: archive_books
    glyph: "%"
    color: "#ad6d3b"
    sound: base:step_planks
    tags: [flammable]

  archive_rug:
    name: Thick Rug
    description: A blow struck from here makes no noise.
    sprite: archive_rug
    edges: archive_rug_edges
    glyph: ":"
    color: "#37803f"
    tags: [muffled]

  archive_ink:
    name: Spilt Ink
    description: Stops fire. Inky feet leave tracks, and hush paper.
    sprite: archive_ink
    edges: archive_ink_edges
    glyph: "~"
    color: "#5a6ae0"
    sound: base:step_water
    tags: [wet, inky]

  archive_tracks:
    name: Inky Tracks
    description: A Blot can well up from them.
    sprite: archive_tracks
    glyph: ","
    color: "#5a6ae0"
    tags: [inky, litter]

  archive_lamp:
    name: Green Lamp
    description: Walk into it to spill burning oil ahead.
    sprite: archive_lamp
    glyph: "*"
    color: "#58e0a0"
    light: { color: "#50e890", radius: 2 }
    tags: [oil_lamp]
    passable: []
    traits: { archive_tips: { field: base:fire } }

  archive_inkwell:
    name: Great Inkwell
    description: Walk into it to blind those ahead with ink.
    sprite: archive_inkwell
    glyph: "!"
    color: "#5a6ae0"
    tags: [inkwell]
    passable: []
    traits: { archive_tips: { terrain: archive_ink, effect: archive_blinded } }

# Whatever falls strikes the ground with the kind `crash`.
reactions:
  archive_shelves_fall:
    damage: [crash]
    on: [bookshelf]
    becomes: archive_books
  archive_lamps_break:
    damage: [crash, blast]
    on: [oil_lamp]
    becomes: none
    adds: { base:fire: 100 }
    sound: base:pot_smash
  archive_inkwells_break:
    damage: [crash, blast]
    on: [inkwell]
    becomes: archive_ink
    sound: base:pot_smash
  archive_ink_clings:
    step: [walk]
    on: [inky]
    unless: [litter]
    effect: archive_inky_feet

effects:
  archive_inky_feet:
    name: Inky Feet
    description: Leaves tracks. Paper stays quiet.
    sprite: archive_icon_feet
    rounds: 5
    traits: { archive_leaves_tracks: {} }

  archive_blinded:
    name: Ink-Blind
    description: Sees 2 cells. 3 less ATK.
    sprite: archive_icon_blinded
    rounds: 4
    stats: { atk: -3 }
    traits: { base:narrows_sight: { reach: 5 } }

traits:
  # A shelf falls on `reach` cells, and on a shelf just past them. It hits with the pusher's `atk` and `power`.
  archive_topples:
    script: sides/archive/scripts/topples.rhai
    params: { reach: 2, power: 3, stun: base:dazed, litter: archive_paper, carries: 7 }
    ids: { stun: effects, litter: terrains }

  # For a warning effect on cells. It stuns nobody, since other marks may be down, and count on a step to safety.
  archive_comes_down:
    script: sides/archive/scripts/comes_down.rhai
    forecast: { kind: attack, power: power }
    params: { reach: 2, power: 3, stun: none, litter: archive_paper, carries: 7 }
    ids: { stun: effects, litter: terrains }

  archive_tips:
    script: sides/archive/scripts/tips.rhai
    params: { field: none, amount: 100, terrain: none, effect: none, length: 3, carries: 4 }
    ids: { field: fields, terrain: terrains, effect: effects }

  archive_rustles:
    script: sides/archive/scripts/rustles.rhai
    params: { carries: 4, unless: archive_inky_feet }
    ids: { unless: effects }

  archive_leaves_tracks:
    script: sides/archive/scripts/leaves_tracks.rhai
    params: { terrain: archive_tracks }
    ids: { terrain: terrains }

  # For a level: how many steps the noise of a blow and of a blast carries.
  archive_acoustics:
    script: sides/archive/scripts/acoustics.rhai
    params: { blow: 5, blast: 7 }

  # For a warning effect on cells: when it ends, it lays `terrain` there, and puts `effect` on those who stayed.
  archive_strews:
    script: sides/archive/scripts/strews.rhai
    params: { terrain: , effect: none }
    ids: { terrain: terrains, effect: effects }
