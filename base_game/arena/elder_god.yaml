# Each phase has marks to dodge, a torment that no step dodges, and a floor that can be turned against the god.
# The torment and the weakness come first, because the examine panel has room for only a few lines.
actors:
  elder_god:
    extends: enemy
    name: The Elder God
    description: Older than dawn. Its marks leave a gap.
    sprite: elder_god
    glyph: E
    size: 3
    music: elder_god
    sounds: { wake: boss_roar, death: boss_death }
    tags: [boss]
    behaviour: arena/scripts/elder_god.rhai
    params:
      leash: 6 # further than this from its target, it sinks and rises nearer
      surfaces_at: 3
      centre: arena_heart # the tag of the prop that it returns to in each phase
    stats: { hp: 130, atk: 13, def: 2, mag: 11, res: 3 }
    traits:
      boss: {}
    phases:
      stirring:
        name: Stirring
        at_percent: 100
        traits:
          torments:
            ground: wet
            sprite: elder_undertow
            sound: splash
            description: Hurts waders.
            message: The water drags at {victim}!
          reels_from:
            kind: shock
            description: Fears lightning.
            text: It stands in water. A Storm Spire would make it reel.
          marks_pattern: { effect: elder_lash, pattern: lanes, cooldown: 3, message: Its arms rise! Step between them! }
          changes_floor:
            ground: { shallow_water: { from: 1, to: 4 } }
      watching:
        name: Watching
        at_percent: 66
        message: The eye opens, and the flood freezes!
        sprite: elder_god_watching
        traits:
          torments:
            needs_sight: true
            returned_by: mirror
            description: Its stare hurts.
            message: It stares at {victim}!
          reels_from:
            kind: stare
            description: Fears mirrors.
            text: Stand on Mirror Ice to throw its stare back.
          sprouts: { minion: elder_tentacle, count: 2, message: Tentacles break the floor! }
          marks_pattern:
            effect: elder_gaze
            pattern: rings
            cooldown: 3
            message: Its gaze ripples out! Leave the rings!
          changes_floor:
            ground: { rime: { from: 1, to: 3 }, arena_mirror_ice: { from: 4, to: 4, every: 4 } }
      unmaking:
        name: Unmaking
        at_percent: 33
        message: It splits open, and black oil wells up!
        sprite: elder_god_unmaking
        traits:
          torments:
            description: Hurts from afar.
            message: It unmakes a little of {victim}!
          reels_from:
            kind: burn
            description: Fears lit oil.
            text: It stands in oil. Tip a Fire Bowl toward it.
          sprouts: { minion: elder_tentacle, count: 2, message: Tentacles break the floor! }
          marks_pattern: { effect: elder_starfall, pattern: flood, cooldown: 3, message: The sky falls! Find the gap! }
          changes_floor:
            ground: { oil: { from: 1, to: 4 } }

  # A tentacle never walks, so it cannot block the gap that the Elder God's marks leave for the hero.
  elder_tentacle:
    extends: enemy
    name: Tentacle
    description: Rooted to the spot.
    sprite: elder_tentacle
    glyph: t
    sounds: { wake: flesh_wake, death: flesh_death }
    behaviour: library/behaviours/sentry.rhai
    stats: { hp: 11, atk: 11, def: 1, res: 1 }
    traits:
      reach: { cells: 2 }

traits:
  # Like `announces`, but marks a wide pattern, and does not need to see the hero.
  marks_pattern:
    script: arena/scripts/marks_pattern.rhai
    params: { effect: , pattern: lanes, radius: 3, range: 6, cooldown: 2, message: "{caster} marks the floor!" }
    ids: { effect: effects }
    choices: { pattern: [lanes, checkers, diagonals, rings, flood] }

  # Like `summons`, but spawns the minions `distance` steps from the hero, once in each phase.
  sprouts:
    script: arena/scripts/sprouts.rhai
    params: { minion: , count: 2, distance: 3, message: "{caster} calls for help!" }
    ids: { minion: actors }

  # Magic that costs no mana and has no range. `ground` and `returned_by` are tags of the ground under the target.
  torments:
    description: "{description}"
    script: arena/scripts/torments.rhai
    forecast: { kind: magic, power: power }
    params:
      power: 0
      cooldown: 3
      ground: "" # if given, the target must stand on it
      needs_sight: false
      returned_by: "" # such ground breaks, and deals `returned` damage of the kind `stare` to the caster instead
      returned: 4
      sprite: arena_nova
      sound: shadow_wail
      description: Hurts you from afar.
      message: "{caster} torments {victim}!"
    ids: { sprite: sprites, sound: sounds }

  # Damage of the `kind` deals `bonus` more and stuns, unless the bearer cannot be stunned just then.
  # On a phase, it shows its `text` as a hint when the phase begins, once for each profile.
  reels_from:
    description: "{description}"
    script: arena/scripts/reels_from.rhai
    params: { kind: shock, bonus: 5, effect: elder_reeling, description: Has a weakness., text: "" }
    ids: { effect: effects }

effects:
  elder_reeling:
    extends: dazed
    name: Reeling
    description: Loses its turns.
    rounds: 3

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
