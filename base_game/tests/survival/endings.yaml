# The third monstrous meal marks the hero, and the tenth makes a devourer.
name: The first three meals foretell the mark
map: "#@.#"
hero: { hp: 1, items: { monster_meat: 3 } }
steps:
  - use monster_meat
  - expect: { said: It wriggles going down. }
  - use monster_meat
  - expect: { said: "Stop now, and no harm is done." }
  - use monster_meat
  - expect: { said: Your teeth feel sharper. }
---
name: The ninth and tenth meals foretell the devourer
map: "#@.#"
hero: { hp: 1, items: { monster_meat: 3 } }
remember: { run: { monsters_eaten: 7 } }
steps:
  - use monster_meat
  - expect: { said: You lick your claws. }
  - use monster_meat
  - expect: { said: One more such meal }
  - use monster_meat
  - expect: { said: Bread will never taste of anything again. }
---
name: Two monstrous meals leave the usual victory
level: labyrinth_10
map: |
  #@G..#
  ##...#
  ##...#
legend: { G: elder_god }
hero: { hp: 50, stats: { hp: 99, atk: 999, def: 99, res: 99 }, items: { monster_meat: 1 } }
remember: { run: { monsters_eaten: 1 } }
steps: [use monster_meat, right, expect: { outcome: won, ending: victory }]
---
name: A ration is not counted
level: labyrinth_10
map: |
  #@G..#
  ##...#
  ##...#
legend: { G: elder_god }
hero: { hp: 50, stats: { hp: 99, atk: 999, def: 99, res: 99 }, items: { ration: 1 } }
remember: { run: { monsters_eaten: 2 } }
steps: [use ration, right, expect: { outcome: won, ending: victory }]
---
name: Three monstrous meals mark the hero
level: labyrinth_10
map: |
  #@G..#
  ##...#
  ##...#
legend: { G: elder_god }
hero: { hp: 50, stats: { hp: 99, atk: 999, def: 99, res: 99 }, items: { monster_meat: 1 } }
remember: { run: { monsters_eaten: 2 } }
steps: [use monster_meat, right, expect: { outcome: won, ending: ending_marked }]
---
name: Nine still only mark the hero
level: labyrinth_10
map: |
  #@G..#
  ##...#
  ##...#
legend: { G: elder_god }
hero: { hp: 50, stats: { hp: 99, atk: 999, def: 99, res: 99 }, items: { monster_meat: 1 } }
remember: { run: { monsters_eaten: 8 } }
steps: [use monster_meat, right, expect: { outcome: won, ending: ending_marked }]
---
name: Ten make a devourer
level: labyrinth_10
map: |
  #@G..#
  ##...#
  ##...#
legend: { G: elder_god }
hero: { hp: 50, stats: { hp: 99, atk: 999, def: 99, res: 99 }, items: { monster_meat: 1 } }
remember: { run: { monsters_eaten: 9 } }
steps: [use monster_meat, right, expect: { outcome: won, ending: ending_devourer }]
