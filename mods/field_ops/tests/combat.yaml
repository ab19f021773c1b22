name: Combat is not offered without an enemy in the area
map: |
  ####
  #@.#
  ####
steps:
  - signal combat
  - expect: { prompt: none, turn: 0, said: No enemy is in the area, shown: "Enemy: none" }
---
name: The combat menu chooses a weapon and a target, and only the shot takes a turn
map: |
  #######
  #s...@#
  #######
legend: { s: sentry }
hero: { items: { ration: 1 } }
steps:
  - signal combat
  - expect: { prompt: combat, options: [slip, item, fire, back] }
  - choose fire
  - refused: choose arm_shock
  - choose carbine
  - expect: { turn: 0, options: [target_1, back], shown: One shot will do. }
  - choose target_1
  - expect: { turn: 1, s: dead, prompt: none, props: { body: 1 }, shown: Carbine 9 }
---
name: The combat menu consumes an item
map: |
  #######
  #s...@#
  #######
legend: { s: sentry }
hero: { hp: 3, items: { ration: 2, ammo: 1 } }
steps:
  - signal combat
  - choose item
  - refused: choose ammo
  - choose ration
  - expect: { turn: 1, hero: { hp: 7, items: { ration: 1 } } }
---
name: A noisemaker from the combat menu lands beyond the enemy
map: |
  ###########
  #....s...@#
  ###########
legend: { s: sentry }
hero: { items: { noise_maker: 1 } }
steps:
  - signal combat
  - choose item
  - choose noise_maker
  - expect: { s: { alertness: searching, at: [4, 1] }, hero: { items: { noise_maker: 0 } } }
---
name: Slipping away reaches cover in one turn, and then needs a rest
map: |
  ###########
  #,...@...s#
  ###########
legend: { s: sentry, ",": { prop: fern } }
steps:
  - wait
  - expect: { s: { alertness: alert }, shown: HAS SEEN YOU }
  - signal combat
  - choose slip
  - expect: { turn: 2, hero: { at: [1, 1] }, s: { alertness: searching }, said: slip away unseen }
  - signal combat
  - refused: choose slip
---
name: There is no slipping away when every cell is watched
map: |
  ######
  #.@.s#
  ######
legend: { s: sentry }
steps:
  - wait
  - signal combat
  - expect: { options: [fire, back], shown: nowhere to hide }
---
name: A sniper aims for a turn before he fires
map: |
  #########
  #@.....S#
  #########
legend: { S: sniper }
steps:
  - repeat: 3 wait
  - expect: { said: takes aim, hero: { hp: 10 } }
  - wait
  - expect: { hero: { hp: 4 } }
---
name: An agent who goes down fails the mission
map: |
  #####
  #@.H#
  #####
legend: { H: heavy }
steps:
  - exhaust: wait
  - expect: { outcome: lost, ending: mission_failed }
---
name: Whoever has seen the agent heads the targets, and the menu warns that he will shout
map: |
  ##########
  #.s.@...r#
  ##########
legend: { s: sentry, r: rifleman }
steps:
  - wait
  - signal combat
  - choose fire
  - choose dart_rifle
  - expect: { shown: [Rifleman (!) 4→, "Will shout, then sleep.", Sentry 2←, Goes down quietly.] }
  - choose target_1
  - expect: { actors: { rifleman: 0, sentry: 1 } }
---
name: In a terminal, the combat menu leaves the furthest enemy in view
map: |
  ###########
  #@.......H#
  ###########
legend: { H: heavy }
steps:
  - signal combat
  - expect: { terminal: [Slip away, "H:##"] }
