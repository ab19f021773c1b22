# Fire wins by spreading and waiting: light many foes, then give ground while they burn. It pays late, water puts it
# out, and it does not know its owner: a burning foe carries fire into the grass and gas round the hero too.
# In a description, "ATK/3" is rounded up.
patch:
  systems:
    runes:
      params:
        families:
          fire:
            ember_rune: 1
            cinder_rune: 1
            wildfire_rune: 1
            bellows_rune: 1
            salamander_rune: 1
            comet_rune: 1
            dragon_rune: 1

affixes:
  ember_rune:
    extends: rune
    label: Ember Rune
    description: "Blows set foes alight: 1 damage a round, for 3 rounds."
    sprite: ember_rune
    script: runes/fire/ember.rhai

  cinder_rune:
    extends: rune
    label: Cinder Rune
    description: Who hits you is set alight. Burning foes deal 2 less, to 1.
    sprite: cinder_rune
    script: runes/fire/cinder.rhai
    params: { less: 2 }

  wildfire_rune:
    extends: rune
    label: Wildfire Rune
    description: Kills light foes within 2 steps. Burning ones take ATK/3.
    sprite: wildfire_rune
    script: runes/fire/wildfire.rhai
    params: { steps: 2, divisor: 3 }

  bellows_rune:
    extends: rune
    label: Bellows Rune
    description: Foes you light take ATK/3 a round. Each 3rd blow lights one.
    sprite: bellows_rune
    script: runes/fire/bellows.rhai
    params: { divisor: 3, every: 3 }

  salamander_rune:
    extends: rune
    label: Salamander Rune
    description: Fire cannot burn you. Wound a foe, then step, to leave fire.
    sprite: salamander_rune
    script: runes/fire/salamander.rhai

  comet_rune:
    extends: rune
    label: Comet Rune
    description: Each 3rd blow lights a foe, and drops ATK/2 fire behind it.
    sprite: comet_rune
    script: runes/fire/comet.rhai
    params: { every: 3, divisor: 2 }

  dragon_rune:
    extends: rune
    label: Dragon Rune
    description: Breathe a cone of fire for ATK/3, every 25 rounds.
    sprite: dragon_rune
    abilities: [dragon_breath]

abilities:
  dragon_breath:
    name: Dragon Breath
    description: Deals ATK/3, and sets foes and floor alight.
    sprite: dragon_breath
    glyph: "^"
    sound: fire
    target: cell
    range: 3
    shape: cone 3
    strikes: flame
    cooldown: 25
    script: runes/fire/dragon_breath.rhai
    params: { divisor: 3 }
    hints: { damage: 6 }

effects:
  # Lies under the field `fire`, which knows no owner, so that those who stand in it burn as the hero's victims do.
  rune_fire:
    name: Rune Fire
    description: Sets foes alight.
    rounds: 3
    script: runes/fire/rune_fire.rhai

  bellows_ready:
    name: Bellows Full
    description: Your next blow sets its target alight.
    sprite: icon_bellows_ready
    rounds: 1000000
    sustained: true
    script: runes/elemental/beat.rhai
    params: { rune: bellows_rune, sign: bellows_ready }

  comet_ready:
    extends: bellows_ready
    name: Comet Due
    description: Your next blow drops fire.
    sprite: icon_comet_ready
    params: { rune: comet_rune, sign: comet_ready }
