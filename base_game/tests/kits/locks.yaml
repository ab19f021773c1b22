name: A new profile sees what unlocks each kit, and can take none of them
steps:
  - walk: 9 8
  - expect: { options: [adventurer, leave] }
  - expect: { shown: &tasks [Finish a run, Defeat 15 elites, Have 25 enemies die in flames, Defeat the Goblin Shaman] }
  - expect: { terminal: *tasks }
  - refused: choose warden
---
name: The deed first_descent unlocks only the warden
earned: [first_descent]
steps:
  - walk: 9 8
  - expect: { options: [adventurer, warden, leave] }
---
name: The deed big_game unlocks only the poacher
earned: [big_game]
steps:
  - walk: 9 8
  - expect: { options: [adventurer, poacher, leave] }
---
name: The deed home_cooking unlocks only the hedge witch
earned: [home_cooking]
steps:
  - walk: 9 8
  - expect: { options: [adventurer, hedge_witch, leave] }
---
name: The deed pecking_order unlocks only the gooseherd
earned: [pecking_order]
steps:
  - walk: 9 8
  - expect: { options: [adventurer, gooseherd, leave] }
---
name: The daily descent deals a kit that is locked
date: 2031-01-31
seed: 0
steps:
  - expect: { deeds: { first_descent: 0 }, hero: { items: { adventurer_sword: 0 } } }
