# The enemies of the catacombs. Their traits are defined in creatures.yaml and in the library.
actors:
  catacomb_undead:
    extends: enemy
    sounds: { wake: bones_wake, death: bones_death }
    tags: [undead]
    traits:
      drops: { table: catacomb_drops }
      fears_the_ground: { percent: 400 }
      purse: { least: 3, most: 7 }

  zombie:
    extends: catacomb_undead
    name: Zombie
    description: Hit it while down.
    sprite: zombie
    glyph: z
    sounds: { wake: flesh_wake, death: flesh_death }
    stats: { hp: 9, atk: 6, res: 1 }
    traits:
      lumbers: {}
      rises_again: { effect: lying_fallen }

  skeleton:
    extends: catacomb_undead
    name: Skeleton
    description: Spells and bombs get past its shield.
    sprite: skeleton
    glyph: s
    color: "#e8e4d8"
    stats: { hp: 5, atk: 6 }
    traits:
      raises_shield: {}
      falls_to_bones: {}

  ghoul:
    extends: catacomb_undead
    name: Ghoul
    description: Never dines alone.
    sprite: ghoul
    glyph: g
    sounds: { wake: flesh_wake, death: flesh_death }
    stats: { hp: 5, atk: 5, res: 1 }
    traits:
      gnaws_bones: { food: bone_pile }
      swift: {}
      gangs_up: {}

  skeleton_archer:
    extends: catacomb_undead
    name: Skeleton Archer
    description: Close in, or get behind a pillar.
    sprite: skeleton_archer
    glyph: a
    sounds: { attack: bow }
    stats: { hp: 6, atk: 7 }
    traits:
      shoots: { range: 3 }
      reloads: {}

  bloated_zombie:
    extends: catacomb_undead
    name: Bloated Zombie
    description: Its gas hurts all.
    sprite: bloated_zombie
    glyph: Z
    sounds: { wake: flesh_wake, death: flesh_death }
    stats: { hp: 12, atk: 8 }
    traits:
      lumbers: {}
      bursts_at_death: { effect: grave_gas, message: "{caster} swells. Stand back!" }

  mummy_priest:
    extends: catacomb_undead
    name: Mummy Priest
    description: Has mana for three prayers.
    sprite: mummy_priest
    glyph: P
    sounds: { wake: flesh_wake, death: flesh_death }
    stats: { hp: 9, mana: 6, atk: 8, mag: 3, res: 3 }
    escort: { zombie: 1 }
    traits:
      heals_allies: { amount: 5, cost: 2 }
      defiles_for_allies: {}
      hangs_behind_escort: {}

  bell_ringer:
    extends: catacomb_undead
    name: Bell Ringer
    description: Each of three tolls wakes a skull.
    sprite: bell_ringer
    glyph: b
    stats: { hp: 9, atk: 8, res: 2 }
    traits:
      summons: { minion: biting_skull, times: 3, sound: bell_toll, message: "The bell tolls, and a skull answers!" }

  crypt_wraith:
    extends: catacomb_undead
    name: Crypt Wraith
    description: Weak to magic.
    sprite: crypt_wraith
    glyph: W
    moves: [fly]
    sounds: { wake: shadow_wail, death: shadow_wail }
    stats: { hp: 7, mana: 3, atk: 7, def: 2, mag: 4 }
    traits:
      casts_bolts: { power: 1, cost: 3, range: 4, sprite: soul_wisp }
      siphons_mana: { amount: 2 }

  # Summoned enemies drop no loot or gold of their own, so that the player gains nothing by letting more be summoned.
  biting_skull:
    extends: enemy
    name: Biting Skull
    description: All teeth. One blow breaks it.
    sprite: biting_skull
    glyph: k
    moves: [fly]
    sounds: { wake: bones_wake, death: bones_death }
    tags: [undead]
    stats: { hp: 2, atk: 7 }

  # Opening a `sarcophagus` spawns this knight.
  tomb_knight:
    extends: enemy
    name: Tomb Knight
    description: It wants its treasure back.
    sprite: tomb_knight
    glyph: K
    sounds: { wake: bones_wake, death: bones_death }
    tags: [undead]
    stats: { hp: 12, atk: 8, def: 2, res: 1 }
    traits:
      minds_its_marks: { rests: 1 }
      weaves_doom: { effect: crypt_heavy_blow, radius: 1, range: 1, message: "{caster} lifts its sword!" }
      shambles: {}

effects:
  lying_fallen:
    name: Fallen
    description: It rises whole unless it is finished off.
    sprite: soul_wisp
    rounds: 3 # the round of the fall, and two in which to strike

  # `rises_again` puts this on a fallen creature's cell, so that the player can tell it from those that stand.
  grave_wisps:
    name: Grave Wisps
    description: What lies here is about to rise.
    sprite: grave_wisps
    rounds: 2

  shield_lowered:
    name: Shield Down
    sprite: crypt_icon_shield
    rounds: 4

  grave_gas:
    name: Grave Gas
    description: 3 damage. Step off the marks.
    sprite: grave_gas
    rounds: 2
    warning: true
    traits:
      lands: { power: 3, sprite: grave_gas, sound: smoke }
      leaves_field: { field: rot_gas, amount: 20 }
