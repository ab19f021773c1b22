name: A run scores for each labyrinth that it has cleared, and for its kills
level: labyrinth_1
map: "#g@^.#"
legend: { g: goblin, ^: { prop: spike_trap } }
hero: { hp: 1, stats: { atk: 9 } }
steps: [left, right, expect: { outcome: lost, shown: 103 points }]
---
name: Each oath adds a fifth to the score
level: labyrinth_6
map: "#@^.+g#"
legend: { g: goblin, ^: { prop: spike_trap } }
hero: { hp: 1 }
remember: { run: { oath: 2, gold_found: 50 } }
steps: [right, expect: { outcome: lost, shown: 707 points }]
