# Tuned for a hero fresh from the Elder God: about 15 HP, 13 ATK and 9 to 11 DEF.
actors:
  # What the four share. It is never spawned itself.
  worker:
    extends: base:enemy
    sounds: { wake: ratchet, death: clatter }
    traits:
      base:drops: { table: scrap }
      base:purse: { least: 5, most: 10 }

  # A matter of timing: keep away while its spring is tight, and strike when it has run down.
  soldier:
    extends: worker
    name: Wind-up Soldier
    description: Wait for the key to stop.
    sprite: art/soldier.piskel
    glyph: s
    stats: { hp: 24, atk: 12, def: 6, res: 3 }
    traits:
      winds_down: { turns: 4 }

  # A matter of footing. It takes the crew standing in the pool along with you.
  eel:
    extends: worker
    name: Arc Eel
    description: Keep your feet dry.
    sprite: art/eel.piskel
    glyph: e
    sounds: { wake: base:flesh_wake, death: base:flesh_death }
    stats: { hp: 18, atk: 10, def: 2, res: 6 }
    traits:
      insulated: {}
      electrifies: {}

  # These two need no script: the base game's traits are enough.
  diver:
    extends: worker
    name: Drowned Diver
    description: Still on the bottom, still at work.
    sprite: art/diver.piskel
    glyph: d
    sounds: { wake: base:flesh_wake }
    stats: { hp: 30, atk: 11, def: 4, res: 2 }
    traits:
      base:shambles: {}
      base:hooks_in_line: { mark: anchor_line, sprite: base:frozen_hook, power: 3 }

  crab:
    extends: worker
    name: Tinker Crab
    description: Catch it before it mends the rest.
    sprite: art/crab.piskel
    glyph: c
    stats: { hp: 14, mana: 6, atk: 10, def: 4, res: 4 }
    traits:
      base:heals_allies: { amount: 8 } # its mana pays for three repairs, so that no fight is endless
      base:scampers: {}

# Traits rather than behaviours, so that the king, an item or another mod can take them up.
traits:
  winds_down:
    description: Runs down after {turns} turns.
    script: scripts/winds_down.rhai
    params: { turns: 4 }

  electrifies:
    description: Soaks the floor, then electrifies it.
    script: scripts/electrifies.rhai
    params: { range: 4, cooldown: 3 }

  shocks:
    script: scripts/shocks.rhai
    params: { power: 4 }
    forecast: { kind: shock, power: power } # so that a marked cell tells its exact damage

  insulated:
    description: Live water does no harm.
    script: scripts/insulated.rhai

effects:
  run_down:
    name: Run Down
    description: Helpless, and takes double damage.
    sprite: icon_key
    sound: ratchet
    rounds: 3 # the round in which it stops, and two turns of the hero's
    script: scripts/run_down.rhai

  # Two rounds: one in which the cells are marked, and one in which to step off them.
  live_water:
    name: Live Water
    description: Step off the marks.
    sprite: mark_spark
    rounds: 2
    warning: true
    traits: { shocks: {} }

  anchor_line:
    name: Anchor Line
    description: Step out of line.
    sprite: base:frozen_hook
    rounds: 2
    warning: true
