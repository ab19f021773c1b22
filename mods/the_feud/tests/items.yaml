name: Drinking a potion identifies only its own kind
map: "#@.#"
hero: { hp: 1, items: { mending_potion: 2, bog_water: 1 } }
steps:
  - use mending_potion
  - expect: { hero: { hp: 8, gear: [{ id: mending_potion, identified: true }, { id: bog_water, identified: false }] } }
---
name: Haste gives two actions a round
map: "#@.....#"
hero: { items: { haste_potion: 1 } }
steps:
  - use haste_potion
  - repeat: 4 right
  - expect: { turn: 2, hero: { speed: 200 } }
---
name: Bog water poisons whoever drinks it
map: "#@.#"
hero: { items: { bog_water: 1 } }
steps:
  - use bog_water
  - expect: { hero: { hp: 7, effects: { base:poisoned: 1 } } }
---
name: Grudges add up to three
map: "#@......f#"
legend: { f: frog_bruiser }
hero: { items: { grudge_potion: 4 } }
steps:
  - repeat: 4 use grudge_potion
  - repeat: 2 wait
  - right
  - expect: { hero: { strengths: { grudge: 3 } }, f: { hp: 5 } }
---
name: The wand hurts and slows, and its last charge destroys it
map: "#@....f#"
legend: { f: frog_bruiser }
hero: { equip: [{ id: mud_wand, charges: 2 }] }
steps:
  - use mud_wand 6 0
  - expect: { f: { hp: 7, speed: 50 }, hero: { gear: { id: mud_wand, charges: 1 } } }
  - use mud_wand 5 0
  - expect: { hero: { items: { mud_wand: 0 } } }
---
name: The scroll upgrades the held weapon, and needs one
map: "#@.#"
hero: { items: { honing_scroll: 2 } }
steps:
  - use honing_scroll
  - expect: { hero: { gear: { id: base:adventurer_sword, level: 1 } } }
  - unequip base:adventurer_sword
  - refused: use honing_scroll
---
name: A toothed weapon deals 1 more
map: "#@f#"
legend: { f: frog_bruiser }
hero: { equip: [{ id: base:adventurer_sword, affixes: [toothed] }] }
steps:
  - right
  - expect: { f: { hp: 7 } }
---
name: A booming weapon knocks back
map: "#@z.#"
legend: { z: base:enemy }
hero: { equip: [{ id: base:adventurer_sword, affixes: [booming] }] }
cast: { z: { stats: { hp: 9 }, effects: { base:snared: 4 } } }
steps:
  - right
  - expect: { z: { at: [3, 0] } }
---
name: Warty armour hurts an attacker
map: "#@f#"
legend: { f: frog_bruiser }
hero: { equip: [{ id: base:hide_jerkin, affixes: [warty] }] }
steps:
  - wait
  - expect: { f: { hp: 9 } }
---
name: A scurrying amulet quickens its wearer
map: "#@.#"
hero: { equip: [{ id: base:bone_charm, affixes: [scurrying] }] }
steps:
  - expect: { hero: { speed: 125 } }
---
name: The game's chests roll affixes
level: base:labyrinth_9
map: "#@cccccc.e#"
legend: { e: base:enemy, c: { loot: base:frozen_chest } }
cast: { e: { effects: { base:snared: 20 } } }
steps:
  - repeat: 6 right
  - expect: { hero: { gear: { affixes: [toothed] } } }
