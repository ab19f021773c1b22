# A sorcerer's bolt deals 3 to a hero with no RES.
name: The bone charm gives 1 RES
map: |
  #####
  #@.s#
  #####
legend: { s: goblin_sorcerer }
hero: { equip: [bone_charm], stats: { res: 0 } }
steps:
  - wait
  - expect: { hero: { hp: 8 } }
---
name: The bone charm restores 2 mana for every second kill
map: |
  #######
  #@gggg#
  #######
legend: { g: goblin }
hero: { mana: 0, equip: [bone_charm], stats: { atk: 2 } }
steps:
  - right
  - expect: { hero: { mana: 0 } }
  - right
  - expect: { hero: { mana: 2 } }
  - right
  - expect: { hero: { mana: 2 } }
  - right
  - expect: { hero: { mana: 4 } }
---
name: The bloodstone gives 1 RES
map: |
  #####
  #@.s#
  #####
legend: { s: goblin_sorcerer }
hero: { equip: [bloodstone], stats: { res: 0 } }
steps:
  - wait
  - expect: { hero: { hp: 8 } }
---
name: The bloodstone restores 1 health for every third kill
map: |
  ######
  #@ggg#
  ######
legend: { g: goblin }
hero: { hp: 5, equip: [bloodstone], stats: { atk: 2 } }
steps:
  - right
  - right
  - expect: { enemies: 1, hero: { hp: 5 } }
  - right
  - expect: { hero: { hp: 6 } }
---
name: The glowcap pendant gives 2 RES
map: |
  #####
  #@.s#
  #####
legend: { s: goblin_sorcerer }
hero: { equip: [glowcap_pendant], stats: { res: -1 } }
steps:
  - wait
  - expect: { hero: { hp: 8 } }
---
name: The glowcap pendant keeps poison off
map: |
  ####
  #@P#
  ####
legend: { P: { prop: spore_trap } }
hero: { equip: [glowcap_pendant] }
steps:
  - right
  - expect: { props: { spore_trap: 0 }, hero: { effects: { poisoned: 0 } } }
  - wait
  - wait
  - expect: { hero: { hp: 10 } }
