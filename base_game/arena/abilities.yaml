# Traits of the arena's creatures and effects. A `cooldown` is the number of turns between two uses.
traits:
  blinks_behind:
    description: Blinks behind you.
    script: arena/scripts/blinks_behind.rhai
    params: { range: 5, cooldown: 3, sprite: arena_nova }
    ids: { sprite: sprites }

  reels_in:
    description: Hooks you along a line, then bites.
    script: arena/scripts/reels_in.rhai
    params: { range: 4, cooldown: 4, sprite: arrow }
    ids: { sprite: sprites }

  # Spends a turn putting an effect on itself, when the hero is near.
  takes_stance:
    description: "{description}"
    script: arena/scripts/takes_stance.rhai
    params: { effect: , range: 2, cooldown: 2, description: Guards now and then., message: "{caster} stands guard!" }
    ids: { effect: effects }

  shields_allies:
    description: Shields its allies.
    script: arena/scripts/shields_allies.rhai
    needs: { mana: cost }
    params: { effect: , cost: 2, range: 5 }
    ids: { effect: effects }

  mirrors_damage:
    description: Returns {percent}% of a blow, up to {most}.
    script: arena/scripts/mirrors_damage.rhai
    params: { percent: 50, most: 4 }

  dampens_damage:
    description: Takes {percent}% less damage.
    script: arena/scripts/dampens_damage.rhai
    params: { percent: 50 }
