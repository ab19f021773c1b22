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
name: The candle crook strikes with MAG, and below 4 MAG wards off nothing
map: "#@d#"
legend: { d: risen_delver }
hero: { equip: [candle_crook] }
steps: [right, expect: { d: { hp: 8 }, hero: { hp: 8 } }] # MAG 1 + 2, and 4 ATK; its blow is 3 less 1 DEF
---
name: The hail rod takes 1 off a blow for every 4 MAG, and leaves at least 1
map: "#d@r#"
legend: { d: risen_delver, r: rimed_delver }
hero: { equip: [hail_rod], stats: { mag: 5 } }
steps: [right, expect: { r: { hp: 10 }, hero: { hp: 7 } }] # blows of 2 and 4 become 1 and 2
---
name: The shaman leaves the candle crook
map: "#@S#"
legend: { S: goblin_shaman }
hero: { stats: { atk: 99 } }
steps: [right, expect: { cell: { at: [2, 0], items: { candle_crook: 1 } } }]
---
name: The necromancer leaves the hail rod
map: |
  #@N.#
  #...#
legend: { N: necromancer }
hero: { stats: { atk: 99 } }
steps: [right, expect: { cell: { at: [2, 0], items: { hail_rod: 1 } } }]
