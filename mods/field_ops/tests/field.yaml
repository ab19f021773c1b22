name: The play screen gives the position, the objectives and the area
level: green_static
steps:
  - expect: { shown: ["@ 4, 16", Tap the relay, Crack the safe, The landing, "Plants: Reeds", "Resources: none"] }
  - walk: 6 10
  - expect:
      turn: 8
      shown: ["@ 6, 10", Fern hollow, "Plants: Ferns", Bitterleaf, "2 enemies: Sentry↑", Has not seen you]
---
name: Resources are gathered once, and a spring waits until it is needed
map: |
  ######
  #@%*~#
  ######
legend: { "%": { prop: berries }, "*": { prop: supply_box }, "~": { prop: spring } }
steps:
  - repeat: 3 right
  - expect: { hero: { items: { herb: 1, ammo: 1, smoke_grenade: 1 } }, props: { berries: 0, supply_box: 0, spring: 1 } }
---
name: A spring heals
map: |
  ####
  #@~#
  ####
legend: { "~": { prop: spring } }
hero: { hp: 2 }
steps:
  - right
  - expect: { hero: { hp: 10 }, props: { spring: 0 }, shown: "Resources: none" }
---
name: The officer's keycard opens a gate
map: |
  #######
  #O@|..#
  #######
legend: { O: officer, "|": { prop: gate_closed } }
steps:
  - right
  - expect: { said: Locked }
  - repeat: 2 left
  - repeat: 2 right
  - expect: { props: { gate_open: 1 }, hero: { items: { keycard: 1 } } }
---
name: The generator takes the cameras and the locks with it
map: |
  #######
  #c.|@G#
  #######
legend: { c: camera, "|": { prop: gate_closed }, G: { prop: generator } }
steps:
  - right
  - expect: { enemies: 0, props: { gate_open: 1, generator_off: 1 } }
---
name: The pickup waits for the primary objectives, and not for the secondary ones
level: green_static
map: |
  #####
  #?@>#
  #####
legend: { "?": { prop: terminal }, ">": { prop: extraction } }
steps:
  - right
  - expect: { level: green_static, said: Not yet }
  - repeat: 3 left
  - expect: { quests: { green_static.hack: active } }
  - left
  - right
  - expect: { prompt: debrief, quests: { green_static: done }, shown: [3/4 (-10), 90/100, Rank A] }
---
name: A tank counts once, whether it is rigged, blown up or both
level: dry_well
map: |
  #########
  #F@....F#
  #########
legend: { F: { prop: fuel_tank } }
hero: { items: { charge: 2 } }
steps:
  - left
  - repeat: 2 right
  - use charge 2 1
  - use charge 6 1
  - repeat: 3 wait
  - expect: { props: { wreck: 2 }, quests: { dry_well.demolish: active }, shown: 2/3, hero: { hp: 10 } }
---
name: A fuse gives five turns, and hurts whoever stays
map: |
  ####
  #F@#
  ####
legend: { F: { prop: fuel_tank } }
steps:
  - left
  - repeat: 4 wait
  - expect: { hero: { hp: 10 } }
  - wait
  - expect: { hero: { hp: 2 }, props: { wreck: 1 } }
---
name: A blast spares prisoners and terminals
level: the_guest
map: |
  #######
  #@...P#
  #....?#
  #######
legend: { P: prisoner, "?": { prop: terminal } }
hero: { items: { charge: 1 } }
steps:
  - use charge 4 1
  - expect: { P: { hp: 4 }, props: { terminal: 1 } }
---
name: The bearing leads to the nearest unfinished target, and then to the pickup
level: dry_well
map: |
  ###########
  #F@......F#
  #>.......F#
  ###########
legend: { F: { prop: fuel_tank }, ">": { prop: extraction } }
steps:
  - expect: { shown: Target 1← }
  - left
  - expect: { shown: Target 7→ }
  - walk: 9 1
  - expect: { shown: Target 1→ 1↓ }
  - down
  - right
  - expect: { shown: Pickup 7← }
---
name: No weapon can be turned on a prisoner, and the keycard cannot be lost
level: the_guest
map: |
  ######
  #@.P>#
  ######
legend: { P: prisoner, ">": { prop: extraction } }
hero: { items: { keycard: 1 } }
steps:
  - refused: use dart_rifle 3 1
  - refused: use arm_shock 3 1
  - refused: use carbine 3 1
  - refused: drop keycard
  - expect: { shown: Target 2→ }
  - repeat: 2 right
  - expect: { quests: { the_guest.rescue: done }, shown: Pickup 2→ }
