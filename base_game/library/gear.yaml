# Abilities that come with equipment. A creature can have any of them as its own, too.
traits:
  reach:
    description: Strikes {cells} cells away, in a line.
    script: library/gear/reach.rhai
    params: { cells: 2 }

  shoots:
    description: Shoots {range} cells. -{close_penalty} ATK up close.
    script: library/gear/shoots.rhai
    params: { range: 5, close_penalty: 2, sprite: arrow }
    ids: { sprite: sprites }

  cleaves:
    description: Hits every enemy beside you.
    script: library/gear/cleaves.rhai

  knocks_back:
    description: Knocks back {cells}.
    script: library/gear/knocks_back.rhai
    params: { cells: 1 }

  ambush:
    description: +{bonus} ATK against the unhurt.
    script: library/gear/ambush.rhai
    params: { bonus: 2 }

  inflicts:
    script: library/gear/inflicts.rhai
    params: { effect: , percent: 100 }
    ids: { effect: effects }

  thorns:
    description: Deals {damage} to whoever strikes you.
    script: library/gear/thorns.rhai
    params: { damage: 1 }

  sure_footed:
    description: Traps do not spring.
    script: library/gear/sure_footed.rhai

  immune:
    script: library/gear/immune.rhai
    params: { effect: }
    ids: { effect: effects }

  thrifty:
    description: Spells cost {discount} less.
    script: library/gear/thrifty.rhai
    params: { discount: 1 }

  feeds_on_kills:
    description: "+{amount} {pool} for every {every} slain."
    script: library/gear/feeds_on_kills.rhai
    params: { pool: hp, amount: 1, every: 1 }
    choices: { pool: [hp, mana] }
