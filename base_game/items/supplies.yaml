# Supplies have `pocket: true`, so they take no place in the bag. `stack` is the most that the hero can carry.
items:
  poultice:
    name: Poultice
    description: Bitter herbs in a clean rag.
    sprite: poultice
    glyph: "+"
    color: "#6fd05a"
    sound: heal
    pocket: true
    stack: 10
    consumed: true
    traits: { heals: { amount: 3 } }

  ether:
    name: Ether
    description: It tastes of thunderstorms.
    sprite: ether
    glyph: "!"
    sound: drink
    pocket: true
    stack: 10
    consumed: true
    traits: { restores_mana: { amount: 4 } }

  gold:
    name: Gold
    description: The merchant asks no questions.
    sprite: gold
    glyph: "$"
    color: "#ffc83d"
    pick_up_sound: coins
    pocket: true
    stack: 9999
