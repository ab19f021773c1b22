# Storm wins by chains and movement: its shocks ignore armour, leap from foe to foe, and run through any water that a
# foe stands in. It is weak against a lone foe, and its guard and its dash both drink mana. It wants the hero on the
# bank: shocks that come by themselves keep out of water while the hero is in it, and the dash shocks a wet hero too.
# In a description, "ATK/3" is rounded up.
patch:
  systems:
    runes:
      params:
        families:
          storm:
            arc_rune: 1
            static_rune: 1
            fork_rune: 1
            thunder_rune: 1
            rain_rune: 1
            corona_rune: 1
            flash_rune: 1

affixes:
  arc_rune:
    extends: rune
    label: Arc Rune
    description: Blows arc to another foe within 3 steps, for an ATK/4 shock.
    sprite: arc_rune
    script: runes/storm/arc.rhai
    params: { steps: 3, divisor: 4 }

  static_rune:
    extends: rune
    label: Static Rune
    description: Each step adds 1 shock to your next blow, up to ATK/3.
    sprite: static_rune
    script: runes/storm/static.rhai
    params: { divisor: 3, rounds: 6 }

  fork_rune:
    extends: rune
    label: Fork Rune
    description: Your shocks leap to 1 more foe. Each 3rd blow shocks, ATK/3.
    sprite: fork_rune
    script: runes/storm/fork.rhai
    params: { leaps: 1, every: 3, divisor: 3 }

  thunder_rune:
    extends: rune
    label: Thunder Rune
    description: A kill or spell shocks for ATK/4 within 2 of you or allies.
    sprite: thunder_rune
    script: runes/storm/thunder.rhai
    params: { steps: 2, divisor: 4, ally_steps: 8 }

  rain_rune:
    extends: rune
    label: Rain Rune
    description: Kills leave puddles. Cast from one for free, and it dries.
    sprite: rain_rune
    script: runes/storm/rain.rhai

  corona_rune:
    extends: rune
    label: Corona Rune
    description: When hit, 3 mana stop 1 damage and shock back for ATK/3.
    sprite: corona_rune
    script: runes/storm/corona.rhai
    params: { cost: 3, less: 1, divisor: 3 }

  flash_rune:
    extends: rune
    label: Flash Rune
    description: "For 3 mana, dash 4 cells: foes take MAG+ATK/2 and are dazed."
    sprite: flash_rune
    abilities: [flash_dash]

abilities:
  # It has no hints, since a bot that cannot look ahead would dash into crowds.
  flash_dash:
    name: Flash
    description: Shocks for MAG+ATK/2, and dazes. In water it shocks you too.
    sprite: flash_dash
    glyph: "/"
    sound: lightning
    target: cell
    range: 4
    cost: { mana: 3 }
    cooldown: 8
    script: runes/storm/flash_dash.rhai
    params: { divisor: 2, length: 4, effect: dazed }
    types: { effect: effect id }

effects:
  static_charge:
    name: Charged
    description: Your next blow shocks. Keep moving, or it fades.
    sprite: icon_static_charge
    rounds: 6
    sustained: true

  fork_ready:
    name: Fork Humming
    description: Your next blow shocks.
    sprite: icon_fork_ready
    rounds: 1000000
    sustained: true
    script: runes/elemental/beat.rhai
    params: { rune: fork_rune, sign: fork_ready }
