# The enemies of the arena's waves: corrupted forms of the creatures of the earlier labyrinths.
actors:
  corrupted_creature:
    extends: enemy
    tags: [corrupted]
    traits:
      drops: { table: arena_drops }
      fears_the_ground: { percent: 400 }
      purse: { least: 4, most: 9 }

  corrupted_goblin:
    extends: corrupted_creature
    name: Warped Goblin
    description: No doorway keeps it out.
    sprite: corrupted_goblin
    glyph: g
    sounds: { wake: goblin_wake, death: goblin_death }
    tags: [corrupted, goblin]
    stats: { hp: 15, atk: 14, def: 1, res: 2 }
    traits:
      blinks_behind: {}

  corrupted_zombie:
    extends: corrupted_creature
    name: Star-Swollen Husk
    description: Fell it among its friends.
    sprite: corrupted_zombie
    glyph: z
    sounds: { wake: flesh_wake, death: flesh_death }
    tags: [corrupted, undead]
    stats: { hp: 18, atk: 14, def: 1, res: 1 }
    traits:
      bursts_at_death: { effect: arena_starburst, if_cornered: burst, message: The husk swells! Get clear! }

  corrupted_skeleton:
    extends: corrupted_creature
    name: Mirror Skeleton
    description: Strike while the glass is down.
    sprite: corrupted_skeleton
    glyph: s
    sounds: { wake: bones_wake, death: bones_death }
    tags: [corrupted, undead]
    stats: { hp: 13, atk: 14, def: 3, res: 3 }
    traits:
      takes_stance:
        effect: arena_mirror
        description: Its raised mirror returns blows.
        message: "{caster} lifts its mirror!"

  corrupted_demon:
    extends: corrupted_creature
    name: Void Angler
    description: Keep out of its row and column.
    sprite: corrupted_demon
    glyph: D
    sounds: { wake: demon_wake, death: demon_death }
    tags: [corrupted, demon]
    stats: { hp: 17, atk: 14, def: 1, res: 3 }
    traits:
      reels_in: { sprite: arena_hook }

  corrupted_sorcerer:
    extends: corrupted_creature
    name: Hollow Sorcerer
    description: Silence it first.
    sprite: corrupted_sorcerer
    glyph: c
    sounds: { wake: goblin_wake, death: goblin_death }
    tags: [corrupted, goblin]
    stats: { hp: 13, mana: 6, atk: 12, def: 1, mag: 7, res: 5 }
    traits:
      shields_allies: { effect: arena_shell, cost: 2 }
      casts_bolts: { power: 0, cost: 3 }

effects:
  arena_starburst:
    name: Starburst
    description: 5 damage to friend and foe. Get clear.
    sprite: arena_star
    rounds: 3 # two turns to get clear, since the hero may be hemmed in
    warning: true
    traits: { lands: { power: 5, sprite: arena_nova, sound: blast } }

  arena_mirror:
    name: Mirror Raised
    sprite: icon_arena_mirror
    sound: ward
    rounds: 2 # the round in which the mirror is raised, and the hero's next turn
    traits: { mirrors_damage: { percent: 50, most: 4 } }

  arena_shell:
    name: Void Shell
    sprite: icon_ward
    sound: ward
    rounds: 5
    traits: { dampens_damage: { percent: 50 } }
