name: A clean mission is commended on the way home, and counts once toward the six
level: green_static
map: "#@>#"
legend: { ">": { prop: extraction } }
quests: { green_static.hack: done, green_static.documents: done }
steps:
  - expect: { deeds: { wet_feet: 0 } }
  - right
  - expect: { prompt: debrief, deeds: { wet_feet: earned, by_the_book: earned, nothing_but_quiet: 1, plan_b: 0 } }
  - choose continue
  - expect: { shown: [Commendations, "Awarded: By the book"] }
---
name: Five guards put to sleep are a lullaby
level: green_static
map: "#@sssss>#"
legend: { ">": { prop: extraction }, s: sentry }
cast: { s: { awake: false } }
quests: { green_static.hack: done }
steps:
  - repeat: 11 right
  - expect: { shown: Knockouts 5, deeds: { lullaby: earned } }
---
name: Near misses earn only the first commendation
remember:
  profile:
    is_registered: true
    records:
      field_ops:green_static:
        - { turns: 99, done: [extract], alerts: 1, kills: 1, knockouts: 5, score: 79 }
        - { turns: 99, done: [extract], alerts: 0, kills: 0, knockouts: 4, score: 94 }
      field_ops:stillwater:
        - { turns: 99, done: [extract], alerts: 0, kills: 1, knockouts: 0, score: 84, captured: false }
steps:
  - expect: { deeds: { wet_feet: earned, by_the_book: 0, lullaby: 0, plan_b: 0, day_in_court: 0 } }
---
name: Two alerts are plan B, and a capture is a day in court
remember:
  profile:
    is_registered: true
    records:
      field_ops:stillwater:
        - { turns: 99, done: [extract], alerts: 2, kills: 0, knockouts: 1, score: 60, captured: true }
steps:
  - expect: { deeds: { plan_b: earned, day_in_court: earned } }
---
name: A second S in one mission adds nothing
remember:
  profile:
    is_registered: true
    records:
      field_ops:green_static:
        - { turns: 99, done: [extract], alerts: 0, kills: 0, knockouts: 0, score: 95 }
        - { turns: 99, done: [extract], alerts: 0, kills: 0, knockouts: 0, score: 95 }
      field_ops:the_guest:
        - { turns: 99, done: [extract], alerts: 0, kills: 0, knockouts: 0, score: 95 }
steps:
  - expect: { deeds: { nothing_but_quiet: 2 } }
---
name: An S in every mission leaves nothing but quiet
remember:
  profile:
    is_registered: true
    records:
      field_ops:green_static:
        - { turns: 99, done: [extract], alerts: 0, kills: 0, knockouts: 0, score: 95 }
      field_ops:the_guest:
        - { turns: 99, done: [extract], alerts: 0, kills: 0, knockouts: 0, score: 95 }
      field_ops:dry_well:
        - { turns: 99, done: [extract], alerts: 0, kills: 0, knockouts: 0, score: 95 }
      field_ops:glass_noon:
        - { turns: 99, done: [extract], alerts: 0, kills: 0, knockouts: 0, score: 95 }
      field_ops:white_noise:
        - { turns: 99, done: [extract], alerts: 0, kills: 0, knockouts: 0, score: 95 }
      field_ops:stillwater:
        - { turns: 99, done: [extract], alerts: 0, kills: 0, knockouts: 0, score: 95 }
steps:
  - expect: { deeds: { nothing_but_quiet: earned } }
---
name: Heron keeps her story until the agent has an S
steps:
  - choose missions
  - choose hideout
  - walk: 6 3
  - choose ranks
  - expect: { options: [back], shown: Earn an S }
  - refused: choose story
---
name: An S unlocks Heron's story
earned: [by_the_book]
steps:
  - choose missions
  - choose hideout
  - walk: 6 3
  - choose ranks
  - expect: { options: [back, story] }
  - choose story
  - expect: { shown: lighthouse }
