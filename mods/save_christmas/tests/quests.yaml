name: Helping the villager ends the first quest and starts the second
level: firwood
map: "#@v#"
legend: { v: villager }
quests: { search: active }
steps:
  - right
  - exhaust: choose continue
  - expect: { quests: { search: done, ice: active }, v: dead, shown: Fetch the shovel }
---
name: Ice gives way only to the shovel, on the mountain and then on the door
map: "#/@XXXD#"
legend: { /: { item: shovel }, X: { prop: ice_heap }, D: { prop: iced_door } }
quests: { ice: active }
steps:
  - right
  - expect: { prompt: ice_heap, props: { ice_heap: 3 } }
  - choose continue
  - left
  - repeat: 7 right
  - expect: { props: { ice_heap: 0, iced_door: 1 }, quests: { ice.mountain: done, ice: active } }
  - right
  - expect: { quests: { ice: done, little_room: active } }
  - right
  - expect: { level: abandoned_house }
---
name: The chest's doorknob opens the little room, where the lost villager is
map: "#C@Dn#"
legend: { C: { prop: chest }, D: { prop: locked_door }, n: lost_villager }
quests: { little_room: active }
steps:
  - right
  - expect: { prompt: locked_door }
  - choose continue
  - left
  - expect: { hero: { items: { doorknob: 1 } }, props: { open_chest: 1 } }
  - choose continue
  - repeat: 3 right
  - expect: { prompt: osk_thanks, hero: { items: { doorknob: 0 } } }
  - exhaust: choose continue
  - expect: { quests: { little_room: done, loner: active } }
---
name: Victor only grumbles until Osk is free
map: "#@v#"
legend: { v: victor }
steps:
  - right
  - expect: { prompt: victor_grumbles, options: [continue] }
---
name: Beating Victor ends the fourth quest, and yields the last present
level: hut
map: "#@v#"
legend: { v: victor }
hero: { stats: { atk: 999 } }
remember: { run: { osk_is_free: true } }
quests: { loner: active }
steps:
  - right
  - choose continue
  - choose fight
  - exhaust: choose attack
  - exhaust: choose continue
  - expect:
      quests: { loner: done, sleigh: active }
      hero: { items: { present: 1 } }
      actors: { victor: 0, victor_at_peace: 1 }
---
name: A hero who loses to Victor wakes outside his hut, with the glass for another try
level: hut
hero: { hp: 1, stats: { level: 4 }, items: { glass_shard: 2 } }
remember: { run: { victor_has_the_letter: true } }
quests: { loner: active }
steps:
  - walk: 5 2
  - choose fight
  - choose lens
  - exhaust: choose attack
  - choose continue
  - expect: { prompt: victor_wins, level: summit, hero: { hp: 30, items: { glass_shard: 2 } } }
  - choose continue
  - walk: 12 3
  - walk: 5 2
  - choose fight
  - expect: { prompt: battle_boss, quests: { loner: active } }
---
name: Eating the snack that a present is traded for loses nothing
map: "#m@n#"
legend: { m: mother, n: child }
hero: { hp: 1 }
steps:
  - left
  - choose continue
  - use gingerbread
  - right
  - expect: { options: [leave] }
  - choose leave
  - left
  - choose continue
  - right
  - choose trade
  - expect: { hero: { items: { present: 1, gingerbread: 0 } } }
---
name: Twelve presents save Christmas
map: "#@e#"
legend: { e: elf }
hero: { items: { present: 12 } }
remember: { run: { met_pim: true } }
quests: { sleigh: active }
steps:
  - right
  - choose deliver
  - expect: { prompt: pim_ready }
  - choose send_off
  - expect: { outcome: won, ending: christmas_saved, shown: [Christmas is saved!, 12/12] }
  - expect: { shown: "Pim, who counted" }
---
name: Eleven do not, and Pim warns of it first
map: "#@e#"
legend: { e: elf }
hero: { items: { present: 11 } }
remember: { run: { met_pim: true } }
quests: { sleigh: active }
steps:
  - right
  - choose deliver
  - expect: { prompt: pim_short, options: [leave, send_off] }
  - choose leave
  - expect: { outcome: none }
  - right
  - choose send_off
  - expect: { ending: christmas_unsaved, shown: [Christmas is not saved, 11/12] }
---
name: Pim's errand opens the hunt for the presents, and leaves the list of things to do
map: "#@e#"
legend: { e: elf }
quests: { errand: active }
steps:
  - expect: { shown: Ask at the factory }
  - right
  - exhaust: choose continue
  - expect: { quests: { errand: done, presents: active }, shown: Bring presents to Pim }
---
name: Pim knows that the star is mended, even if he is met last of all
map: "#@e#"
legend: { e: elf }
remember: { run: { victor_is_beaten: true } }
quests: { errand: active, sleigh: active }
steps:
  - right
  - expect: { prompt: pim_hello_late }
  - choose continue
  - right
  - expect: { prompt: pim_short, quests: { presents: active } }
---
name: Searching the wrong side of the village points to the right one
steps:
  - exhaust: choose continue
  - walk: 1 8
  - expect: { level: pond, said: they come from the east, quests: { search.pond: done, search: active } }
