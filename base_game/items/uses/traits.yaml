# The traits of wands and consumables. Most have no description, since the item's own says what they add up to.
traits:
  # For `target: enemy`.
  touches_target:
    script: items/uses/touches_target.rhai
    params: { element: fire, amount: 1 }
    choices: &elements { element: [fire, chill, shock, shove, hold, stun] }
  also_kindles: { extends: touches_target, description: Sets the foe alight. }
  also_frosts: { extends: touches_target, description: Chills the foe., params: { element: chill } }
  also_shoves: { extends: touches_target, description: "Shoves the foe {amount} cells.", params: { element: shove } }

  touches_foes_near:
    script: items/uses/touches_foes_near.rhai
    params: { element: stun, amount: 1, steps: 1, sprite: holy_flash }
    choices: *elements
    ids: { sprite: sprites }

  # The next four are for an item with a `shape`.
  touches_shape:
    script: items/uses/touches_shape.rhai
    params: { element: fire, amount: 1, sprite: flame }
    choices: *elements
    ids: { sprite: sprites }

  fills_shape:
    script: items/uses/fills_shape.rhai
    params: { field: , amount: 100 }
    ids: { field: fields }

  # Lay only terrain that can be walked on, so that nobody is stranded.
  lays_ground:
    script: items/uses/lays_ground.rhai
    params: { terrain: , over: [ash, scree, trampled_grass, trodden_fungus] }
    ids: { terrain: terrains }
    types: { over: [terrain id] }

  draws_inward:
    script: items/uses/draws_inward.rhai
    params: { sprite: dust_puff }
    ids: { sprite: sprites }

  hops_there:
    script: items/uses/hops.rhai

  # It is refused for a target that flies over or swims in one of the `pits`.
  trades_places:
    script: items/uses/trades_places.rhai
    params: { pits: [chasm, deep_water, lava] }
    types: { pits: [terrain id] }

  beguiles:
    script: items/uses/beguiles.rhai
    params: { effect: beguiled, sprite: bolt }
    ids: { effect: effects, sprite: sprites }

  calls_hound:
    script: items/uses/calls_hound.rhai

  sets_decoy:
    script: items/uses/sets_decoy.rhai
    params: { actor: , effect: on_loan }
    ids: { actor: actors, effect: effects }

  cures_ailments:
    script: items/uses/cures.rhai
    params: { effects: [poisoned] }
    types: { effects: [effect id] }

  grants_once:
    script: items/uses/grants_once.rhai
    params: { effect: }
    ids: { effect: effects }

  reforges_gear:
    script: items/uses/reforges.rhai
    params: { slot: weapon, is_risky: false }
    types: { slot: slot }
