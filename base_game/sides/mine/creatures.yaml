# The machines that work the mine, and the animals that put up with them.
actors:
  mine_digger:
    extends: base:enemy
    name: Tin Digger
    description: Its candle lights firedamp.
    sprite: mine_digger
    glyph: d
    sounds: &clockwork { wake: mine_wind_up, death: mine_clatter }
    tags: [clockwork, naked_flame, heavy_handed]
    stats: { hp: 7, atk: 4 }
    escort: { mine_gnawer: 1 } # who follows it for the splinters
    traits:
      base:drops: &drops { table: base:cave_drops }
      base:purse: &wages { least: 2, most: 5 }
      base:announces: { effect: mine_pick_swing, range: 1, cooldown: 4, message: "{caster} raises its pick!" }

  mine_shunter:
    extends: base:enemy
    name: Tin Shunter
    description: Has never once looked ahead.
    sprite: mine_shunter
    glyph: s
    sounds: *clockwork
    tags: [clockwork]
    stats: { hp: 7, atk: 4, def: 1 }
    traits:
      base:drops: *drops
      base:purse: *wages
      mine_shunts: {}

  mine_crab:
    extends: base:enemy
    name: Lodestone Crab
    description: Finds you oddly attractive.
    sprite: mine_crab
    glyph: c
    sounds: { wake: mine_hum }
    tags: [beast]
    stats: { hp: 6, atk: 4, def: 1, mag: 2 }
    escort: { mine_shunter: 1 } # who runs over what it drags in
    traits:
      base:drops: *drops
      mine_magnetises: {}

  mine_gnawer:
    extends: base:enemy
    name: Timber Gnawer
    description: Eats only what is load-bearing.
    sprite: mine_gnawer
    glyph: r
    sounds: { wake: mine_chirp }
    tags: [beast]
    stats: { hp: 7, atk: 4 }
    traits:
      base:drops: *drops
      mine_gnaws: {}

  mine_canary:
    extends: base:enemy
    name: Swollen Canary
    description: Found the gas. Kept it.
    sprite: mine_canary
    glyph: y
    sounds: { wake: mine_chirp }
    tags: [beast, gassy]
    stats: { hp: 6, mana: 2, atk: 4 } # its mana counts its breaths
    traits:
      base:drops: *drops
      mine_puffs: {}
      mine_deflates: {}

effects:
  mine_pick_swing:
    extends: base:heavy_blow
    name: Pick Swing
    strikes: spark
    traits: { base:lands_heavily: { power: 2 }, mine_spares_the_cornered: {} }

  mine_pull:
    name: Magnetic Pull
    description: Step onto the rails, or well away.
    sprite: mine_mark_magnet
    sound: mine_hum
    rounds: 2
    warning: true
    traits:
      base:lands: { power: 2, sprite: base:lightning_arc, sound: base:crush }
      mine_drags_to_rails: {}
      mine_spares_the_cornered: {}

traits:
  # `pace` is the steps that it may run to reach a cart, and `patience` the turns that it will spend waiting by one.
  mine_shunts:
    description: Pushes carts at you.
    script: sides/mine/scripts/shunts.rhai
    params: { mark: mine_cart_run, length: 8, pace: 4, patience: 4, cooldown: 1 }
    ids: { mark: effects }

  mine_magnetises:
    description: Slams you onto nearby rails.
    script: sides/mine/scripts/magnetises.rhai
    params: { mark: mine_pull, range: 5, radius: 2, cooldown: 3 }
    ids: { mark: effects }

  # For an effect on cells.
  mine_drags_to_rails:
    script: sides/mine/scripts/drags_to_rails.rhai

  # `span` is how far a timber's beams reach.
  mine_gnaws:
    description: Fells the timbers near you.
    script: sides/mine/scripts/gnaws.rhai
    params: { span: 2, pace: 4 }

  mine_puffs:
    description: Puffs firedamp at your lantern.
    script: sides/mine/scripts/puffs.rhai
    needs: { mana: cost }
    params: { field: mine_firedamp, amount: 80, range: 4, cost: 1, cooldown: 2, sprite: mine_gas_puff }
    ids: { field: fields, sprite: sprites }

  mine_deflates:
    description: Leaks when slain.
    script: sides/mine/scripts/deflates.rhai
    params: { field: mine_firedamp, amount: 80 }
    ids: { field: fields }
