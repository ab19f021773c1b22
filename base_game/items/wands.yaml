# Wands cost no mana, and the last charge destroys them. They move things or change the ground.
items:
  gust_wand:
    <<: &wand { glyph: "-", slot: quick, tags: [wand], consumed: true }
    name: Gust Wand
    description: Shoves all in a cone by 3 cells. Hats too.
    sprite: gust_wand
    sound: smoke
    charges: 4
    target: enemy
    range: 3
    shape: cone 3
    hints: { guard: 2 }
    traits: { touches_shape: { element: shove, amount: 3, sprite: dust_puff } }

  floe_wand:
    <<: *wand
    name: Floe Wand
    description: Freezes a line over water or lava, and chills twice.
    sprite: floe_wand
    sound: frost
    charges: 4
    target: cell
    range: 5
    shape: line 5
    traits:
      fills_shape: { field: frost, amount: 20 }
      touches_shape: { element: chill, amount: 2, sprite: frost_dart }

  cinder_wand:
    <<: *wand
    name: Cinder Wand
    description: Draws a line of fire. Few will cross it.
    sprite: cinder_wand
    sound: fire
    charges: 3
    target: cell
    range: 4
    shape: line 4
    strikes: flame
    hints: { damage: 3 }
    traits:
      fills_shape: { field: fire }
      touches_shape: { element: fire }

  dowsing_wand:
    <<: *wand
    name: Dowsing Wand
    description: Finds water wherever you point it.
    sprite: dowsing_wand
    sound: splash
    charges: 3
    target: cell
    range: 5
    shape: diamond 2
    traits: { lays_ground: { terrain: shallow_water } }

  thicket_wand:
    <<: *wand
    name: Thicket Wand
    description: Grows tall grass, which holds those in it for 3 turns.
    sprite: thicket_wand
    sound: step_grass
    charges: 3
    target: cell
    range: 5
    shape: diamond 2
    traits:
      lays_ground: { terrain: tall_grass }
      touches_shape: { element: hold, amount: 3, sprite: spores }

  turnabout_wand:
    <<: *wand
    name: Turnabout Wand
    description: You and a foe change places. It is only fair.
    sprite: turnabout_wand
    sound: blink
    charges: 4
    target: enemy
    range: 5
    traits: { trades_places: {} }

  cricket_wand:
    <<: *wand
    name: Cricket Wand
    description: You hop 4 cells, to where you could have walked.
    sprite: cricket_wand
    sound: blink
    charges: 3
    target: cell
    range: 4
    traits: { hops_there: {} }

  lodestone_wand:
    <<: *wand
    name: Lodestone Wand
    description: Drags all within 2 of a cell to it. A chasm will do.
    sprite: lodestone_wand
    sound: crush
    charges: 2
    target: cell
    range: 5
    shape: diamond 2
    traits: { draws_inward: {} }

  honey_wand:
    <<: *wand
    name: Honey Wand
    description: A foe fights for you for 6 turns. Bosses know better.
    sprite: honey_wand
    sound: holy_chime
    charges: 2
    target: enemy
    range: 4
    hints: { guard: 4 }
    traits: { beguiles: {} }

  fetching_wand:
    <<: *wand
    name: Fetching Wand
    description: Calls a hound for 15 turns. It is mostly a stick.
    sprite: fetching_wand
    charges: 2
    hints: { boost: 4 }
    traits: { calls_hound: {} }
