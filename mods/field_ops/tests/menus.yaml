name: A new agent is registered, and sees only the first mission
steps:
  - expect: { prompt: registered, shown: Back to the main menu }
  - choose missions
  - expect: { options: [green_static, hideout], shown: [Jungle · New orders, New orders at level 2] }
  - refused: choose the_guest
---
name: The list holds completed missions with their best rank, and those that the level has opened
remember:
  profile:
    is_registered: true
    experience: 125
    records:
      field_ops:green_static:
        - { turns: 140, alerts: 0, kills: 1, knockouts: 2, done: [hack, extract, ghost], score: 84 }
        - { turns: 96, alerts: 2, kills: 3, knockouts: 0, done: [hack, extract], score: 32 }
steps:
  - expect: { options: [green_static, the_guest, hideout], shown: Best rank A }
  - choose green_static
  - expect:
      shown:
        - "#1  Rank A, objectives 3/4"
        - Turns 140, alerts 0, kills 1
        - "#2  Rank D, objectives 2/4"
        - Turns 96, alerts 2, kills 3
---
name: The details describe the mission, and mark the two kinds of objective differently
steps:
  - choose missions
  - choose green_static
  - expect: { options: [start, back], shown: [The calls to the dams, » Tap the relay, · Crack the safe, Not completed] }
  - choose back
  - expect: { prompt: missions }
---
name: What is chosen in the preparation is what the agent carries
steps:
  - choose missions
  - choose green_static
  - choose start
  - expect:
      options: [first, second, sidearm, arm, uniform, items, deploy, back]
      shown: ["Terrain: Jungle", blends in]
  - choose first
  - refused: choose scoped_rifle
  - choose carbine
  - choose second
  - choose shotgun
  - choose sidearm
  - choose dart_pistol
  - choose arm
  - choose arm_decoy
  - choose uniform
  - choose uniform_desert
  - expect: { shown: stands out }
  - choose items
  - refused: choose charge
  - choose ration
  - choose noise_maker
  - refused: choose ration
  - choose done
  - choose deploy
  - expect:
      level: green_static
      turn: 0
      hero:
        equipped: { first: carbine, second: shotgun, sidearm: dart_pistol, arm: arm_decoy, uniform: uniform_desert }
        items: { ration: 0, smoke_grenade: 1, noise_maker: 2, dart_rifle: 0 }
---
name: Heron gives advice, and the map table leads back to the missions
steps:
  - choose missions
  - choose hideout
  - walk: 6 3
  - choose ranks
  - expect: { shown: You start at a hundred }
  - choose back
  - choose leave
  - walk: 4 3
  - expect: { prompt: missions }
---
name: Heron is away from the end of the fourth mission until she is freed
remember: { profile: { is_registered: true, records: { "field_ops:glass_noon": [] } } }
steps:
  - expect: { level: hideout, actors: { handler: 0 } }
