actors:
  ranger:
    hostile: false
    sprite: ranger
    glyph: "@"
    stats: { life: 14, might: 2 }
    abilities: [spark]
  beetle:
    description: It walks straight at you.
    sprite: beetle
    stats: { life: 4, might: 1 }
    behaviour: scripts/hunt.rhai
  wisp:
    extends: beetle
    description: It shoots over the water, but one blow puts it out.
    sprite: wisp
    stats: { life: 2 }
    moves: [fly]
    abilities: [spark]
  toad_king:
    extends: beetle
    description: He hits hard, and moves every other turn.
    sprite: toad_king
    stats: { life: 12, might: 3 }
    speed: 50

abilities:
  spark:
    description: Strikes a foe up to 4 steps away.
    sprite: spark
    target: enemy
    range: 4
    cooldown: 3
    script: scripts/spark.rhai
    hints: { damage: 2 } # tells the bot what it is for
