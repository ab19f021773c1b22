name: A quick win without an oath earns no deed of the oaths
level: labyrinth_10
map: |
  #@E..#
  ##...#
  ##...#
legend: { E: elder_god }
hero: { stats: { atk: 500 } }
cast: { E: { hp: 1 } }
steps:
  - right
  - expect: { outcome: won, deeds: { first_victory: earned, home_for_tea: earned, word_kept: 0 } }
---
name: A win after 2000 turns is too late for tea
level: labyrinth_10
map: |
  #@E..#
  ##...#
  ##...#
legend: { E: elder_god }
hero: { stats: { atk: 500, hp: 100000 } }
cast: { E: { hp: 1, effects: { unawares: 3000 } } }
steps:
  - repeat: 2001 wait
  - right
  - expect: { outcome: won, deeds: { first_victory: earned, home_for_tea: 0 } }
---
name: A win under oath 1 keeps your word
level: labyrinth_10
map: |
  #@E..#
  ##...#
  ##...#
legend: { E: elder_god }
remember: { run: { oath: 1 } }
hero: { stats: { atk: 500 } }
cast: { E: { hp: 1 } }
steps:
  - right
  - expect: { outcome: won, deeds: { word_kept: earned, small_print: 0 } }
---
name: Oath 4 is short of the small print
level: labyrinth_10
map: |
  #@E..#
  ##...#
  ##...#
legend: { E: elder_god }
remember: { run: { oath: 4 } }
hero: { stats: { atk: 500 } }
cast: { E: { hp: 1 } }
steps:
  - right
  - expect: { outcome: won, deeds: { word_kept: earned, small_print: 0 } }
---
name: A win under oath 5 is the small print
level: labyrinth_10
map: |
  #@E..#
  ##...#
  ##...#
legend: { E: elder_god }
remember: { run: { oath: 5 } }
hero: { stats: { atk: 500 } }
cast: { E: { hp: 1 } }
steps:
  - right
  - expect: { outcome: won, deeds: { small_print: earned, mind_your_language: 0 } }
---
name: A win under oath 10 earns all three
level: labyrinth_10
map: |
  #@E..#
  ##...#
  ##...#
legend: { E: elder_god }
remember: { run: { oath: 10 } }
hero: { stats: { atk: 500 } }
cast: { E: { hp: 1 } }
steps:
  - right
  - expect: { outcome: won, deeds: { word_kept: earned, small_print: earned, mind_your_language: earned } }
---
name: A loss counts for no oath, kit or ending
level: labyrinth_1
map: "#@g#"
legend: { g: goblin }
remember: { run: { oath: 1 } }
hero: { hp: 1 }
steps:
  - expect: { deeds: { first_descent: 0 } }
  - exhaust: wait
  - expect: { outcome: lost, deeds: { word_kept: 0, odd_jobs: 0, balanced_diet: 0 } }
---
name: Another kit and another ending each count
level: labyrinth_10
map: |
  #@E..#
  ##...#
  ##...#
legend: { E: elder_god }
remember:
  run: { kit: warden, monsters_eaten: 3 }
  profile: { collected_for_odd_jobs: [adventurer], collected_for_balanced_diet: [""] }
hero: { stats: { atk: 500 } }
cast: { E: { hp: 1 } }
steps:
  - right
  - expect: { outcome: won, deeds: { odd_jobs: 1, balanced_diet: 1 } }
---
name: The same kit and the same ending do not count twice
level: labyrinth_10
map: |
  #@E..#
  ##...#
  ##...#
legend: { E: elder_god }
remember:
  profile: { collected_for_odd_jobs: [adventurer], collected_for_balanced_diet: [""] }
hero: { stats: { atk: 500 } }
cast: { E: { hp: 1 } }
steps:
  - right
  - expect: { outcome: won, deeds: { odd_jobs: 0, balanced_diet: 0 } }
---
name: A win in the profile's history opens the first oath
earned: [first_victory]
steps:
  - walk: 5 4
  - expect: { options: [oath_1, leave] }
---
name: The first victory takes away no oath that is unlocked
earned: [first_victory]
remember: { profile: { oaths_unlocked: 2 } }
steps:
  - walk: 5 4
  - expect: { options: [oath_1, oath_2, leave] }
