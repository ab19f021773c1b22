actors:
  necromancer:
    extends: enemy
    name: Necromancer
    description: His servants fall with him.
    sprite: necromancer
    glyph: "N"
    music: necromancer
    sounds: { wake: boss_roar, death: boss_death }
    tags: [boss]
    behaviour: catacombs/necromancer.rhai
    params: { blink_steps: 4, servant_tag: servant }
    stats: { hp: 42, atk: 5, def: 2, mag: 4, res: 2 }
    traits:
      boss: {}
      leaves: { item: hail_rod }
      purse: { least: 25, most: 40, percent: 100 }
    phases:
      spears:
        name: Calling up bones
        at_percent: 100
        traits:
          weaves_doom: { effect: bone_spears, pattern: lanes, message: Bones stir below! Step aside! }
      procession:
        name: Raising the dead
        at_percent: 66
        message: "\"Rise, and shield your master!\""
        traits:
          summons: { minion: bone_servant, count: 2, message: Servants climb from the floor! }
          shielded_by_servants: { amount: 3 }
          weaves_doom: { effect: grasping_hands, pattern: checkers, cooldown: 3, message: Hands claw upward! Move! }
      requiem:
        name: Unmasked
        at_percent: 33
        message: His hood burns away, and the souls break loose!
        sprite: necromancer_unmasked
        stats: { atk: 1 }
        traits:
          weaves_doom: { effect: soul_storm, pattern: flood, message: A storm of souls! Find the gap! }

  bone_servant:
    extends: enemy
    name: Bone Servant
    description: While it stands, its master is shielded.
    sprite: bone_servant
    glyph: v
    sounds: { wake: bones_wake, death: bones_death }
    tags: [undead, servant]
    stats: { hp: 6, atk: 4, res: 4 } # high `res`, so that the Necromancer's spells barely hurt them

# These warnings last two rounds: one in which the cells are marked, and one in which the hero can leave them.
effects:
  bone_spears:
    name: Bone Spears
    description: Step off the marks.
    sprite: bone_spears
    rounds: 2
    warning: true
    traits: { lands: { power: 2, sprite: bone_spears } }

  grasping_hands:
    extends: bone_spears
    name: Grasping Hands
    sprite: grasping_hand
    traits: { lands: { power: 2, sprite: grasping_hand } }

  soul_storm:
    extends: bone_spears
    name: Soul Storm
    sprite: soul_wisp
    traits: { lands: { power: 3, sprite: soul_wisp, sound: shadow_wail } }
