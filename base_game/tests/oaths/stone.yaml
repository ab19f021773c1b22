name: Before any win the stone shows its oaths, and all are locked
steps:
  - walk: 5 4
  - expect: { prompt: oath_stone, options: [leave] }
  - expect: { shown: ["1. Oath of Empty Hands (Not yet earned)", only those who have won] }
  - expect: { terminal: ["1. Oath of Empty Hands (Not yet earned)", You take nothing from the Guild Chest.] }
  - refused: choose oath_1
---
name: An unlocked oath can be sworn, changed and taken back
remember: { profile: { oaths_unlocked: 3 } }
steps:
  - walk: 5 4
  - expect: { options: [oath_1, oath_2, oath_3, leave] }
  - refused: choose oath_4
  - choose oath_3
  - expect: { prompt: none, said: Oath 3 binds you, hero: { strengths: { oathbound: 3 } }, shown: Oath x3 }
  - walk: 5 4
  - expect: { shown: ["1. Oath of Empty Hands (Sworn)", "3. Oath of Poverty (Sworn)"] }
  - choose oath_2
  - expect: { hero: { strengths: { oathbound: 2 } } }
  - walk: 5 4
  - choose take_back
  - expect: { hero: { effects: { oathbound: 0 } } }
  - walk: 8 8
  - expect: { said: The Guild Chest is empty }
---
name: The oath goes down with the hero
remember: { profile: { oaths_unlocked: 10 } }
steps:
  - walk: 5 4
  - choose oath_10
  - walk: 6 3
  - expect: { level: labyrinth_1, hero: { strengths: { oathbound: 10 } } }
---
name: A hero who has set out cannot take the oath back
map: "#@O#"
legend: { O: { prop: oath_stone } }
remember: { run: { oath: 2 }, profile: { oaths_unlocked: 2 } }
steps:
  - right
  - expect: { prompt: none, said: Your word stands }
---
name: A hero who has taken from the Guild Chest cannot swear
remember: { run: { has_inherited: true }, profile: { oaths_unlocked: 3 } }
steps:
  - walk: 5 4
  - expect: { options: [leave], shown: so you cannot swear }
---
name: The last boss can be slain under the last oath
level: labyrinth_10
map: |
  #@E..#
  ##...#
  ##...#
legend: { E: elder_god }
remember: { run: { oath: 10 }, profile: { oaths_unlocked: 10 } }
hero: { stats: { atk: 500 } }
cast: { E: { hp: 1 } }
steps:
  - right
  - expect: { outcome: won }
