# The champion: the pit engine, which keeps to its rails until it is knocked off them.
actors:
  mine_engine:
    extends: base:enemy
    name: Old Smokebeard
    description: Never late.
    sprite: mine_engine
    glyph: E
    sounds: { wake: mine_whistle, death: base:boss_death }
    tags: [clockwork, naked_flame, runs_on_rails, boss]
    stats: { hp: 34, mana: 3, atk: 5, def: 1, mag: 2, res: 1 } # its mana counts its puffs of firedamp
    traits:
      base:boss: {}
      base:leaves: { item: mine_whistle }
      base:purse: { least: 10, most: 16, percent: 100 }
    phases:
      on_time:
        name: On the rails
        at_percent: 100
        stats: { def: 1 }
        traits:
          mine_rides: {}
          base:announces: { effect: mine_coals, range: 8, cooldown: 3, message: Hot coals fly! Step aside! }
          mine_keeps_to_rails: {}
      derailed:
        name: Derailed
        at_percent: 50
        message: It jumps the rails. It has legs!
        sprite: mine_engine_derailed
        traits:
          mine_whistles: {}
          mine_puffs: { cooldown: 3 }

effects:
  mine_engine_run:
    extends: mine_cart_run
    name: Engine Coming
    sound: mine_whistle

  mine_stalled:
    extends: base:dazed
    name: Stalled
    description: Loses two turns.
    rounds: 2

  mine_coals:
    name: Hot Coals
    description: Step off the marks.
    sprite: base:mark_flame
    rounds: 2
    warning: true
    strikes: flame
    traits:
      base:lands: { power: 2, sprite: base:flame, sound: base:fire }
      mine_spares_the_cornered: {}

traits:
  # It runs whenever its target is on the line, and otherwise after `timetable` turns, for at least `shortest` cells.
  mine_rides:
    description: Rams on rails. Carts stun it.
    script: sides/mine/scripts/rides.rhai
    params: { mark: mine_engine_run, length: 12, shortest: 3, cooldown: 2, timetable: 4 }
    ids: { mark: effects }

  # List it last: it takes every turn that is left.
  mine_keeps_to_rails:
    script: sides/mine/scripts/keeps_to_rails.rhai
    params: { stun: mine_stalled }
    ids: { stun: effects }

  mine_whistles:
    description: Whistles every cart into motion.
    script: sides/mine/scripts/whistles.rhai
    params: { mark: mine_cart_run, length: 8, earshot: 10, cooldown: 4 }
    ids: { mark: effects }
