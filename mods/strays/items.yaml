# The bot behind `delvers sim` judges gear by its stats, and anything that is used by its `hints`.
items:
  skillet:
    name: Iron Skillet
    description: Breakfast is still attached.
    sprite: skillet
    glyph: ")"
    slot: weapon
    stats: { atk: 2 }
    traits: { base:parries: { every: 3 } }

  heron_bill:
    name: Heron Bill
    description: Payable on first sight.
    sprite: heron_bill
    glyph: ")"
    slot: weapon
    stats: { atk: 7 }
    traits: { base:reach: { cells: 3 }, base:ambush: { bonus: 2 } }

  beetle_shell:
    name: Beetle Shell
    description: Four sleeves too many.
    sprite: beetle_shell
    glyph: "["
    slot: armour
    stats: { def: 1 }
    traits: { base:deflects: { amount: 1 } }

  misers_penny:
    name: Miser's Penny
    description: It hates to see you shop.
    sprite: misers_penny
    glyph: '"'
    slot: amulet
    stats: { res: 2 }
    traits: { hoards: {} }

  caltrops:
    extends: base:blast_bomb # for how it is carried and thrown
    name: Caltrops
    description: 1 damage a round, for 6 rounds, to whoever stands on them.
    sprite: caltrops
    color: "#b8bcc8"
    hints: { damage: 1 } # `spreads` cannot know what its effect is good for
    traits: { $replace: { base:spreads: { effect: strewn_caltrops, radius: 1 } } }

  newt_pepper:
    name: Newt Pepper
    description: For 8 rounds, your kills scorch the foes beside them.
    sprite: newt_pepper
    glyph: "!"
    sound: base:eat
    slot: quick
    stack: 99
    consumed: true
    hints: { boost: 2 }
    traits: { base:grants: { effect: peppered } }

  snow_globe:
    name: Snow Globe
    description: Freezes every foe that you see within 3 steps.
    sprite: snow_globe
    glyph: "/"
    sound: base:frost
    slot: quick
    stack: 99
    consumed: true
    script: scripts/snow_globe.rhai # only one item does this, so it needs no trait
    params: { steps: 3 }
    hints: { guard: 3 }

  echo_conch:
    name: Echo Conch
    description: It always has the last word.
    sprite: echo_conch
    glyph: "/"
    sound: base:bolt
    slot: quick
    tags: [magic]
    target: enemy
    range: 5
    traits: { echoes: {} }

traits:
  hoards:
    description: +1 ATK for every {gold} gold, up to +{most}.
    script: scripts/hoards.rhai
    params: { gold: 40, most: 2 }

  echoes:
    description: MAG +{power}, and again next turn, for {cost} mana.
    script: scripts/echoes.rhai
    params: { power: 2, cost: 4 }
    forecast: { kind: magic, power: power } # shows the damage while the player aims
    hints: { adds_mag: 1, damage: power } # lent to any item with this trait

effects:
  strewn_caltrops:
    name: Caltrops
    description: 1 damage a round.
    sprite: caltrops
    rounds: 6
    avoid: true
    traits: { base:hurts_occupants: { damage: 1 } }

  peppered:
    name: Peppered
    sprite: icon_pepper
    rounds: 9 # the round of eating it, and eight more
    traits: { base:kills_ignite: { damage: 3 } }

  echoing:
    name: Echoing
    description: The spell is about to strike again.
    sprite: icon_echo
    rounds: 2
    script: scripts/echoing.rhai
