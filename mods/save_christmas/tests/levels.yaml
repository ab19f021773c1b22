name: Each kind of monster gives its own experience, which fills the bar
map: "#w@s#"
legend: { s: snowling, w: wolf }
hero: { stats: { atk: 99 } }
steps:
  - right
  - exhaust: choose attack
  - expect: { s: { stats: { level: 1 } }, said: You earn 7 experience }
  - choose continue
  - expect: { shown: 7/24 }
  - left
  - exhaust: choose attack
  - expect: { w: { stats: { level: 1 } }, said: You earn 12 experience }
---
name: An area's monsters have its least level, and give more experience for it
seed: 2
level: deep_cave
map: "#@s#"
legend: { s: snowling }
hero: { stats: { atk: 99 } }
steps:
  - expect: { s: { stats: { level: 6, hp: 36, atk: 10 } }, shown: Lv 6+ }
  - right
  - expect: { prompt: battle_cave }
  - exhaust: choose attack
  - expect: { said: You earn 24 experience }
---
name: A new level rings the bell, raises the stats and names the power gained
map: "#@s#"
legend: { s: snowling }
remember: { run: { experience: 23 } }
steps:
  - right
  - exhaust: choose attack
  - choose continue
  - expect:
      prompt: level_up
      hero: { stats: { level: 2, hp: 36, atk: 12, def: 6 } }
      shown: [Level 2!, 30 → 36, "New power: Heal"]
---
name: Levels stop at 99
map: "#h@s#"
legend: { s: snowling, h: frost_hare }
hero: { stats: { level: 98, atk: 9999 } }
remember: { run: { experience: 99999 } }
steps:
  - right
  - exhaust: choose attack
  - repeat: 2 choose continue
  - expect: { hero: { stats: { level: 99 } } }
  - left
  - exhaust: choose attack
  - choose continue
  - expect: { prompt: none, hero: { stats: { level: 99 } } }
---
name: A burrow always has another monster of the hero's level, which goes back in if it is fled
level: pond
map: "#.@L#"
legend: { L: { prop: lair } }
hero: { stats: { level: 30, atk: 999, def: 999 } }
steps:
  - right
  - choose knock
  - expect: { prompt: battle_snow, shown: Lv 30 }
  - exhaust: choose flee
  - expect: { actors: { snowling: 0, frost_hare: 0 } }
  - right
  - choose knock
  - exhaust: choose attack
  - expect: { said: has had enough }
---
name: A monster's name is put together from parts
map: "#@s#"
legend: { s: snowling }
steps:
  - right
  - expect: { said: Blish the Snowling blocks your way }
---
name: Elf.Victor is ten levels above the hero, with a great deal of health, and cannot be fled
level: hut
map: "#@v#"
legend: { v: victor }
hero: { stats: { level: 12 } }
remember: { run: { victor_has_the_letter: true } }
steps:
  - right
  - choose fight
  - expect: { prompt: battle_boss, shown: Elf.Victor, v: { stats: { level: 22, hp: 624 } } }
  - refused: choose flee
---
name: Elf.Victor keeps his lead past level 99
level: hut
map: "#s@v#"
legend: { s: snowling, v: victor }
hero: { stats: { level: 98, atk: 9999 } }
remember: { run: { victor_has_the_letter: true, experience: 1187 } }
steps:
  - left
  - exhaust: choose attack
  - repeat: 2 choose continue
  - right
  - choose fight
  - expect: { hero: { stats: { level: 99 } }, v: { stats: { level: 109 } } }
