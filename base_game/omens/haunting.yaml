# Good for a caster, and bad for a hero with little RES. The depths are those at which a wraith is a fair match.
variants:
  haunting:
    description: |-
      Risk: Crypt Wraiths grow common. They fly, cast and drain mana.
      Reward: more holy ground to sear them, and 3 Ethers lie about.
    sprite: omen_haunting
    tags: [omen]
    depths: [4, 6]
    spawns: { crypt_wraith: 7 }
    patches: { holy_ground: 3 }
    loot: { omen_ether: 3 }
