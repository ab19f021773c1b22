# Traits made for weapons. They also work on other gear, an effect or a creature.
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

  recovers:
    description: Rests {rounds} turns after a far hit.
    script: library/gear/recovers.rhai
    params: { rounds: 2 }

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

  staggers:
    description: 1 blow in {every} stuns.
    script: library/gear/staggers.rhai
    params: { every: 3, effect: dazed }
    ids: { effect: effects }

  reaps:
    description: Fells a foe left with {health} health or less.
    script: library/gear/reaps.rhai
    params: { health: 2 }

  skewers:
    description: Also hits the enemy behind.
    script: library/gear/skewers.rhai

  momentum:
    description: "+{bonus} ATK just after a step."
    script: library/gear/momentum.rhai
    params: { bonus: 3 }

  siphons:
    description: Each blow gives {amount} mana.
    script: library/gear/siphons.rhai
    params: { amount: 1 }

  # Use `hauls` together with `reach`, because it affects only a target that is not adjacent.
  hauls:
    description: Drags a far foe to you, dazed.
    script: library/gear/hauls.rhai
    params: { effect: dazed }
    ids: { effect: effects }

  last_stand:
    description: "+{bonus} ATK at half health or less."
    script: library/gear/last_stand.rhai
    params: { bonus: 3 }

  crushes:
    description: "+{bonus} ATK if the foe has no room behind."
    script: library/gear/crushes.rhai
    params: { bonus: 3 }

  spellblade:
    description: Blows add half your MAG.
    script: library/gear/spellblade.rhai

  channels:
    description: Blows use MAG if it beats your own ATK.
    script: library/gear/channels.rhai

  mantles:
    description: -1 damage taken for every {every} MAG.
    script: library/gear/mantles.rhai
    params: { every: 4 }

  # The same script as `inflicts`, with a description for the player.
  envenoms:
    description: Blows poison.
    script: library/gear/inflicts.rhai
    params: { effect: poisoned, percent: 100 }
    ids: { effect: effects }

effects:
  recovering:
    name: Recovering
    description: Only adjacent foes are in reach.
    sprite: icon_recovering
    rounds: 3

sprites:
  icon_recovering:
    pixels: |
      .ccccc.
      ..u9u..
      ...y...
      ...y...
      ..u.u..
      .uyyyu.
      .ccccc.
