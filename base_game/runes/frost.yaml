# Frost wins by control: each dose of chill takes 1 DEF from a foe, and the third freezes it, to be shattered or left
# behind. A crowd outpaces it, since chill needs a rest after each freeze, and a foe that has thawed is hardened.
# It mixes badly with fire: chill puts out a burning foe, and flames melt its ice.
# In a description, "ATK/3" is rounded up.
patch:
  systems:
    runes:
      params:
        families:
          frost:
            rime_rune: 1
            hoar_rune: 1
            icicle_rune: 1
            shatter_rune: 1
            ice_shell_rune: 1
            midwinter_rune: 1
            glacier_rune: 1

affixes:
  rime_rune:
    extends: rune
    label: Rime Rune
    description: "Blows chill: 1 less DEF for each dose. The 3rd freezes."
    sprite: rime_rune
    script: runes/frost/rime.rhai
    params: { doses: 1 }

  hoar_rune:
    extends: rune
    label: Hoarfrost Rune
    description: "Who hits you is chilled: 1 less DEF. The 3rd dose freezes."
    sprite: hoar_rune
    script: runes/frost/hoar.rhai
    params: { doses: 1 }

  icicle_rune:
    extends: rune
    label: Icicle Rune
    description: A kill chills the nearest foe within 4, and deals it ATK/3.
    sprite: icicle_rune
    script: runes/frost/icicle.rhai
    params: { steps: 4, divisor: 3, doses: 1 }

  shatter_rune:
    extends: rune
    label: Shatter Rune
    description: You hit frozen foes for ATK/2 more. Each 5th blow freezes.
    sprite: shatter_rune
    script: runes/frost/shatter.rhai
    params: { divisor: 2, every: 5 }

  ice_shell_rune:
    extends: rune
    label: Ice Shell Rune
    description: Ice stops 1 hit and chills its maker. It mends in 30 rounds.
    sprite: ice_shell_rune
    script: runes/frost/ice_shell.rhai
    params: { doses: 1 }

  midwinter_rune:
    extends: rune
    label: Midwinter Rune
    description: Step away from foes to chill them twice and ice their water.
    sprite: midwinter_rune
    script: runes/frost/midwinter.rhai
    params: { doses: 2 }

  glacier_rune:
    extends: rune
    label: Glacier Rune
    description: Every 40 rounds, 4 cells of ice freeze foes and deal ATK/3.
    sprite: glacier_rune
    abilities: [glacier_lane]

abilities:
  glacier_lane:
    name: Glacier Lane
    description: Lays ice. Foes on it take ATK/3, freeze, and slide away.
    sprite: glacier_lane
    glyph: "="
    sound: freeze_over
    target: cell
    range: 4
    shape: line 4
    cooldown: 40
    script: runes/frost/glacier_lane.rhai
    params: { divisor: 3, cells: 1, frost: 20 }
    hints: { damage: 5 }

effects:
  frost_spent:
    name: Frost Spent
    description: Your chill stops at 2 doses.
    sprite: icon_frost_spent
    rounds: 5

  ice_shell_cracked:
    name: Shell Cracked
    description: It stops nothing until it mends.
    sprite: icon_ice_shell_cracked
    sound: ice_break
    rounds: 30
    script: runes/frost/ice_shell_cracked.rhai

  shatter_ready:
    name: Deep Cold
    description: Your next blow freezes.
    sprite: icon_shatter_ready
    rounds: 1000000
    sustained: true
    script: runes/elemental/beat.rhai
    params: { rune: shatter_rune, sign: shatter_ready }
