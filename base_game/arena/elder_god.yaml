actors:
  elder_god:
    extends: enemy
    name: The Elder God
    description: It was old before the first dawn.
    sprite: elder_god
    glyph: E
    music: elder_god
    sounds: { wake: boss_roar, death: boss_death }
    tags: [boss]
    behaviour: arena/scripts/elder_god.rhai
    params: { leash: 6, surfaces_at: 3 } # further than `leash` steps from the hero, it sinks and rises nearer
    stats: { hp: 120, atk: 10, def: 5, mag: 7, res: 4 }
    traits:
      boss: {}
    phases:
      stirring:
        name: Stirring
        at_percent: 100
        traits:
          marks_pattern: { effect: elder_lash, pattern: lanes, message: Its arms rise! Step between them! }
          changes_floor:
            ground: { shallow_water: { from: 1, to: 4 } }
      watching:
        name: Watching
        at_percent: 66
        message: The great eye opens wide!
        sprite: elder_god_watching
        traits:
          sprouts: { minion: elder_tentacle, count: 2, message: Tentacles break the floor! }
          marks_pattern: { effect: elder_gaze, pattern: rings, message: Its gaze ripples out! Leave the rings! }
          changes_floor:
            ground: { rime: { from: 1, to: 3 }, snowdrift: { from: 5, to: 5 } }
      unmaking:
        name: Unmaking
        at_percent: 33
        message: It begins to unmake the world!
        sprite: elder_god_unmaking
        traits:
          sprouts: { minion: elder_tentacle, count: 3, message: Tentacles break the floor! }
          marks_pattern: { effect: elder_starfall, pattern: flood, message: The sky falls! Find the gap! }
          changes_floor:
            ground: { defiled_ground: { from: 1, to: 2 }, hellfire_vent: { from: 3, to: 6, every: 3 } }

  # A tentacle never walks, so it cannot block the gap that the Elder God's marks leave for the hero.
  elder_tentacle:
    extends: enemy
    name: Tentacle
    description: Rooted to the spot.
    sprite: elder_tentacle
    glyph: t
    sounds: { wake: flesh_wake, death: flesh_death }
    behaviour: library/behaviours/sentry.rhai
    stats: { hp: 8, atk: 9, def: 1, res: 1 }
    traits:
      reach: { cells: 2 }

traits:
  # Like `announces`, but marks a wide pattern, and does not need to see the hero.
  marks_pattern:
    description: Marks the floor, but leaves a gap.
    script: arena/scripts/marks_pattern.rhai
    params: { effect: , pattern: lanes, radius: 3, range: 6, cooldown: 2, message: "{caster} marks the floor!" }
    ids: { effect: effects }
    choices: { pattern: [lanes, checkers, diagonals, rings, flood] }

  # Like `summons`, but spawns the minions `distance` steps from the hero, once in each phase.
  sprouts:
    description: Sprouts arms around you.
    script: arena/scripts/sprouts.rhai
    params: { minion: , count: 2, distance: 3, message: "{caster} calls for help!" }
    ids: { minion: actors }

effects:
  elder_lash:
    name: Lashing Arms
    description: Step off the marks.
    sprite: arena_coil
    rounds: 2
    warning: true
    traits: { lands: { power: 1, sprite: elder_tentacle } }

  elder_gaze:
    extends: elder_lash
    name: Withering Gaze
    sprite: arena_glare
    traits: { lands: { power: 2, sprite: arena_nova, sound: lightning } }

  elder_starfall:
    extends: elder_lash
    name: Falling Stars
    sprite: arena_star
    traits: { lands: { power: 3, sprite: arena_nova, sound: blast } }
