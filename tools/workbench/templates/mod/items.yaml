items:
  toadstone:
    name: Toadstone
    description: Do not lick.
    sprite: toadstone
    slot: amulet # or weapon, armour or quick
    stats: { res: 1 } # added to the hero's while it is worn
    traits:
      base:thorns: { damage: 1 } # hurts whoever strikes the wearer
