name: A carbine is heard from afar, and raises the alarm
map: |
  ############
  #r.#..s..@.#
  #..........#
  ############
legend: { s: sentry, r: rifleman }
steps:
  - use carbine 6 1
  - expect: { s: dead, r: { alertness: searching }, said: ALARM }
---
name: A pistol is not
map: |
  ############
  #r.#..s..@.#
  #..........#
  ############
legend: { s: sentry, r: rifleman }
steps:
  - use pistol 6 1
  - expect: { s: dead, r: { alertness: unaware } }
---
name: Darts bounce off a heavy
map: |
  ######
  #H..@#
  ######
legend: { H: heavy }
steps:
  - refused: use dart_rifle 1 1
  - expect: { said: bounce off }
---
name: A gun runs out, and ammunition refills it
map: |
  #######
  ####s##
  #O..@##
  ####r##
  #######
legend: { s: sentry, r: rifleman, O: officer }
hero: { equip: [dart_pistol], items: { ammo: 2 } }
steps:
  - use dart_pistol 4 1
  - use dart_pistol 4 3
  - refused: use dart_pistol 1 2
  - expect: { said: Out of ammunition }
  - use ammo
  - refused: use ammo
  - use dart_pistol 1 2
  - expect: { enemies: 0, shown: Dart pistol 1 }
---
name: A shotgun also hits those beside its target
map: |
  ######
  #s..@#
  #r...#
  ######
legend: { s: sentry, r: rifleman }
hero: { equip: [shotgun] }
steps:
  - use shotgun 1 1
  - expect: { s: dead, r: dead }
---
name: The shock arm drops a heavy, and then recharges
map: |
  ######
  #.H.@#
  ####s#
  ######
legend: { H: heavy, s: sentry }
steps:
  - use arm_shock 2 1
  - expect: { actors: { heavy: 0 }, shown: Ready in 30 }
  - refused: use arm_shock 4 2
---
name: The decoy arm draws a guard away
map: |
  ##########
  #...s...@#
  ##########
legend: { s: sentry }
hero: { equip: [arm_decoy] }
steps:
  - use arm_decoy 1 1
  - expect: { s: { alertness: searching, at: [3, 1] } }
---
name: The grapple arm crosses a fence
map: |
  #######
  #@.x..#
  #..x..#
  #.....#
  #######
legend: { x: { prop: wire_fence } }
hero: { equip: [arm_grapple] }
steps:
  - refused: use arm_grapple 3 1
  - use arm_grapple 5 1
  - expect: { turn: 1, hero: { at: [5, 1] } }
---
name: Smoke breaks a guard's sight
map: |
  #######
  #@...s#
  #######
legend: { s: sentry }
hero: { items: { smoke_grenade: 1 } }
steps:
  - wait
  - use smoke_grenade
  - expect: { s: { alertness: searching }, hero: { hp: 10 } }
---
name: A charge blows a gate open, but is never thrown at the agent's feet
map: |
  #######
  #@..|.#
  #######
legend: { "|": { prop: gate_closed } }
hero: { items: { charge: 1 } }
steps:
  - refused: use charge 2 1
  - use charge 4 1
  - expect: { props: { gate_open: 1 }, hero: { hp: 10 } }
---
name: A medkit restores all health, and is not wasted
map: |
  ####
  #@.#
  ####
hero: { hp: 1, items: { medkit: 2 } }
steps:
  - use medkit
  - expect: { hero: { hp: 10 } }
  - refused: use medkit
---
name: An enemy that has seen the agent shouts as a dart takes hold
map: |
  ##########
  #@...s.#r#
  ######...#
  ##########
legend: { s: sentry, r: rifleman }
steps:
  - wait
  - use dart_rifle 5 1
  - expect: { said: shouts, actors: { sentry: 0 }, r: { alertness: searching } }
