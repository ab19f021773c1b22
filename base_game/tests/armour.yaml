# The shaman, with ATK 3 and no room for his marks, deals 3 to a hero with no DEF.
name: The hide jerkin gives 1 DEF while it is worn
map: |
  ####
  #@S#
  ####
legend: { S: goblin_shaman }
hero: { equip: [hide_jerkin], stats: { def: 0 } }
steps:
  - wait
  - expect: { hero: { hp: 8 } }
  - unequip hide_jerkin
  - expect: { hero: { hp: 5 } }
---
name: No trap springs under the hide jerkin
map: |
  #######
  #@TNP.#
  #######
legend: { T: { prop: spike_trap }, N: { prop: snare_trap }, P: { prop: spore_trap } }
hero: { equip: [hide_jerkin] }
steps:
  - right
  - right
  - right
  - right
  - expect: { hero: { hp: 10, at: [5, 1] }, props: { spike_trap: 1, snare_trap: 1, spore_trap: 1 } }
---
name: Spiked mail gives 1 DEF, and deals 1 to whoever strikes it
map: |
  ####
  #@S#
  ####
legend: { S: goblin_shaman }
hero: { equip: [spiked_mail], stats: { def: 0 } }
steps:
  - wait
  - expect: { hero: { hp: 8 }, S: { hp: 9 } }
---
name: Spiked mail does not answer a spell
map: |
  ####
  #@s#
  ####
legend: { s: goblin_sorcerer }
hero: { equip: [spiked_mail] }
steps:
  - wait
  - expect: { hero: { hp: 8 }, s: { hp: 4 } }
---
name: The runed robe gives 1 DEF, and takes 1 off the cost of a spell
map: |
  ####
  #@S#
  ####
legend: { S: goblin_shaman }
hero: { mana: 2, equip: [runed_robe, spark_wand], stats: { def: 0 } }
steps:
  - use spark_wand 2 1
  - expect: { hero: { hp: 8, mana: 0 } }
