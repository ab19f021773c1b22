# A staff strikes with the hero's MAG in place of ATK, if that is higher. A risen delver has 14 health and 1 DEF.
name: The rootwood staff strikes with MAG
map: "#@d#"
legend: { d: risen_delver }
hero: { equip: [rootwood_staff], stats: { mag: 4 } }
steps: [right, expect: { d: { hp: 8 } }] # MAG 4 + 1, and the staff's 2 ATK
---
name: The rootwood staff strikes with ATK when that is higher
map: "#@d#"
legend: { d: risen_delver }
hero: { equip: [rootwood_staff], stats: { atk: 4 } }
steps: [right, expect: { d: { hp: 9 } }]
---
name: A staff adds its MAG to a spell, and nothing more
map: "#@d#"
legend: { d: risen_delver }
hero: { equip: [rootwood_staff, spark_wand] }
steps: [use spark_wand 2 0, expect: { d: { hp: 11 } }] # 1 + 1 + 2, less 1 RES
---
name: The candle crook strikes with MAG, and a kill gives 1 mana
map: "#@d#"
legend: { d: risen_delver }
hero: { equip: [candle_crook], mana: 0 }
steps:
  - repeat: 2 right
  - expect: { d: { hp: 2 }, hero: { mana: 0 } } # MAG 1 + 2, and 4 ATK
  - right
  - expect: { d: dead, hero: { mana: 1 } }
---
name: The hail rod strikes with MAG, and each blow gives 1 mana
map: "#@d#"
legend: { d: risen_delver }
hero: { equip: [hail_rod], mana: 0 }
steps:
  - right
  - expect: { d: { hp: 6 }, hero: { mana: 1 } } # MAG 1 + 3, and 5 ATK
  - right
  - expect: { d: dead, hero: { mana: 2 } }
