# Good for shove. Keep a pit behind the foe, and none behind you.
variants:
  pitfalls:
    description: |-
      Risk: a foe's blow topples you into a pit at your back, for 2 damage.
      Reward: foes topple too. A Gust Wand and a Poultice lie about.
    sprite: omen_pitfalls
    tags: [omen]
    steps:
      omen_pits:
        script: omens/scripts/digs_pits.rhai
        params: { terrain: omen_pit, percent: 30 } # of the cells clear of the walls, before those that would touch
        types: { terrain: terrain id }
    loot: { omen_gust_wand: 1, omen_poultice: 1 }
    script: omens/scripts/pitfalls.rhai
    params: { terrain: omen_pit }
    types: { terrain: terrain id }

terrains:
  omen_pit:
    name: Pitfall
    description: A blow topples anyone in, for 2 damage.
    sprite: omen_pit
    glyph: "o"
    color: "#a08672"
    sound: crush
    passable: [fly]
    pit: true
    fall_damage: 2
