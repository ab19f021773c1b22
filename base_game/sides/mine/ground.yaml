# Rails and carts, timbers and firedamp. Each can set off the others, and all hurt hero and enemy alike.
terrains:
  mine_rails:
    name: Rails
    description: Carts have the right of way.
    sprite: mine_rails
    edges: mine_rails_edges
    glyph: "+"
    color: "#8297b5"
    sound: base:step_planks
    tags: [rails]

  mine_decking:
    name: Decking
    description: Old boards. They burn.
    sprite: mine_decking
    glyph: "'"
    color: "#ad6d3b"
    sound: base:step_planks
    tags: [flammable]

  mine_lamp:
    name: Safety Lamp
    description: The one flame here that lights nothing else.
    sprite: mine_lamp
    glyph: "*"
    color: "#ffc83d"
    light: { color: "#c89040", radius: 2 }
    passable: []

  mine_seep:
    name: Gas Seep
    description: Leaks firedamp until it is lit.
    sprite: mine_seep
    glyph: "^"
    color: "#58c8b8"
    tags: [gas_seep]
    avoid: true
    emits: { mine_firedamp: 80 }

fields:
  # With these numbers, a seep's pocket reaches one cell each way.
  mine_firedamp:
    name: Firedamp
    description: An open lantern lights it. So does a cart.
    sprite: mine_firedamp
    glyph: "░"
    color: "#58c8b8"
    tags: [firedamp]
    spread: 20
    decay: 9
    script: sides/mine/scripts/firedamp.rhai

props:
  mine_cart:
    name: Ore Cart
    description: Push it along the rails for 6 damage to all in its way.
    sprite: mine_cart
    glyph: "u"
    color: "#c8dbe8"
    tags: [cart]
    solid: true
    script: sides/mine/scripts/cart.rhai
    params: { damage: &cart_damage 6, length: &cart_run 8 }

  mine_timber:
    name: Pit Timber
    description: Kick it, and its beams fall 2 cells each way.
    sprite: mine_timber
    glyph: "T"
    color: "#dd8c66"
    tags: [timber]
    solid: true
    traits: { base:struck_by_touch: { kind: chop } }

  mine_stump:
    name: Snapped Timber
    description: It has let everybody down.
    sprite: mine_stump
    glyph: ","
    color: "#77738a"

reactions:
  mine_firedamp_lights:
    damage: [spark, flame, blast, shock]
    on: [firedamp]
    script: sides/mine/scripts/firedamp_lights.rhai
    params: { field: mine_firedamp, mark: mine_flash, most_cells: 24 }
    types: { field: field id, mark: effect id }
  mine_firedamp_meets_fire: { extends: mine_firedamp_lights, damage: [], field: base:fire, spreads: 100 }

  mine_timber_snaps:
    damage: [chop, blast]
    on: [timber]
    leaves: mine_stump
    sound: mine_creak
    message: A timber snaps! The beams sag!
    script: sides/mine/scripts/timber_snaps.rhai
    params: { mark: mine_beams, span: 2 }
    types: { mark: effect id }
  mine_timber_burns: { extends: mine_timber_snaps, damage: [], field: base:fire, spreads: 100 }

  mine_cart_is_jolted:
    damage: [blast]
    on: [cart]
    script: sides/mine/scripts/cart_is_jolted.rhai
    params: { mark: mine_cart_run, length: *cart_run }
    types: { mark: effect id }

effects:
  mine_cart_run:
    name: Cart Coming
    description: Get off the rails.
    sprite: mine_mark_wheel
    sound: mine_bell
    rounds: 2
    warning: true
    traits:
      mine_rolls: { damage: *cart_damage }
      mine_spares_the_cornered: {}

  mine_beams:
    name: Falling Beams
    description: Step off the marks.
    sprite: mine_mark_beam
    rounds: 2
    warning: true
    traits:
      base:lands: { power: 5, sprite: base:dust_puff, sound: base:wall_crumble }
      mine_spares_the_cornered: {}

  mine_flash:
    name: Lit Firedamp
    description: It will explode. Step out of it.
    sprite: mine_mark_flash
    sound: base:fuse
    rounds: 2
    warning: true
    strikes: blast
    traits:
      base:lands: { power: 4, sprite: base:blast, sound: base:blast }
      mine_spares_the_cornered: {}

traits:
  # For the warning that `carts::announce` lays: when it ends, the cart or the engine runs along it.
  mine_rolls:
    script: sides/mine/scripts/rolls.rhai
    forecast: { power: damage }
    params: { damage: *cart_damage }

  mine_spares_the_cornered:
    script: sides/mine/scripts/spares_the_cornered.rhai
