# The enemies of the archive. Each goes on reading until it is hurt, hears a noise or is stared at for long.
actors:
  archive_staff:
    extends: base:enemy
    traits:
      base:drops: { table: base:catacomb_drops }
      base:purse: { least: 3, most: 7 }
      base:fears_the_ground: { percent: 200 }
      archive_reads: {}
      base:minds_its_marks: {}

  archive_shusher:
    extends: archive_staff
    name: Shusher
    description: Its colleagues are not exempt.
    sprite: archive_shusher
    glyph: h
    moves: [fly]
    sounds: { wake: archive_shush, death: base:shadow_wail }
    tags: [undead]
    stats: { hp: 12, atk: 9, mag: 5, res: 2 }
    traits:
      archive_shushes: { effect: archive_hush }

  archive_shelver:
    extends: archive_staff
    name: Shelver
    description: Files you under Flat.
    sprite: archive_shelver
    glyph: V
    sounds: { wake: base:bones_wake, death: base:bones_death }
    tags: [undead]
    stats: { hp: 18, atk: 10, def: 1, res: 1 }
    traits:
      archive_fells_shelves: { effect: archive_falling_shelf }

  archive_blot:
    extends: archive_staff
    name: Blot
    description: Somebody's mistake.
    sprite: archive_blot
    glyph: b
    sounds: { wake: base:splash, death: base:splash }
    stats: { hp: 12, atk: 10, mag: 5 }
    traits:
      archive_wells_up: {}
      base:weaves_doom: { effect: archive_ink_spray, radius: 1, range: 4, cooldown: 4, message: "{caster} spits ink!" }

  archive_folio:
    extends: archive_staff
    name: Flying Folio
    description: A gripping read.
    sprite: archive_folio
    glyph: f
    moves: [fly]
    sounds: { wake: archive_flutter, death: archive_flutter }
    stats: { hp: 10, atk: 10, mag: 5 }
    traits:
      base:fears_the_ground: { percent: 400 }
      archive_swoops: { effect: archive_paper_cuts }

  archive_censor:
    extends: archive_staff
    name: Censor
    description: Its X sets paper on fire.
    sprite: archive_censor
    glyph: x
    sounds: { wake: base:flesh_wake, death: base:flesh_death }
    stats: { hp: 14, atk: 10, mag: 5, res: 2 }
    traits:
      base:weaves_doom:
        effect: archive_brand
        pattern: diagonals
        radius: 1
        range: 3
        cooldown: 4
        message: "{caster} crosses you out!"

effects:
  archive_engrossed:
    name: Engrossed
    description: Stirs at a noise.
    sprite: archive_icon_engrossed
    aura: "#58e0a0"
    rounds: 1000000
    sustained: true
    script: sides/archive/scripts/engrossed.rhai
    params: { effect: archive_engrossed, patience: 15 }
    types: { effect: effect id }

  archive_hush:
    name: Hush
    description: There was a noise here. Step away.
    sprite: archive_mark_hush
    rounds: 2
    warning: true
    traits: { base:lands: { power: 3, sprite: archive_mark_hush, sound: archive_shush } }

  archive_falling_shelf:
    name: Falling Shelf
    description: Step aside, or topple it first.
    sprite: archive_mark_shelf
    sound: archive_creak
    rounds: 2
    warning: true
    traits: { archive_comes_down: {} }

  archive_ink_spray:
    name: Ink Spray
    description: It blinds. Step off the marks.
    sprite: archive_mark_ink
    rounds: 2
    warning: true
    traits:
      base:lands: { power: 1, sprite: archive_splat, sound: base:splash }
      archive_strews: { terrain: archive_ink, effect: archive_blinded }

  archive_paper_cuts:
    name: Paper Cuts
    description: Step off the marks.
    sprite: archive_mark_page
    rounds: 2
    warning: true
    traits:
      base:lands: { power: 3, sprite: archive_pages, sound: archive_flutter }
      archive_strews: { terrain: archive_paper }

  archive_brand:
    name: Red-Hot X
    description: It lights what can burn. Step off.
    sprite: archive_mark_brand
    rounds: 2
    warning: true
    strikes: flame
    traits: { base:lands: { power: 3, sprite: base:flame, sound: base:ignite } }

traits:
  archive_reads:
    script: sides/archive/scripts/reads.rhai
    params: { effect: archive_engrossed }
    ids: { effect: effects }

  archive_shushes:
    description: Strikes any noise.
    script: sides/archive/scripts/shushes.rhai
    params: { effect: , range: 6, cooldown: 2 }
    ids: { effect: effects }

  archive_fells_shelves:
    description: Topples shelves.
    script: sides/archive/scripts/fells_shelves.rhai
    params: { effect: , range: 5, reach: 2, cooldown: 3, message: "{caster} hooks a shelf. Stand clear!" }
    ids: { effect: effects }

  archive_wells_up:
    description: Leaps to ink by you.
    script: sides/archive/scripts/wells_up.rhai
    params: { tag: inky, range: 6, cooldown: 2, sprite: archive_splat }
    ids: { sprite: sprites }

  archive_swoops:
    description: Swoops down aisles.
    script: sides/archive/scripts/swoops.rhai
    params: { effect: , range: 5, beyond: 1, cooldown: 4 }
    ids: { effect: effects }
