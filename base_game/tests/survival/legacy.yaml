# The seed picks the form: on these maps 3 leaves a body, 0 a body being eaten, and 1 an enemy.
name: A body is named on arrival, and gives up its gear
seed: 3
level: labyrinth_1
map: "#@....#"
remember:
  profile:
    fallen:
      - { number: 1, name: Wren I, level: base:labyrinth_1, gear: [base:cleaver, base:hide_jerkin] }
steps:
  - expect: { said: Wren I fell somewhere here., enemies: 0, cell: { at: [3, 0], prop: delver_remains } }
  - expect: { said: An earlier hero fell in this labyrinth. }
  - repeat: 2 right
  - expect: { said: "Rest now, Wren I.", props: { delver_remains: 0 }, hero: { items: { cleaver: 1, hide_jerkin: 1 } } }
---
name: A scavenger feeds until the hero is two steps away
seed: 0
level: labyrinth_1
map: "#@..........#"
hero: { stats: { atk: 9 } }
remember:
  profile:
    fallen:
      - { number: 1, name: Wren I, level: base:labyrinth_1, gear: [base:cleaver, base:hide_jerkin] }
steps:
  - expect: { enemies: 1, actors: { goblin: 1 }, cell: { at: [6, 0], prop: gnawed_remains } }
  - repeat: 5 wait
  - right
  - expect: { hero: { hp: 10 }, props: { portal: 0 } }
  - right
  - expect: { said: looks up from its meal. }
  - wait
  - right
  - expect: { enemies: 0 }
  - repeat: 3 right
  - expect: { said: "Rest now, Wren I.", hero: { items: { cleaver: 1, hide_jerkin: 1 } } }
---
name: A scavenger that is hurt looks up at once
seed: 0
level: labyrinth_1
map: "#@..........#"
hero: { equip: [spark_wand], stats: { mag: -1 } }
remember:
  profile:
    fallen:
      - { number: 1, name: Wren I, level: base:labyrinth_1, gear: [base:cleaver, base:hide_jerkin] }
steps:
  - use spark_wand 5 0
  - expect: { said: looks up from its meal. }
---
name: A feral delver keeps the portal shut, wields its weapon at half strength, and drops its gear once
seed: 1
level: labyrinth_1
map: "#@....#"
hero: { stats: { atk: 4, def: 0 } }
remember:
  profile:
    fallen:
      - { number: 1, name: Wren I, level: base:labyrinth_1, gear: [base:cleaver, base:hide_jerkin] }
steps:
  - expect: { actors: { feral_delver: 1 }, enemies: 1 }
  - repeat: 2 wait
  - expect: { said: Feral Wren I, hero: { hp: 8 }, props: { portal: 0 } } # 1 ATK, and 1 of the cleaver's 3
  - right
  - expect: { said: "Rest now, Wren I.", props: { portal: 1 }, cell: { at: [2, 0], items: { cleaver: 1, hide_jerkin: 1 } } }
---
name: In labyrinth 4 the fallen rise as a risen delver
seed: 1
level: labyrinth_4
map: "#@....#"
remember:
  profile:
    fallen:
      - { number: 1, name: Wren I, level: base:labyrinth_4, gear: [base:cleaver, base:hide_jerkin] }
steps:
  - expect: { actors: { risen_delver: 1 } }
  - repeat: 2 wait
  - expect: { said: Risen Wren I, hero: { hp: 7 } } # 3 ATK and 1 from the cleaver, less 1 DEF
---
name: In labyrinth 4 the scavenger is of that region
seed: 0
level: labyrinth_4
map: "#@....#"
remember:
  profile:
    fallen:
      - { number: 1, name: Wren I, level: base:labyrinth_4, gear: [base:cleaver, base:hide_jerkin] }
steps:
  - expect: { actors: { ghoul: 1 }, props: { gnawed_remains: 1 } }
---
name: In labyrinth 6 the fallen rise as a risen delver
seed: 1
level: labyrinth_6
map: "#@....#"
remember:
  profile:
    fallen:
      - { number: 1, name: Wren I, level: base:labyrinth_6, gear: [base:cleaver, base:hide_jerkin] }
steps:
  - expect: { actors: { risen_delver: 1 } }
  - repeat: 2 wait
  - expect: { said: Risen Wren I, hero: { hp: 7 } } # 3 ATK and 1 from the cleaver, less 1 DEF
---
name: In labyrinth 7 the fallen rise as a rimed delver
seed: 1
level: labyrinth_7
map: "#@....#"
remember:
  profile:
    fallen:
      - { number: 1, name: Wren I, level: base:labyrinth_7, gear: [base:cleaver, base:hide_jerkin] }
steps:
  - expect: { actors: { rimed_delver: 1 } }
  - repeat: 2 wait
  - expect: { said: Rimed Wren I, hero: { hp: 5 } } # 5 ATK and 1 from the cleaver, less 1 DEF
---
name: In labyrinth 7 the scavenger is of that region
seed: 0
level: labyrinth_7
map: "#@....#"
remember:
  profile:
    fallen:
      - { number: 1, name: Wren I, level: base:labyrinth_7, gear: [base:cleaver, base:hide_jerkin] }
steps:
  - expect: { actors: { ice_crawler: 1 }, props: { gnawed_remains: 1 } }
---
name: In labyrinth 9 the fallen rise as a rimed delver
seed: 1
level: labyrinth_9
map: "#@....#"
remember:
  profile:
    fallen:
      - { number: 1, name: Wren I, level: base:labyrinth_9, gear: [base:cleaver, base:hide_jerkin] }
steps:
  - expect: { actors: { rimed_delver: 1 } }
  - repeat: 2 wait
  - expect: { said: Rimed Wren I, hero: { hp: 5 } } # 5 ATK and 1 from the cleaver, less 1 DEF
---
name: In labyrinth 10 the fallen rise as a warped delver
seed: 1
level: labyrinth_10
map: "#@....#"
remember:
  profile:
    fallen:
      - { number: 1, name: Wren I, level: base:labyrinth_10, gear: [base:cleaver, base:hide_jerkin] }
steps:
  - expect: { actors: { warped_delver: 1 } }
  - repeat: 2 wait
  - expect: { said: Warped Wren I, hero: { hp: 4 } } # 6 ATK and 1 from the cleaver, less 1 DEF
---
name: In labyrinth 10 the scavenger is of that region
seed: 0
level: labyrinth_10
map: "#@....#"
remember:
  profile:
    fallen:
      - { number: 1, name: Wren I, level: base:labyrinth_10, gear: [base:cleaver, base:hide_jerkin] }
steps:
  - expect: { actors: { corrupted_goblin: 1 }, props: { gnawed_remains: 1 } }
---
name: A body leaves out gear whose mod is missing
seed: 3
level: labyrinth_1
map: "#@....#"
remember:
  profile:
    fallen:
      - { number: 1, name: Wren I, level: base:labyrinth_1, gear: [gone:lance, base:cleaver] }
steps:
  - repeat: 2 right
  - expect: { said: Rest now, hero: { items: { cleaver: 1 } } }
---
name: An enemy leaves out gear whose mod is missing
seed: 1
level: labyrinth_1
map: "#@....#"
hero: { stats: { atk: 9 } }
remember:
  profile:
    fallen:
      - { number: 1, name: Wren I, level: base:labyrinth_1, gear: [gone:lance, base:hide_jerkin] }
steps:
  - wait
  - right
  - expect: { enemies: 0, cell: { at: [2, 0], items: { hide_jerkin: 1 } } }
---
name: A hero who fell in labyrinth 2 is met only there
seed: 3
level: labyrinth_1
map: "#@.#"
remember:
  profile:
    fallen:
      - { number: 1, name: Wren I, level: base:labyrinth_2, gear: [base:cleaver, base:hide_jerkin] }
steps:
  - expect: { enemies: 0, props: { delver_remains: 0, gnawed_remains: 0 } }
  - wait
  - right
  - choose atk
  - choose pass
  - choose either
  - expect: { level: labyrinth_2, said: Wren I fell somewhere here. }
---
name: Only the latest of the fallen returns
seed: 3
level: labyrinth_1
map: "#@....#"
remember:
  profile:
    fallen:
      - { number: 1, name: Wren I, level: base:labyrinth_1, gear: [base:cleaver] }
      - { number: 2, name: Wren II, level: base:labyrinth_1, gear: [base:flint_spear] }
steps:
  - expect: { said: Wren II fell, enemies: 0, props: { delver_remains: 1, gnawed_remains: 0 } }
  - repeat: 2 right
  - expect: { hero: { items: { cleaver: 0, flint_spear: 1 } } }
