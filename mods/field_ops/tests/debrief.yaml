name: An alert and a kill are counted, fail an objective and lower the rank; the pickup waits out the alarm
level: green_static
map: |
  #######
  #?@..s#
  ##>####
  #######
legend: { "?": { prop: terminal }, ">": { prop: extraction }, s: sentry }
steps:
  - repeat: 3 left
  - expect: { quests: { green_static.ghost: failed, green_static: active }, actors: { responder: 1 } }
  - use carbine 5 1
  - down
  - expect: { level: green_static, said: No pickup under an alarm }
---
name: Killing Shrike leads to the other ending
level: stillwater
map: |
  #######
  #K..@>#
  #######
legend: { K: shrike, ">": { prop: extraction } }
quests: { stillwater.hack: done }
hero: { equip: [scoped_rifle] }
steps:
  - use scoped_rifle 1 1
  - right
  - expect: { prompt: debrief, shown: [1 (-6), 84/100] }
  - choose continue
  - expect: { outcome: won, ending: ending_silence }
