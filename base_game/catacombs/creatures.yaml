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
    description: Steals {amount} mana.
    script: catacombs/creatures/siphons_mana.rhai
    params: { amount: 2 }

  # Like `announces`, but with wider patterns.
  # The cells are marked after everyone has moved, so that nobody can block the hero's escape.
  weaves_doom:
    description: Marks, then hits.
    script: catacombs/creatures/weaves_doom.rhai
    params: { effect: , pattern: lanes, radius: 2, range: 6, cooldown: 2, message: "{caster} marks the floor!" }
    ids: { effect: effects }
    choices: { pattern: [lanes, checkers, diagonals, rings, flood] }

  shielded_by_servants:
    description: Servants block {amount}.
    script: catacombs/creatures/shielded_by_servants.rhai
    params: { amount: 3, tag: servant }

  # List it first.
  minds_its_marks:
    script: catacombs/creatures/minds_its_marks.rhai
    params: { rests: 0 }

  # List it last.
  hangs_behind_escort:
    script: catacombs/creatures/hangs_behind_escort.rhai
    params: { steps: 3 }

  falls_to_bones:
    script: catacombs/creatures/falls_to_bones.rhai
    params: { pile: bone_pile }
    ids: { pile: props }

  defiles_for_allies:
    description: Defiles the ground.
    script: catacombs/creatures/defiles_for_allies.rhai
    needs: { mana: cost }
    params: { terrain: defiled_ground, hated: holy_ground, cost: 2, range: 5 }
    ids: { terrain: terrains, hated: terrains }

  slams_doors:
    description: Slams doors on you.
    script: catacombs/creatures/slams_doors.rhai
    params: { effect: , door: open_door, range: 8, cooldown: 6 } # time enough to get through
    ids: { effect: effects, door: terrains }

  # It cannot dig under ground that has a tag of `stopped_by`.
  tunnels_behind:
    description: Digs, and rises behind you.
    script: catacombs/creatures/tunnels_behind.rhai
    params: { effect: , range: 5, cooldown: 3, times: 3, stopped_by: [wet, holy] }
    ids: { effect: effects }

  # A `terrain` is laid on plain ground, and on the terrains in `replaces`.
  fouls_a_lane:
    description: "{description}"
    script: catacombs/creatures/fouls_a_lane.rhai
    params:
      tag:
      field: none
      amount: 40
      terrain: none
      replaces: []
      range: 4
      cooldown: 3
      sprite: splash
      sound: splash
      description: Fouls the ground.
      message: "{caster} fouls the ground!"
    types: { replaces: [terrain id] }
    ids: { field: fields, terrain: terrains, sprite: sprites, sound: sounds }

  charges_the_ground:
    description: "{description}"
    script: catacombs/creatures/charges_the_ground.rhai
    params:
      effect:
      tag:
      through: 4
      range: 6
      cooldown: 2
      description: Turns the ground against you.
      message: "{caster} marks the floor!"
    ids: { effect: effects }

  pipes_bones_apart:
    description: Bursts bone piles.
    script: catacombs/creatures/pipes_bones_apart.rhai
    params: { effect: , pile: bone_pile, sprite: bone_pile, throws: 2, range: 6, cooldown: 2 }
    ids: { effect: effects, pile: props, sprite: sprites }

  raises_bone_piles:
    script: catacombs/creatures/raises_bone_piles.rhai
    params: { minion: , pile: bone_pile, most: 3, message: The bone piles stand up! }
    ids: { minion: actors, pile: props }

  brittle_with_age:
    description: Shocks and blasts hurt double.
    script: catacombs/creatures/brittle_with_age.rhai
    params: { kinds: [shock, blast], percent: 200 }

  # For a phase.
  turns_the_lair:
    script: catacombs/creatures/turns_the_lair.rhai
    params: { changes: }
    types:
      changes:
        each terrain id: { into: terrain id, radius: int, sprite: sprite id, sound: sound id, message: string }

  # For effects on cells:
  swings_shut:
    script: catacombs/creatures/swings_shut.rhai
    params: { open: open_door, shut: door }
    ids: { open: terrains, shut: terrains }

  burns_off_field:
    script: catacombs/creatures/burns_off_field.rhai
    params: { field: }
    ids: { field: fields }

  strews_bones:
    script: catacombs/creatures/strews_bones.rhai
    params: { pile: bone_pile }
    ids: { pile: props }
