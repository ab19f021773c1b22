# The warden wins by where foes stand: with a wall, a fire or a chasm behind them. A bash is a shove, so Pestle and
# Friction pay it off. It sets off no rune that rides on blows, and spells are too dear to build on.
items:
  warden_cudgel:
    name: Warden's Cudgel
    description: For moving people along.
    sprite: warden_cudgel
    glyph: ")"
    slot: weapon
    tags: [close]
    stats: { atk: 1 }

  warden_shield:
    name: Warden's Shield
    description: Spells cost double. It was a good door, too.
    sprite: warden_shield
    glyph: "0"
    slot: quick
    stats: { res: 1 }
    abilities: [warden_bash]
    traits: { squanders_mana: { percent: 200 } }

abilities:
  warden_bash:
    name: Bash
    description: Hits and shoves 2 cells. A crash deals ATK/2 and dazes.
    sprite: warden_shield
    glyph: "0"
    sound: door_shut
    target: enemy
    cooldown: 6
    hints: { damage: 2, adds_atk: 1 }
    traits: { shield_bashes: {} }

traits:
  shield_bashes:
    script: kits/warden/bashes.rhai
    forecast: { kind: attack, power: power }
    params: { power: 0, cells: 2, crash_percent: 50, effect: dazed }
    ids: { effect: effects }
