name: An altar heals in full, once
map: "#@a#"
legend: { a: { prop: tithe_altar } }
hero: { hp: 2, items: { gold: 20 } }
steps:
  - right
  - expect: { options: [heal_wounds, leave], shown: 15 gold }
  - choose heal_wounds
  - expect: { prompt: none, hero: { hp: 10, items: { gold: 5 } }, props: { tithe_altar: 0, dark_tithe_altar: 1 } }
  - refused: right
---
name: An altar heals a scratch for the same price
map: "#@a#"
legend: { a: { prop: tithe_altar } }
hero: { hp: 9, items: { gold: 15 } }
steps: [right, expect: { options: [heal, leave] }, choose heal, expect: { hero: { hp: 10, items: { gold: 0 } } }]
---
name: An altar offers nothing that cannot be paid for, and leaving does not spend it
map: "#@a#"
legend: { a: { prop: tithe_altar } }
hero: { hp: 2, items: { gold: 14 } }
steps: [right, expect: { options: [leave] }, choose leave, expect: { props: { tithe_altar: 1 } }]
---
name: An altar blesses worn gear that has no found affix, even if it holds a rune
map: "#@a#"
legend: { a: { prop: tithe_altar } }
hero: { items: { gold: 40 }, equip: [{ id: cleaver, affixes: [searing] }, { id: hide_jerkin, affixes: [rune] }] }
steps:
  - right
  - expect: { options: [bless_armour, leave] }
  - choose bless_armour
  - expect:
      hero: { items: { gold: 5 }, gear: { id: hide_jerkin, affixes: [rune, shy] } }
      props: { dark_tithe_altar: 1 }
---
name: An altar recharges every wand, in a slot or in the bag
map: "#@a#"
legend: { a: { prop: tithe_altar } }
hero: { items: { gold: 20 }, equip: [{ id: gust_wand, charges: 1 }], gear: [{ id: cinder_wand, charges: 2 }] }
steps:
  - right
  - choose recharge
  - expect: { hero: { items: { gold: 0 }, gear: [{ id: gust_wand, charges: 4 }, { id: cinder_wand, charges: 3 }] } }
---
name: An altar has nothing for a full wand and an unhurt hero
map: "#@a#"
legend: { a: { prop: tithe_altar } }
hero: { items: { gold: 20 }, equip: [gust_wand] }
steps: [right, expect: { options: [leave] }]
