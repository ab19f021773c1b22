items:
  blast_bomb:
    name: Blast Bomb
    description: Everyone includes you.
    sprite: blast_bomb
    glyph: "("
    color: "#ff7a4a"
    sound: throw
    slot: quick
    stack: 99
    consumed: true
    target: cell
    range: 3
    strikes: blast
    traits: { explodes: { damage: 3, radius: 1 } }

  smoke_bomb:
    extends: blast_bomb
    name: Smoke Bomb
    description: Blocks sight for 3 rounds. A spell needs to see its target.
    sprite: smoke_bomb
    color: "#b8bcc8"
    strikes:
    hints: { guard: 2 }
    traits: { $replace: { spreads: { effect: smoke, radius: 1 } } }

  acid_bomb:
    extends: blast_bomb
    name: Acid Bomb
    description: 2 damage a round, for 3 rounds, to whoever stands in it.
    sprite: acid_bomb
    color: "#a6e04a"
    strikes: acid
    hints: { damage: 2 }
    traits: { $replace: { spreads: { effect: acid, radius: 1 } } }

  powder_keg:
    extends: blast_bomb
    name: Powder Keg
    description: Too heavy to throw as far as you would like.
    sprite: powder_keg
    color: "#c8925a"
    range: 2
    traits: { explodes: { damage: 9 } }
