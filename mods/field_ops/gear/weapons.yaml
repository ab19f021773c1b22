# A weapon repeats its id and range in its trait, so that the combat menu can list and fire it.
traits:
  firearm:
    description: Damage {damage}, range {range}, noise {noise}, shots {shots}.
    script: gear/weapon.rhai
    params: { item: , damage: 1, range: 1, noise: 0, shots: 1, spread: 0, recharge: 0, kind: bullet, report: shot }
    ids: { item: items }
    forecast: { power: damage, kind: shot }
  dart_gun:
    extends: firearm
    description: Puts to sleep in silence. Range {range}, darts {shots}.
    params: { damage: 0, kind: dart, report: dart }

items:
  dart_rifle:
    name: Dart rifle
    description: Useless against padding and machines.
    sprite: dart_rifle
    slot: primary
    bound: true
    target: enemy
    range: 7
    traits: { dart_gun: { item: dart_rifle, range: 7, shots: 3 } }

  carbine:
    name: Carbine
    description: Wins a firefight, and invites the next one.
    sprite: carbine
    slot: primary
    bound: true
    target: enemy
    range: 8
    traits: { firearm: { item: carbine, damage: 5, range: 8, noise: 11, shots: 10 } }

  shotgun:
    name: Shotgun
    description: Also hits every enemy next to the target.
    sprite: shotgun
    slot: primary
    bound: true
    target: enemy
    range: 4
    traits:
      firearm: { item: shotgun, damage: 10, range: 4, noise: 14, shots: 6, spread: 1, report: shot_heavy }

  smg:
    name: Quiet SMG
    description: Weak against anyone who is ready for it.
    sprite: smg
    slot: primary
    bound: true
    target: enemy
    range: 6
    traits: { firearm: { item: smg, damage: 3, range: 6, noise: 3, shots: 14, report: shot_silent } }

  scoped_rifle:
    name: Long rifle
    description: The answer to a sniper.
    sprite: scoped_rifle
    slot: primary
    bound: true
    target: enemy
    range: 12
    traits: { firearm: { item: scoped_rifle, damage: 8, range: 12, noise: 6, shots: 4, report: shot_heavy } }

  pistol:
    name: Pistol
    description: Suppressed. Enough for a camera, or a sentry taken by surprise.
    sprite: pistol
    slot: secondary
    bound: true
    target: enemy
    range: 6
    traits: { firearm: { item: pistol, damage: 2, range: 6, noise: 2, shots: 8, report: shot_silent } }

  dart_pistol:
    name: Dart pistol
    description: Useless against padding and machines.
    sprite: dart_pistol
    slot: secondary
    bound: true
    target: enemy
    range: 4
    traits: { dart_gun: { item: dart_pistol, range: 4, shots: 2 } }

  revolver:
    name: Revolver
    description: Lets you fill both shoulders with quiet things.
    sprite: revolver
    slot: secondary
    bound: true
    target: enemy
    range: 6
    traits: { firearm: { item: revolver, damage: 6, range: 6, noise: 11, shots: 6 } }
