# His later phases reuse the eel's and the soldier's traits: the boss examines what the region has taught.
actors:
  boiler_king:
    extends: base:enemy
    name: The Boiler King
    description: Crowned by those who built him.
    sprite: boiler_king
    glyph: K
    sounds: { wake: base:boss_roar, death: base:boss_death }
    tags: [boss]
    behaviour: scripts/king.rhai
    stats: { hp: 150, atk: 14, def: 6, mag: 8, res: 4 }
    traits:
      base:boss: {}
      insulated: {}
    phases:
      stoked:
        name: Stoked
        at_percent: 100
        traits:
          base:marks_pattern: { effect: pistons, pattern: lanes, message: Pistons rise! Step between them! }
      leaking:
        name: Leaking
        at_percent: 66
        message: His seams burst, and the sea pours out!
        sprite: boiler_king_leaking
        traits:
          base:summons: { minion: crab, count: 2, message: His tinkers scuttle to the leak! }
          electrifies: { range: 6, cooldown: 2 }
      bursting:
        name: Bursting
        at_percent: 33
        message: He glows red, and every valve screams!
        sprite: boiler_king_bursting
        stats: { atk: 1 }
        traits:
          winds_down: { turns: 5 } # first, so that it counts the turns that the next trait takes
          base:marks_pattern: { effect: scalding_steam, pattern: flood, cooldown: 1, message: Steam builds! Find the gap! }

effects:
  pistons:
    name: Pistons
    description: Step off the marks.
    sprite: mark_piston
    rounds: 2
    warning: true
    traits: { base:lands: { power: 2 } }

  scalding_steam:
    extends: pistons
    name: Scalding Steam
    sprite: mark_steam
    traits: { base:lands: { power: 3, sprite: steam, sound: base:smoke } }
