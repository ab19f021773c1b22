# A file holds kinds, then ids, then fields. This mod's ids are bare, and the base game's start with `base:`.
actors:
  spider:
    extends: base:enemy
    name: Cave Spider
    description: Pounces from 3 cells away. Keep out of line with it.
    sprite: spider
    glyph: s
    tags: [spider]
    stats: { hp: 4, atk: 2 }
    behaviour: scripts/spider.rhai
    params: { leap: 3 } # the script reads this as `this.leap`
    traits:
      base:drops: { table: base:cave_drops }

  # The queen has no script of her own: she is made of the base game's traits.
  queen:
    extends: base:enemy
    name: Spider Queen
    description: Everything down here is her child or her dinner.
    sprite: queen
    glyph: S
    tags: [spider, boss]
    stats: { hp: 10, atk: 2, def: 1, mag: 2, res: 1 }
    traits:
      base:boss: {}
      base:drops: { table: queen_hoard }
    # A phase's stats and traits count only while she is in it. The traits above count throughout.
    phases:
      weaving:
        name: Weaving
        at_percent: 100
        traits:
          base:announces: { effect: silk_lash, shape: line, message: "{caster} draws a thread tight!" }
      frenzy:
        name: Frenzied
        at_percent: 50
        message: The queen shrieks, and her eggs split!
        sprite: queen_frenzied
        stats: { atk: 1 }
        traits:
          base:summons: { minion: spider, count: 2, message: Her brood spills out! }
          base:inflicts: { effect: base:poisoned, percent: 50 }

effects:
  # Two rounds: one in which the cells are marked, and one in which to step off them.
  silk_lash:
    name: Silk Lash
    description: Step off the marks.
    sprite: web
    rounds: 2
    warning: true
    traits:
      base:lands: { power: 1, sprite: web }

items:
  queen_fang:
    name: Queen's Fang
    description: Poisons whatever it cuts.
    sprite: queen_fang
    glyph: ")"
    slot: weapon
    stats: { atk: 3 }
    traits:
      base:inflicts: { effect: base:poisoned }

loot:
  queen_hoard:
    items: { queen_fang: 1 }
