name: An anvil upgrades the weapon for a price that rises, and cracks after two jobs
map: "#@a#"
legend: { a: { prop: delvers_anvil } }
hero: { items: { gold: 100 } }
steps:
  - right
  - expect: { options: [upgrade_weapon, leave], shown: 30 gold }
  - choose upgrade_weapon
  - expect: { prompt: anvil, shown: 45 gold, hero: { items: { gold: 70 }, gear: { id: adventurer_sword, level: 1 } } }
  - choose leave
  - right
  - choose upgrade_weapon
  - expect:
      prompt: none
      hero: { items: { gold: 25 }, gear: { id: adventurer_sword, level: 2 } }
      props: { delvers_anvil: 0, cracked_anvil: 1 }
  - refused: right
---
name: Armour costs more to upgrade than a weapon
map: "#@a#"
legend: { a: { prop: delvers_anvil } }
hero: { items: { gold: 100 }, equip: [hide_jerkin] }
steps:
  - right
  - choose upgrade_armour
  - expect: { hero: { items: { gold: 45 }, gear: { id: hide_jerkin, level: 1 } }, options: [upgrade_weapon, leave] }
---
name: An anvil offers nothing that cannot be paid for, and says what it would take
map: "#@a#"
legend: { a: { prop: delvers_anvil } }
hero: { items: { gold: 29 } }
steps:
  - right
  - expect: { options: [leave], shown: Honing costs 30 }
  - choose leave
  - expect: { props: { delvers_anvil: 1 } }
---
name: An anvil asks more further down
level: labyrinth_7
map: "#@a#"
legend: { a: { prop: delvers_anvil } }
hero: { items: { gold: 125 } }
steps: [right, choose upgrade_weapon, expect: { hero: { items: { gold: 5 } } }]
---
name: Reforging replaces a found affix with another, and keeps the rune and the level
map: "#@a#"
legend: { a: { prop: delvers_anvil } }
hero: { items: { gold: 20 }, equip: [hide_jerkin, { id: cleaver, affixes: [rune, searing], level: 1 }] }
steps:
  - right
  - expect: { options: [reforge_weapon, leave] } # the jerkin has no affix to replace
  - choose reforge_weapon
  - expect: { hero: { items: { gold: 0 }, gear: { id: cleaver, affixes: [rune, sly], level: 1 } } }
---
name: A rune alone is nothing to reforge
map: "#@a#"
legend: { a: { prop: delvers_anvil } }
hero: { items: { gold: 20 }, equip: [{ id: cleaver, affixes: [rune] }] }
steps: [right, expect: { options: [leave] }]
