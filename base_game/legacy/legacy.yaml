# A hero who dies is kept in the profile, and appears on that level in later runs until a hero recovers the gear.
systems:
  legacy:
    script: legacy/legacy.rhai
    params:
      forms: { body: 1, eaten: 1, enemy: 1 } # how likely each form is, as weights
      kept_per_level: 3
    types: { forms: { each body | eaten | enemy: int } }

traits:
  # For levels: the `enemy` that a fallen hero rises as here, and the `scavenger` that eats the remains.
  haunted:
    script: legacy/haunted.rhai
    params: { enemy: feral_delver, scavenger: goblin }
    ids: { enemy: actors, scavenger: actors }

  fallen_hero:
    description: Half remembers its weapon.
    script: legacy/fallen_hero.rhai

props:
  delver_remains:
    name: Fallen Delver
    named: Remains of {name}
    description: Step here to take up their gear.
    sprite: delver_remains
    glyph: "%"
    hints: { visit: 1 }
    script: legacy/remains.rhai

  gnawed_remains:
    extends: delver_remains
    description: Something got here first. The gear is still good.
    sprite: gnawed_remains

effects:
  feeding:
    name: Feeding
    description: It will not look up until it is hurt, or you come close.
    sprite: icon_grave
    rounds: 1000000
    sustained: true
    script: legacy/feeding.rhai
    params: { startled_within: 2 }

actors:
  feral_delver:
    extends: enemy
    name: Feral Delver
    named: Feral {name}
    description: It carries what it died with.
    sprite: feral_delver
    glyph: p
    sounds: { wake: flesh_wake, death: flesh_death }
    tags: [goblin]
    stats: { hp: 5, atk: 1 }
    traits: { fallen_hero: {} }

  risen_delver:
    extends: feral_delver
    name: Risen Delver
    named: Risen {name}
    sprite: risen_delver
    tags: [undead]
    stats: { hp: 14, atk: 3, def: 1, res: 1 }

  rimed_delver:
    extends: feral_delver
    name: Rimed Delver
    named: Rimed {name}
    sprite: rimed_delver
    tags: [demon]
    stats: { hp: 22, atk: 5, def: 2, res: 2 }

  warped_delver:
    extends: feral_delver
    name: Warped Delver
    named: Warped {name}
    sprite: warped_delver
    tags: [corrupted]
    stats: { hp: 24, atk: 6, def: 3, res: 3 }

prompts:
  guide_legacy:
    extends: guide_quest
    text: >-
      They stay where they fell, with all that they wore. If you are lucky you find a body. If less so, something is eating
      it. And some get up again, and must be slain before the portal will open. Lay them to rest, and their gear is yours.

patch:
  prompts:
    guide_survival:
      options:
        legacy: { label: Where are those who went before?, when: { rule: the_dead_return }, then: guide_legacy }
  levels:
    labyrinth_4: { traits: { haunted: { enemy: risen_delver, scavenger: ghoul } } }
    labyrinth_7: { traits: { haunted: { enemy: rimed_delver, scavenger: ice_crawler } } }
    labyrinth_10: { traits: { haunted: { enemy: warped_delver, scavenger: corrupted_goblin } } }
  screens:
    hud:
      panels:
        legacy:
          only: window
          at: [116, 228, 248, 10]
          widgets:
            shown: &legacy
              type: when
              rule: the_dead_return
              widgets:
                fallen: { type: text, text: "{text.fallen_here}", tone: muted, align: center }
        terminal_map: { widgets: { notes: { widgets: { legacy: *legacy } } } }
