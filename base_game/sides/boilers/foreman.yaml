# The Foreman builds hammers wherever the hero stands, and those hammers are what cracks his armour.
actors:
  boiler_foreman:
    extends: boiler_clockwork
    name: The Foreman
    description: Lure him under a hammer.
    sprite: boiler_foreman
    glyph: F
    size: 2
    sounds: { wake: boiler_whistle, death: base:boss_death }
    tags: [clockwork, boss, bolted]
    stats: { hp: 70, atk: 13, def: 6, mag: 7, res: 5 }
    traits:
      base:boss: {}
      base:drops: $unset
      base:leaves: { item: foreman_watch }
      base:purse: { least: 30, most: 45, percent: 100 }
      base:fears_the_ground: { percent: 200 }
      boiler_steamproof: {}
      boiler_cracks: {}
      boiler_builds_hammers: {}
    phases:
      day_shift: { name: Day shift, at_percent: 100 }
      overtime:
        name: Overtime
        at_percent: 50
        message: Overtime! The hammers double their pace!
        sprite: boiler_foreman_overtime
        traits:
          boiler_calls_overtime: {}
          boiler_spouts: { range: 6, cooldown: 4 }

items:
  foreman_watch:
    name: Foreman's Watch
    description: Mind the beat.
    sprite: foreman_watch
    glyph: '"'
    slot: amulet
    stats: { res: 2 }
    hints: { boost: 2 }
    traits: { boiler_keeps_time: {} }

traits:
  boiler_builds_hammers:
    description: Builds hammers.
    script: sides/boilers/scripts/builds_hammers.rhai
    params: { effect: boiler_new_hammer, range: 6, cooldown: 3 }
    ids: { effect: effects }

  # For a warning effect on cells: a level gains at most `most` plates this way, so that bare floor is always left.
  boiler_leaves_plate:
    script: sides/boilers/scripts/leaves_plate.rhai
    params: { plate: boiler_anvil, most: 10 }
    ids: { plate: terrains }

  boiler_cracks:
    script: sides/boilers/scripts/cracks.rhai
    params: { effect: boiler_dented }
    ids: { effect: effects }

  boiler_calls_overtime:
    script: sides/boilers/scripts/calls_overtime.rhai
    params: { beat: 2 }

  boiler_keeps_time:
    description: "After {blows} blows, step from a foe: a hammer hits where you stood for {damage}."
    script: sides/boilers/scripts/keeps_time.rhai
    params: { blows: 3, damage: 10, wound: foreman_watch_wound, hammer: foreman_watch_hammer }
    ids: { wound: effects, hammer: effects }

effects:
  boiler_new_hammer:
    extends: boiler_hammer_falls
    name: New Hammer
    description: It stays, and joins the beat. Step off.
    rounds: 2
    traits: { boiler_leaves_plate: {} }

  boiler_dented:
    name: Dented
    description: 5 less DEF.
    sprite: boiler_icon_dented
    aura: "#94f2f0"
    rounds: 4
    stats: { def: -5 }

  foreman_watch_wound:
    name: Watch Wound
    description: Step from a foe to drop the hammer.
    sprite: boiler_icon_watch
    sound: boiler_wind_up
    rounds: 1000000
    sustained: true

  foreman_watch_hammer:
    name: Steam Hammer
    sprite: boiler_hammer_mark
    rounds: 1
    script: sides/boilers/scripts/watch_hammer.rhai
