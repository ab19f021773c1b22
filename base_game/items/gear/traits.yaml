# The traits of found gear. One that takes an `element` has no description, but its children do.
traits:
  blows_carry:
    script: items/gear/blows_carry.rhai
    params: { element: fire, amount: 1, every: 1 }
    choices: &elements { element: [fire, chill, shock, shove, hold, stun] }
  blows_kindle: { extends: blows_carry, description: Blows set alight. }
  blows_frost: { extends: blows_carry, description: Blows chill. The third freezes., params: { element: chill } }

  first_blow_carries:
    script: items/gear/first_blow_carries.rhai
    params: { element: fire, amount: 1 }
    choices: *elements
  first_blow_stuns: { extends: first_blow_carries, description: Stuns an unhurt foe., params: { element: stun } }

  tip_kindles:
    description: Sets alight from exactly {cells} away.
    script: items/gear/tip_carries.rhai
    params: { element: fire, amount: 1, cells: 3 }
    choices: *elements

  kills_carry:
    script: items/gear/kills_carry.rhai
    params: { element: fire, amount: 1, steps: 2 }
    choices: *elements

  answers_blows:
    script: items/gear/answers_blows.rhai
    params: { element: fire, amount: 1 }
    choices: *elements
  answers_with_fire: { extends: answers_blows, description: Strikers catch fire. }

  casting_carries:
    script: items/gear/casting_carries.rhai
    params: { element: fire, amount: 1, steps: 1 }
    choices: *elements
  casting_frosts:
    extends: casting_carries
    description: Casting chills foes within {steps}.
    params: { element: chill }

  arcs_onward:
    description: Blows arc {damage} to a foe within {steps}.
    script: items/gear/arcs_onward.rhai
    params: { damage: 2, steps: 2 }

  swats_aside:
    description: Knocks sideways, not twice running.
    script: items/gear/swats_aside.rhai
    params: { cells: 1 }

  strikes_in_stride:
    description: Each step hits foes beside you.
    script: items/gear/strikes_in_stride.rhai

  kills_call_hound:
    description: 1 kill in {every} calls a hound.
    script: items/gear/kills_call_hound.rhai
    params: { every: 3 }

  blows_call_hound:
    description: 1 blow on you in {every} calls a hound.
    script: items/gear/blows_call_hound.rhai
    params: { every: 6 }

  kills_hide:
    description: A kill hides you, once in {cooldown} turns.
    script: items/gear/kills_hide.rhai
    params: { rounds: 2, cooldown: 6 }

  bites_deeper:
    description: +1 ATK a blow on one foe, up to {most}.
    script: items/gear/bites_deeper.rhai
    params: { most: 4 }

  shots_burst:
    description: Shots burst.
    script: items/gear/shots_burst.rhai

  sows_steps:
    description: Near foes, grass grows behind you.
    script: items/gear/sows_steps.rhai
    params: { terrain: tall_grass, steps: 5 }
    ids: { terrain: terrains }

  shocks_the_water:
    description: Struck in water, you shock it.
    script: items/gear/shocks_the_water.rhai

  freezes_the_way:
    description: Your steps freeze water and lava.
    script: items/gear/freezes_the_way.rhai
    params: { amount: 20 } # less than the frost's decay, so that it does not drift

  wounds_give_mana:
    description: +{amount} mana when a foe hurts you.
    script: items/gear/wounds_give_mana.rhai
    params: { amount: 1 }

  shrugs_off_flame:
    description: Flames cannot hurt you.
    script: items/gear/flameproof.rhai

  shrugs_off_shock:
    description: Lightning cannot hurt you.
    script: items/gear/shockproof.rhai

  thrives_in_dark:
    description: +{bonus} ATK with the lantern shut.
    script: items/gear/thrives_in_dark.rhai
    params: { bonus: 2, kind: attack }
    choices: { kind: [attack, magic] }

  stokes_burning:
    description: Foes you set alight burn for {bonus} more.
    script: items/gear/stokes_burning.rhai
    params: { bonus: 1 }

  winds_wands:
    description: Wands regain {charges} charge each level.
    script: items/gear/winds_wands.rhai
    params: { charges: 1 }

  shoves_bruise:
    description: Shoves go +{cells}; {damage} damage if stopped.
    script: items/gear/shoves_bruise.rhai
    params: { cells: 1, damage: 2 }

  freezing_cracks:
    description: A third chill also deals {damage}.
    script: items/gear/freezing_cracks.rhai
    params: { damage: 4 }
