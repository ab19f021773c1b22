actors:
  necromancer:
    extends: enemy
    name: Necromancer
    description: His servants fall with him.
    sprite: necromancer
    glyph: "N"
    music: necromancer
    sounds: { wake: boss_roar, death: boss_death }
    tags: [boss, undead]
    size: 2
    behaviour: catacombs/necromancer.rhai
    params: { servant_tag: servant }
    stats: { hp: 76, atk: 10, def: 2, mag: 5, res: 2 }
    traits:
      boss: {}
      leaves: { item: hail_rod }
      purse: { least: 25, most: 40, percent: 100 }
    # Each phase lists `brittle_with_age` itself, so that damage is doubled before a servant lessens it.
    phases:
      spears:
        name: Calling up bones
        at_percent: 100
        traits:
          brittle_with_age: {}
          minds_its_marks: {}
          weaves_doom: { effect: bone_spears, pattern: lanes, message: Bones stir below! Step aside! }
          torments: &drain
            needs_sight: true
            power: 3
            sprite: soul_wisp
            description: Drains whom he sees.
            message: He drinks the life of {victim}!
      procession:
        name: Raising the dead
        at_percent: 66
        message: "\"Rise, and shield your master!\""
        traits:
          brittle_with_age: {}
          turns_the_lair:
            changes:
              crypt_drain:
                { into: shallow_water, radius: 1, sprite: splash, sound: splash, message: The drains back up! }
              holy_ground:
                into: defiled_ground
                radius: 0
                sprite: soul_wisp
                sound: shadow_wail
                message: The holy ground goes dark.
          minds_its_marks: { rests: 1 } # his servants do the striking
          raises_bone_piles: { minion: bone_servant }
          shielded_by_servants: { amount: 3 }
          weaves_doom: { effect: grasping_hands, pattern: checkers, message: Hands claw upward! Move! }
          torments: *drain
      requiem:
        name: Unmasked
        at_percent: 33
        message: His hood burns away. The souls break loose!
        sprite: necromancer_unmasked
        stats: { atk: 1 }
        traits:
          brittle_with_age: {}
          turns_the_lair:
            changes:
              plague_seal:
                into: rot_vent
                radius: 0
                sprite: grave_gas
                sound: gas_leak
                message: The seals crack, and rot gas rises!
          minds_its_marks: {}
          weaves_doom: { effect: soul_storm, pattern: flood, message: A storm of souls! Find the gap! }
          torments: *drain

  bone_servant:
    extends: enemy
    name: Bone Servant
    description: Shields its master.
    sprite: bone_servant
    glyph: v
    sounds: { wake: bones_wake, death: bones_death }
    tags: [undead, servant]
    stats: { hp: 4, atk: 9, res: 8 } # high `res`, so that the Necromancer's spells barely hurt them
    traits:
      lumbers: {}

# These warnings last two rounds: one in which the cells are marked, and one in which the hero can leave them.
effects:
  bone_spears:
    name: Bone Spears
    description: Step off the marks.
    sprite: bone_spears
    rounds: 2
    warning: true
    traits: { lands: { power: 2, sprite: bone_spears }, strews_bones: {} }

  grasping_hands:
    extends: bone_spears
    name: Grasping Hands
    sprite: grasping_hand
    traits: { lands: { power: 2, sprite: grasping_hand }, strews_bones: $unset }

  soul_storm:
    extends: grasping_hands
    name: Soul Storm
    sprite: soul_wisp
    traits: { lands: { power: 3, sprite: soul_wisp, sound: shadow_wail } }
