# Traits for creatures. Those that take a turn are tried in the order in which an actor lists them.
# The two default sides, which mod.yaml names. An actor without a `faction` is a monster, unless it has `hostile: false`.
factions:
  heroes: {}
  monsters: {}

actors:
  # Extend this actor to make an enemy from scratch.
  enemy:
    behaviour: library/behaviours/fighter.rhai
    speed: 100 # written out, so that a child or a patch can use `$mul`
    stats: { hp: 1, mana: 0, atk: 0, def: 0, mag: 0, res: 0 }

traits:
  casts_bolts:
    description: Casts bolts from afar.
    script: library/creatures/casts_bolts.rhai
    needs: { mana: cost }
    forecast: { kind: magic, power: power }
    params: { power: 1, cost: 2, range: 5, sprite: bolt, sound: bolt }
    ids: { sprite: sprites, sound: sounds }

  # Marks cells with a `warning` effect, always leaving the target a step to safety.
  announces:
    description: Marks the floor, then strikes it.
    script: library/creatures/announces.rhai
    needs: { mana: cost }
    params:
      effect:
      shape: line
      radius: 1 # a line of 3, or 3 by 3
      range: 5
      cost: 0
      cooldown: 2 # turns between two uses
      message: "{caster} marks the floor!"
    ids: { effect: effects }
    choices: { shape: [line, square] }

  summons:
    description: Calls for help.
    script: library/creatures/summons.rhai
    needs: { mana: cost }
    params: { minion: , count: 1, times: 1, cost: 0, sound: summon, message: "{caster} calls for help!" }
    ids: { minion: actors, sound: sounds }

  heals_allies:
    description: Heals its allies.
    script: library/creatures/heals_allies.rhai
    needs: { mana: cost }
    params: { amount: 2, cost: 2, range: 5 }

  flees:
    description: Runs when hurt.
    script: library/creatures/flees.rhai
    params: { at_percent: 34, turns: 3 } # after `turns` it stays to fight, so that it can always be caught

  swift:
    description: Moves twice as fast.
    script: library/creatures/swift.rhai

  # Spends a turn to reload after each ranged attack.
  reloads:
    description: Reloads after a shot.
    script: library/creatures/reloads.rhai
    params: { in_melee: true } # if false, the reload waits while the target is adjacent

  # The `effect` needs `warning: true` and the trait `lands`.
  bursts_at_death:
    description: Bursts after it dies.
    script: library/creatures/bursts_at_death.rhai
    params:
      effect:
      radius: 1
      if_cornered: spare # if the hero cannot step clear: `spare` the hero's cell, `fizzle`, or `burst` anyway
      message: "{caster} is about to burst!"
    ids: { effect: effects }
    choices: { if_cornered: [spare, fizzle, burst] }

  drops:
    script: library/creatures/drops.rhai
    params: { table: }
    ids: { table: loot }

  leaves:
    script: library/creatures/leaves.rhai
    params: { item: }
    ids: { item: items }

  # Drops gold, with a roll that is separate from that of `drops`.
  purse:
    script: library/creatures/purse.rhai
    params: { least: 1, most: 3, percent: 50 }

  # The creature's death restores all of the hero's health and mana.
  boss:
    script: library/creatures/boss.rhai

  fears_the_ground:
    script: library/creatures/fears_the_ground.rhai
    params: { percent: 200 }
