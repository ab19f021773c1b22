# Stats are those of level 1: growth.rhai scales them. `moves` are played in order, round and round.
actors:
  # Monsters are not `hostile`, so that walking into one opens a battle rather than striking it on the map.
  snowling:
    name: Snowling
    named: "{name} the Snowling"
    names: [[Plo, Flu, Sno, Mu, Bli], [ff, mp, bble, dge, sh]]
    description: A snowball that was thrown once too often.
    sprite: snowling
    glyph: s
    color: "#ffb0a0"
    hostile: false
    stats: { hp: 18, level: 1, atk: 5, def: 3, luck: 6 }
    behaviour: monsters/monster.rhai
    hints: { threat: 1 }
    tags: [monster]
    params: { experience: 7, moves: [strike], leash: 2 }

  frost_hare:
    extends: snowling
    name: Frost Hare
    named: "{name} the Hare"
    names: [[Zi, Ski, Ni, Twi], [pper, tch, ggle, bbet]]
    description: Hard to hit, and proud of it.
    sprite: frost_hare
    glyph: h
    stats: { hp: 14, atk: 6, def: 2, luck: 34 }
    params: { experience: 8 }

  icicle_bat:
    extends: snowling
    name: Icicle Bat
    named: "{name} the Bat"
    names: [[Kli, Scri, Tin, Fli], [nk, tter, kle, ck]]
    description: Sips the warmth out of whatever it nips.
    sprite: icicle_bat
    glyph: b
    stats: { hp: 17, atk: 6, def: 2, luck: 20 }
    params: { experience: 9, moves: [strike, drain] }

  wolf:
    extends: snowling
    name: Wolf
    named: "{name} the Wolf"
    names: [[Gra, Ul, Var, Hro], [ff, dur, gan, lm]]
    description: Every third bite comes in pairs.
    sprite: wolf
    glyph: w
    stats: { hp: 23, atk: 6, def: 4, luck: 12 }
    params: { experience: 12, moves: [strike, strike, flurry] }

  cave_mite:
    extends: snowling
    name: Cave Mite
    named: "{name} the Mite"
    names: [[Ti, Kri, Chi, Ski], [k, tt, zz, p], [o, a, y]]
    description: Mostly shell. The rest is bad temper.
    sprite: cave_mite
    glyph: m
    stats: { hp: 15, atk: 6, def: 8, luck: 8 }
    params: { experience: 8 }

  shroomkin:
    extends: snowling
    name: Shroomkin
    named: "{name} the Shroomkin"
    names: [[Mor, Puf, Bol, Fun], [rel, kin, let, go]]
    description: Grows back if you dawdle.
    sprite: shroomkin
    glyph: f
    stats: { hp: 24, atk: 6, def: 3, luck: 6 }
    params: { experience: 10, moves: [strike, strike, mend] }

  coal_golem:
    extends: snowling
    name: Coal Golem
    named: "{name} the Golem"
    names: [[Clin, Sla, Cin, Smu], [ker, g, der, t]]
    description: All the coal that naughty children sent back.
    sprite: coal_golem
    glyph: G
    stats: { hp: 28, atk: 7, def: 9, luck: 2 }
    params: { experience: 15, moves: [wind_up, smash, strike], leash: 1 }

  yeti:
    extends: snowling
    name: Yeti
    named: "{name} the Yeti"
    names: [[Bru, Hu, Gro, Wu], [m, ll, n], [bo, da, go]]
    description: When it draws back its arm, reach for the Lens.
    sprite: yeti
    glyph: Y
    stats: { hp: 36, atk: 7, def: 5, luck: 6 }
    params: { experience: 18, moves: [strike, wind_up, smash], leash: 1 }

  # It keeps Tilda up against the trees, and never leaves its post.
  prowler:
    extends: wolf
    description: It has cornered somebody, and is in no hurry.
    params: { leash: 0 }

systems:
  roaming: { script: monsters/roaming.rhai, params: { notices_within: 3 } }
