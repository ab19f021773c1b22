# Shadow wins by striking first and not being there. A hero who vanishes is ignored until the next blow or spell, which
# is the stronger for it. A hit is "from hiding" if the hero has vanished or is invisible, stands in smoke, or takes the
# foe unawares, as a shuttered lantern does for a whole room. The family is weak in a long, open fight against foes that
# are already hurt, since each way of hiding is soon spent. And every vanishing feeds dread.
#
# Prowl, Fade, Slip and the two abilities hide the hero. Knife and Midnight pay off every hit from hiding.
affixes:
  prowl_rune:
    extends: rune
    label: Prowl Rune
    description: "Enter a room of foes: vanish 4 rounds, or until you strike."
    sprite: prowl_rune
    script: runes/shadow/prowl.rhai

  fade_rune:
    extends: rune
    label: Fade Rune
    description: "Kill with foes near: vanish 4 rounds, or until you strike."
    sprite: fade_rune
    script: runes/shadow/fade.rhai
    params: { range: 5 }

  slip_rune:
    extends: rune
    label: Slip Rune
    description: Once in 40 rounds, a hit misses you and you vanish.
    sprite: slip_rune
    script: runes/shadow/slip.rhai
    params: { cooldown: 40 }

  knife_rune:
    extends: rune
    label: Knife Rune
    description: Blows deal 2 more to the unhurt, and double from hiding.
    sprite: knife_rune
    script: runes/shadow/knife.rhai
    params: { bonus: 2, percent: 200 }

  midnight_rune:
    extends: rune
    label: Midnight Rune
    description: Blows chill the unhurt. Any hit from hiding freezes.
    sprite: midnight_rune
    script: runes/shadow/midnight.rhai
    params: { doses: 1, doses_from_hiding: 3 }

  pounce_rune:
    extends: rune
    label: Pounce Rune
    description: "Ability: blink behind a foe, and strike it from hiding."
    sprite: pounce_rune
    abilities: [shadow_pounce]

  ink_rune:
    extends: rune
    label: Ink Rune
    description: "Ability: 3 rounds of smoke. Foes in it are taken unawares."
    sprite: ink_rune
    abilities: [ink_cloud]

abilities:
  shadow_pounce:
    name: Pounce
    description: Blink behind a foe, and strike it from hiding.
    sprite: pounce_rune
    sound: blink
    target: enemy
    range: 5
    cost: { mana: 3 }
    cooldown: 15
    script: runes/shadow/pounce.rhai
    hints: { damage: 2, adds_atk: 1 }

  ink_cloud:
    name: Ink Cloud
    description: 3 rounds of smoke. Foes in it, but no boss, are unawares.
    sprite: ink_rune
    shape: square 1
    cost: { mana: 2 }
    cooldown: 20
    script: runes/shadow/ink_cloud.rhai
    params: { rounds: 3 }
    hints: { guard: 3 }

effects:
  # Start it with `vanish` in runes/shadow/hiding.rhai.
  vanished:
    name: Vanished
    description: Ignored until you strike, with 2 more ATK and MAG.
    sprite: icon_vanished
    aura: "#b967e6"
    rounds: 4
    stats: { atk: 2, mag: 2 }
    script: runes/shadow/vanished.rhai
    traits: { unnoticed: {}, draws_dread: {} }

  sought:
    name: Sought
    description: No vanishing for 3 rounds. Dread rises.
    sprite: icon_sought
    rounds: 3
    sustained: true # keeps its end out of the log
    traits: { draws_dread: {} }

traits:
  draws_dread:
    script: runes/shadow/draws_dread.rhai

systems:
  hiding:
    script: runes/shadow/hiding.rhai

patch:
  systems:
    runes:
      params:
        families:
          shadow:
            prowl_rune: 1
            fade_rune: 1
            slip_rune: 1
            knife_rune: 1
            midnight_rune: 1
            pounce_rune: 1
            ink_rune: 1
