# An arm never runs out: it recharges.
traits:
  shocks:
    extends: firearm
    description: Knocks out anything within {range} steps. Recharges in {recharge} turns.
    params: { damage: 0, kind: shock, report: shock }
  throws_sound:
    description: Draws enemies within {noise} steps to a spot. Recharges in {recharge} turns.
    script: gear/decoy_arm.rhai
    params: { noise: 1, recharge: 1 }
  grapples:
    description: Pulls you to a spot in sight, even over a fence. Recharges in {recharge} turns.
    script: gear/grapple_arm.rhai
    params: { recharge: 1 }

items:
  arm_shock:
    name: Shock arm
    description: Works on heavies, on cameras, and on those who have seen you.
    sprite: arm_shock
    slot: arm
    bound: true
    target: enemy
    range: 2
    traits: { shocks: { item: arm_shock, range: 2, recharge: 30 } }

  arm_decoy:
    name: Decoy arm
    description: Throws a cough up to 8 steps.
    sprite: arm_decoy
    slot: arm
    bound: true
    target: cell
    range: 8
    traits: { throws_sound: { noise: 5, recharge: 12 } }

  arm_grapple:
    name: Grapple arm
    description: The line is 5 steps long.
    sprite: arm_grapple
    slot: arm
    bound: true
    target: cell
    range: 5
    traits: { grapples: { recharge: 10 } }
