# The champion's prize: a cart that needs no rails. It is a wall until it is pushed, and then a missile.
items:
  mine_whistle:
    name: Pit Whistle
    description: A cart always comes. Best not to ask.
    sprite: mine_whistle
    glyph: '"'
    color: "#ffc83d"
    slot: amulet
    stats: { res: 1 }
    abilities: [mine_call_cart]

abilities:
  mine_call_cart:
    name: Call Cart
    description: Parks a cart for 6 rounds. Push it to deal ATK in a line.
    sprite: mine_ghost_cart
    glyph: u
    sound: mine_whistle
    target: cell
    range: 1
    cooldown: 20
    script: sides/mine/scripts/call_cart.rhai
    params: { cart: mine_ghost_cart, rounds: 6 }
    types: { cart: prop id }

props:
  mine_ghost_cart:
    name: Ghost Cart
    description: Push it to deal your ATK to all in 6 cells.
    sprite: mine_ghost_cart
    glyph: u
    color: "#94f2f0"
    solid: true
    script: sides/mine/scripts/ghost_cart.rhai
    params: { length: 6, sprite: mine_ghost_cart }
    types: { sprite: sprite id }
