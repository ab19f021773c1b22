# Traits of the undead. Any other creature can use them too.
traits:
  shambles:
    description: Slow on its feet.
    script: catacombs/creatures/shambles.rhai

  # After its first death, the creature lies helpless while `effect` lasts, with `marker` on its cell.
  rises_again:
    description: Rises again, once.
    script: catacombs/creatures/rises_again.rhai
    params: { effect: , marker: grave_wisps }
    ids: { effect: effects, marker: effects }

  # After a block, the shield is down while `effect` lasts.
  raises_shield:
    description: Blocks the first blow.
    script: catacombs/creatures/raises_shield.rhai
    params: { effect: shield_lowered }
    ids: { effect: effects }

  gangs_up:
    description: +{bonus} ATK in a pack.
    script: catacombs/creatures/gangs_up.rhai
    params: { bonus: 1 }

  gnaws_bones:
    description: Eats bones to heal.
    script: catacombs/creatures/gnaws_bones.rhai
    params: { food: , amount: 5, meals: 2 }
    ids: { food: props }

  siphons_mana:
    description: Its touch steals {amount} mana.
    script: catacombs/creatures/siphons_mana.rhai
    params: { amount: 2 }

  # Like `announces`, but with wider patterns.
  # The cells are marked after everyone has moved, so that nobody can block the hero's escape.
  weaves_doom:
    description: Marks the floor, then strikes it.
    script: catacombs/creatures/weaves_doom.rhai
    params: { effect: , pattern: lanes, radius: 2, range: 6, cooldown: 2, message: "{caster} marks the floor!" }
    ids: { effect: effects }
    choices: { pattern: [lanes, checkers, diagonals, rings, flood] }

  shielded_by_servants:
    description: Takes {amount} less while a servant stands.
    script: catacombs/creatures/shielded_by_servants.rhai
    params: { amount: 3, tag: servant }
