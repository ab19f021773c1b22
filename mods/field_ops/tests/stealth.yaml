# An enemy without a beat faces left for its first four turns.
name: A uniform that suits the terrain lets the agent come to 5 cells
map: |
  ###########
  #@.......s#
  ###########
legend: { s: sentry }
steps:
  - repeat: 3 right
  - expect: { s: { alertness: unaware } }
  - right
  - expect: { s: { alertness: alert }, said: You have one move }
---
name: The wrong uniform is seen from 6 cells
map: |
  ###########
  #@.......s#
  ###########
legend: { s: sentry }
hero: { equip: [uniform_tundra] }
steps:
  - right
  - expect: { s: { alertness: unaware } }
  - right
  - expect: { s: { alertness: alert } }
---
name: Plate armour is seen from 7 cells, and takes 2 off a hit
map: |
  ###########
  #@.......r#
  ###########
legend: { r: rifleman }
hero: { equip: [uniform_armour] }
steps:
  - right
  - expect: { r: { alertness: alert } }
  - repeat: 2 wait
  - expect: { hero: { hp: 9 } }
---
name: In plants and the right uniform, only a neighbour sees the agent
map: |
  ########
  #@,,,,s#
  ########
legend: { s: sentry, ",": { prop: fern } }
steps:
  - repeat: 3 right
  - expect: { s: { alertness: unaware } }
  - right
  - expect: { s: { alertness: alert } }
---
name: A hound smells through camouflage, and behind it
map: |
  ########
  #d,,,,@#
  ########
legend: { d: hound, ",": { prop: fern } }
steps:
  - left
  - expect: { d: { alertness: unaware } }
  - left
  - expect: { d: { alertness: alert } }
---
name: Being noticed leaves one move, then comes the alarm, and then the shooting
map: |
  ########
  #@....s#
  ########
legend: { s: sentry }
steps:
  - right
  - wait
  - expect: { said: ALARM, hero: { hp: 10 } }
  - wait
  - expect: { hero: { hp: 8 } }
---
name: Stepping out of sight in time turns an alarm into a search
map: |
  ########
  #.....s#
  ##@#####
  ########
legend: { s: sentry }
steps:
  - up
  - expect: { s: { alertness: alert } }
  - down
  - expect: { s: { alertness: searching }, shown: Is looking for you }
---
name: A guard is knocked out from behind, and hidden by stepping on him
map: |
  #####
  #.s@#
  #####
legend: { s: sentry }
steps:
  - left
  - expect: { enemies: 0, props: { sleeper: 1 }, said: out cold }
  - left
  - expect: { props: { sleeper: 0 } }
---
name: A heavy shrugs off a chokehold and raises the alarm
map: |
  #####
  #.H@#
  #####
legend: { H: heavy }
steps:
  - left
  - expect: { H: { hp: 8 }, said: ALARM }
---
name: A guard wakes a sleeper that he finds
map: |
  #######
  #s.r.@#
  #######
legend: { s: sentry, r: rifleman }
steps:
  - use dart_rifle 1 1
  - expect: { enemies: 1, r: { alertness: searching } }
  - repeat: 2 wait
  - expect: { enemies: 2, props: { sleeper: 0 }, said: shaken awake }
---
name: A body that is found raises the alarm
map: |
  #########
  #s.r..@.#
  #########
legend: { s: sentry, r: rifleman }
steps:
  - use pistol 1 1
  - repeat: 2 wait
  - expect: { said: found a body, shown: ALARM }
