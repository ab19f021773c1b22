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
  - expect: { quests: { green_static.ghost: failed, green_static: active } }
  - use carbine 5 1
  - down
  - expect: { level: green_static, said: No pickup under an alarm }
  - exhaust: wait
  - expect: { prompt: debrief, shown: [Alerts 1 (-15), Kills 1 (-6), Objectives 2/4 (-20), 59/100, Rank C] }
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
---
name: Turns over par lower the score
level: green_static
map: |
  ####
  #@>#
  ####
legend: { ">": { prop: extraction } }
quests: { green_static.hack: done, green_static.documents: done }
steps:
  - repeat: 199 wait
  - right
  - expect: { prompt: debrief, shown: [Turns (par 170) 200 (-6), 94/100, Rank A] }
---
name: A failed mission shows its figures, and points out a uniform that did not suit
level: dry_well
map: |
  #####
  #@.H#
  #####
legend: { H: heavy }
steps:
  - exhaust: wait
  - expect: { ending: mission_failed, shown: [They get you out, A uniform that suits, Alerts 1, Objectives 0/4] }
