actors:
  # The base actor that the staff of the Boiler Rooms extend.
  boiler_clockwork:
    extends: base:enemy
    sounds: { wake: boiler_wind_up, death: boiler_clatter }
    tags: [clockwork]
    traits:
      base:drops: { table: boiler_drops }
      base:fears_the_ground: { percent: 300 }
      base:purse: { least: 10, most: 20, percent: 25 }

  windup_imp:
    extends: boiler_clockwork
    name: Wind-up Imp
    description: Make it move, and it unwinds.
    sprite: windup_imp
    glyph: w
    stats: { hp: 16, atk: 11, def: 1, res: 2 }
    escort: { windup_imp: 1 }
    traits: { boiler_winds_tighter: {} }

  kettle_devil:
    extends: boiler_clockwork
    name: Kettle Devil
    description: Boils, even when watched.
    sprite: kettle_devil
    glyph: k
    stats: { hp: 20, atk: 12, def: 2, mag: 7, res: 3 }
    traits: { boiler_spouts: {}, boiler_steamproof: {} }

  belt_fitter:
    extends: boiler_clockwork
    name: Belt Fitter
    description: Moves you along.
    sprite: belt_fitter
    glyph: f
    stats: { hp: 15, mana: 4, atk: 11, def: 1, mag: 4, res: 3 }
    traits:
      boiler_fits_belts: {}
      base:casts_bolts: { power: 1, cost: 2, range: 4, sprite: boiler_rivet, sound: base:throw }

  boiler_stamper:
    extends: boiler_clockwork
    name: Stamper
    description: Approves of nobody.
    sprite: boiler_stamper
    glyph: S
    stats: { hp: 24, atk: 12, def: 3, res: 2 }
    traits: { boiler_stamps: {} }

  boiler_shoveller:
    extends: boiler_clockwork
    name: Shoveller
    description: Takes you for coal.
    sprite: boiler_shoveller
    glyph: s
    stats: { hp: 24, atk: 13, def: 2, res: 2 }
    traits: { boiler_shovels: {} }

loot:
  boiler_drops:
    items: { base:poultice: 2, base:frost_flask: 1, base:lamp_oil: 1 }
    tables: { base:frozen_drops: 21 }

traits:
  boiler_winds_tighter:
    description: Each blow is harder.
    script: sides/boilers/scripts/winds_tighter.rhai
    params: { effect: boiler_tight_spring }
    ids: { effect: effects }

  boiler_spouts:
    description: Spouts a lane of steam.
    script: sides/boilers/scripts/spouts.rhai
    params: { effect: boiler_spout, range: 4, cooldown: 3 }
    ids: { effect: effects }

  boiler_steamproof:
    script: sides/boilers/scripts/steamproof.rhai

  boiler_fits_belts:
    description: Lays a belt under you.
    script: sides/boilers/scripts/fits_belts.rhai
    params: { range: 4, length: 3, times: 3, cooldown: 3, toward: [hammered, stoked] }

  boiler_stamps:
    description: Stamps all round, on the beat.
    script: sides/boilers/scripts/stamps.rhai
    params: { effect: boiler_stamp, range: 2 }
    ids: { effect: effects }

  boiler_shovels:
    description: Flings you into the works.
    script: sides/boilers/scripts/shovels.rhai
    forecast: { kind: attack, power: power }
    params: { mark: boiler_scoop, power: 1, radius: 3, cooldown: 3, onto: [stoked, hammered, belt] }
    ids: { mark: effects }

effects:
  boiler_tight_spring:
    name: Tight Spring
    description: 2 more ATK for each blow.
    sprite: boiler_icon_spring
    rounds: 3
    stacks: 3
    stats: { atk: 2 }

  boiler_spout:
    name: Spout
    description: Leaves scalding steam. Step aside.
    sprite: boiler_spout_mark
    rounds: 2
    warning: true
    traits:
      base:lands: { power: 1, sprite: boiler_scald, sound: base:steam_hiss }
      base:leaves_field: { field: boiler_scald, amount: 90 }

  boiler_stamp:
    extends: base:heavy_blow
    name: Stamp
    traits: { base:lands_heavily: { power: 3, sound: boiler_clang } }

  # It only marks the floor. The shoveller's trait strikes on its next turn.
  boiler_scoop:
    name: Scoop
    description: Flings you, even onto coals. Step off.
    sprite: boiler_scoop_mark
    rounds: 2
    warning: true
