# The gooseherd wins two against one, and must keep the second alive. The goose is an ally from the first fight, so Cat,
# Scarecrow, Puffball and Thunder all work without a rune that calls one.
items:
  gooseherd_crook:
    name: Herder's Crook
    description: The goose takes it as a suggestion.
    sprite: gooseherd_crook
    glyph: '\'
    slot: weapon
    traits: { reach: { cells: 2 } }

  goose_basket:
    name: Goose Basket
    description: It hisses. A beaten goose sulks in it for 60 rounds.
    sprite: goose_basket
    glyph: "u"
    slot: quick
    abilities: [loose_goose]
    script: kits/gooseherd/basket.rhai

abilities:
  loose_goose:
    name: Loose the Goose
    description: It flies to a cell, or behind a foe, and stays to fight.
    sprite: goose_basket
    glyph: "u"
    sound: goose_honk
    target: cell
    range: 4
    cooldown: 8
    script: kits/gooseherd/looses.rhai
    hints: { damage: 2 }

actors:
  # On top of its `stats`, it gets the percentages in `shares` of the hero's, as they are when it leaves the basket.
  herded_goose:
    name: Goose
    description: Fears nothing. Forgives less.
    sprite: herded_goose
    glyph: G
    color: "#fff4dc"
    faction: heroes
    follows: true
    stats: { hp: 9, mana: 0, atk: 2, def: 0, mag: 0, res: 0 }
    sounds: { death: goose_honk }
    behaviour: kits/gooseherd/goose.rhai
    params: { shares: { atk: 25, def: 35, res: 35 } }
    types: { shares: { each stat: int } }

effects:
  goose_sulking:
    name: Goose Sulks
    description: It will not leave the basket.
    sprite: icon_goose_sulking
    rounds: 60

sounds:
  goose_honk:
    step: 45
    vary: 90
    volume: 55
    layers:
      honk:
        notes: "A3 E4:2 . A3 F4:3"
        synth: { wave: saw, slide: -2, slide_time: 40, drive: 35, sustain: 60, high_pass: 500, low_pass: 2400 }
