# The enemies of the catacombs that turn its ground against the hero. All of them mark the floor first.
actors:
  door_warden:
    extends: catacomb_undead
    name: Door Warden
    description: Visiting hours are over.
    sprite: door_warden
    glyph: D
    stats: { hp: 17, atk: 6, def: 1, mag: 6, res: 1 }
    escort: { ghoul: 1 }
    traits:
      minds_its_marks: { rests: 1 }
      slams_doors: { effect: slamming_door }
      weaves_doom: { effect: crypt_heavy_blow, radius: 1, range: 1, message: "{caster} lifts its key!" }

  tomb_worm:
    extends: catacomb_undead
    name: Tomb Worm
    description: Water and holy ground stop it.
    sprite: tomb_worm
    glyph: w
    sounds: { wake: flesh_wake, death: flesh_death }
    tags: [] # it is alive, and very well fed
    stats: { hp: 6, atk: 6, mag: 6 }
    escort: { zombie: 1 }
    traits:
      tunnels_behind: { effect: heaving_floor }

  rot_friar:
    extends: catacomb_undead
    name: Rot Friar
    description: Keep him away from candles.
    sprite: rot_friar
    glyph: f
    sounds: { wake: flesh_wake, death: flesh_death }
    stats: { hp: 9, atk: 6 }
    traits:
      fouls_a_lane:
        tag: volatile
        field: rot_gas
        range: 5
        cooldown: 2
        sprite: grave_gas
        sound: gas_leak
        description: Breathes rot gas.
        message: "{caster} breathes out. Oh dear."
      shambles: {}

  candle_bearer:
    extends: catacomb_undead
    name: Candle Bearer
    description: Its blast burns the dead too.
    sprite: candle_bearer
    glyph: c
    stats: { hp: 9, atk: 6, mag: 6, res: 2 }
    escort: { rot_friar: 1 }
    traits:
      minds_its_marks: {}
      charges_the_ground:
        effect: candle_flash
        tag: volatile
        range: 8
        description: Lights the gas you stand in.
        message: The candle dips. Get out of the gas!
      scampers: {}
      hangs_behind_escort: { steps: 5 }

  drowned_monk:
    extends: catacomb_undead
    name: Drowned Monk
    description: The eel is in charge.
    sprite: drowned_monk
    glyph: m
    sounds: { wake: flesh_wake, death: flesh_death }
    stats: { hp: 14, atk: 7, mag: 9, res: 2 }
    traits:
      minds_its_marks: { rests: 1 }
      charges_the_ground:
        effect: eel_spark
        tag: wet
        description: Shocks the water you stand in.
        message: The eel crackles. Get off the marks!
      fouls_a_lane:
        tag: wet
        terrain: shallow_water
        replaces: [open_door, ash]
        range: 5
        description: Floods the floor.
        message: "{caster} coughs up a flood!"
      shambles: {}

  bone_piper:
    extends: catacomb_undead
    name: Bone Piper
    description: Step on a pile to scatter it.
    sprite: bone_piper
    glyph: p
    stats: { hp: 11, atk: 7, mag: 8, res: 1 }
    escort: { skeleton: 1 }
    traits:
      minds_its_marks: {}
      pipes_bones_apart: { effect: dancing_bones }
      scampers: {}
      hangs_behind_escort: { steps: 4 }

effects:
  crypt_heavy_blow:
    extends: heavy_blow
    traits: { lands_heavily: { power: 3 } }

  slamming_door:
    name: Slamming Door
    description: Step out of the doorway.
    sprite: mark_slamming_door
    rounds: 2
    warning: true
    traits:
      lands: { power: 2, sprite: dust_puff, sound: door_shut }
      swings_shut: {}

  heaving_floor:
    name: Heaving Floor
    description: A worm is coming up. Step aside.
    sprite: mark_heaving_floor
    rounds: 2
    warning: true
    traits: { lands: { power: 2, sprite: dust_puff, sound: wall_crumble } }

  # These two do not strike the ground, since the reaction would run on past the marks.
  candle_flash:
    name: Candle Flash
    description: The marked gas is about to explode.
    sprite: mark_flame
    rounds: 2
    warning: true
    traits:
      lands: { power: 3, sprite: blast, sound: blast }
      burns_off_field: { field: rot_gas }

  eel_spark:
    name: Eel Spark
    description: Lightning is about to run here.
    sprite: mark_shock
    rounds: 2
    warning: true
    traits: { lands: { power: 3, sprite: lightning_arc, sound: lightning } }

  dancing_bones:
    name: Dancing Bones
    description: Step off the marks.
    sprite: mark_dancing_bones
    rounds: 2
    warning: true
    traits: { lands: { power: 3, sprite: mark_dancing_bones, sound: bones_death } }
