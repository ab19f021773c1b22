# The affixes without a price. With the first sword the hero deals 2, with a jerkin has DEF 2, and a spark deals 3.
name: Searing sets alight only a foe that was unhurt
map: |
  #####
  #a@b#
  #####
legend: { a: goblin, b: goblin }
hero: { equip: [{ id: adventurer_sword, affixes: [searing] }] }
cast: { a: { stats: { hp: 30 } }, b: { stats: { hp: 30 }, hp: 20 } }
steps:
  - left
  - expect: { a: { hp: 27, effects: { alight: 2 } } }
  - right
  - expect: { b: { hp: 18, effects: { alight: 0 } } }
---
name: Wintry chills the foes near a kill twice
map: |
  #########
  #@ab...c#
  #########
legend: { a: goblin, b: goblin, c: goblin }
hero: { equip: [{ id: adventurer_sword, affixes: [wintry] }] }
cast: { a: { stats: { hp: 1 } }, b: { stats: { hp: 30 } }, c: { stats: { hp: 30 } } }
steps:
  - right
  - expect: { a: dead, b: { strengths: { chilled: 2 } }, c: { effects: { chilled: 0 } } }
---
name: Arcing shocks the foes near a kill
map: |
  #########
  #@ab...c#
  #########
legend: { a: goblin, b: goblin, c: goblin }
hero: { equip: [{ id: adventurer_sword, affixes: [arcing] }] }
cast: { a: { stats: { hp: 1 } }, b: { stats: { hp: 30 } }, c: { stats: { hp: 30 } } }
steps:
  - right
  - expect: { a: dead, b: { hp: 28 }, c: { hp: 30 } }
---
name: Forceful shoves with the third blow
map: |
  ######
  #@a.:#
  ######
legend: { a: goblin, ":": { terrain: chasm } }
hero: { equip: [{ id: adventurer_sword, affixes: [forceful] }] }
cast: { a: { stats: { hp: 30 } } }
steps:
  - repeat: 2 right
  - expect: { a: { at: [2, 1] } }
  - right
  - expect: { a: dead }
---
name: Pinning holds a foe for two turns with the third shot
map: |
  #######
  #@...a#
  #######
legend: { a: goblin }
hero: { equip: [{ id: short_bow, affixes: [pinning] }] }
cast: { a: { stats: { hp: 30 } } }
steps:
  - attack 5 1
  - attack 4 1
  - attack 3 1
  - wait
  - expect: { a: { at: [3, 1] } }
  - wait
  - expect: { a: { at: [2, 1] } }
---
name: Sly hits harder while the foe cannot act
map: |
  ####
  #@a#
  ####
legend: { a: goblin }
hero: { equip: [{ id: adventurer_sword, affixes: [sly] }] }
cast: { a: { stats: { hp: 30 }, effects: { unawares: 5 } } }
steps:
  - right
  - expect: { a: { hp: 24 } }
  - right
  - expect: { a: { hp: 22 } }
---
name: Long strikes two cells away
map: |
  #####
  #@.a#
  #####
legend: { a: goblin }
hero: { equip: [{ id: adventurer_sword, affixes: [long] }] }
cast: { a: { stats: { hp: 30 } } }
steps:
  - attack 3 1
  - expect: { a: { hp: 28 } }
---
name: Piercing ignores 2 DEF, and adds nothing against none
map: |
  #####
  #a@b#
  #####
legend: { a: goblin, b: goblin }
hero: { equip: [{ id: adventurer_sword, affixes: [piercing] }], stats: { atk: 5 } }
cast: { a: { stats: { hp: 30, def: 3 } }, b: { stats: { hp: 30 } } }
steps:
  - left
  - right
  - expect: { a: { hp: 25 }, b: { hp: 24 } }
---
name: Lunging hits harder just after a step
map: |
  ######
  #@..a#
  ######
legend: { a: goblin }
hero: { equip: [{ id: adventurer_sword, affixes: [lunging] }] }
cast: { a: { stats: { hp: 30 } } }
steps:
  - right
  - right
  - expect: { a: { hp: 25 } }
  - right
  - expect: { a: { hp: 23 } }
---
name: Crushing hits harder against a wall
map: |
  ######
  #a@b.#
  ######
legend: { a: goblin, b: goblin }
hero: { equip: [{ id: adventurer_sword, affixes: [crushing] }] }
cast: { a: { stats: { hp: 30 } }, b: { stats: { hp: 30 } } }
steps:
  - left
  - right
  - expect: { a: { hp: 26 }, b: { hp: 28 } }
---
name: Brawling hits harder for each other foe beside the hero
map: |
  #####
  #a@b#
  ##c##
  #####
legend: { a: goblin, b: goblin, c: goblin }
hero: { equip: [{ id: adventurer_sword, affixes: [brawling] }] }
cast: { a: { stats: { hp: 30 } }, b: { stats: { hp: 30 } }, c: { stats: { hp: 30 } } }
steps:
  - left
  - expect: { a: { hp: 24 } }
---
name: Tidal hits harder in water
map: |
  ######
  #a@~b#
  ######
  ######
legend: { a: goblin, b: goblin, "~": { terrain: shallow_water } }
hero: { equip: [{ id: adventurer_sword, affixes: [tidal] }] }
cast: { a: { stats: { hp: 30 } }, b: { stats: { hp: 30 } } }
steps:
  - left
  - expect: { a: { hp: 28 } }
  - right
  - expect: { b: { hp: 25 } }
---
name: Sapping gives mana with a blow
map: |
  ####
  #@a#
  ####
legend: { a: goblin }
hero: { equip: [{ id: adventurer_sword, affixes: [sapping] }], mana: 0 }
cast: { a: { stats: { hp: 30 } } }
steps:
  - right
  - expect: { hero: { mana: 1 } }
---
name: Barbed hurts a striker
map: |
  ####
  #@a#
  ####
legend: { a: goblin }
hero: { equip: [{ id: hide_jerkin, affixes: [barbed] }] }
cast: { a: { stats: { hp: 30 } } }
steps:
  - wait
  - expect: { a: { hp: 29 } }
---
name: Fireproof stands in fire
fields: { fire: [[1, 1, 100]] }
map: |
  ####
  #@.#
  ####
hero: { equip: [{ id: hide_jerkin, affixes: [fireproof] }] }
steps:
  - wait
  - expect: { hero: { hp: 10 } }
---
name: Furred is not numbed by rime
map: |
  ####
  #@r#
  ####
legend: { r: { terrain: rime } }
hero: { equip: [{ id: hide_jerkin, affixes: [furred] }] }
steps:
  - right
  - expect: { hero: { effects: { rime_numbed: 0 } } }
---
name: Furred keeps off the chill of a numbing amulet
map: |
  ######
  #@..a#
  ######
legend: { a: goblin }
hero: { equip: [{ id: hide_jerkin, affixes: [furred] }, { id: bone_charm, affixes: [numbing] }, spark_wand] }
cast: { a: { stats: { hp: 30 } } }
steps:
  - use spark_wand 4 1
  - expect: { hero: { effects: { chilled: 0 } } }
---
name: Earthed is spared by lightning in its own pool
map: |
  ######
  #@~~a#
  ######
legend: { a: goblin, "~": { terrain: shallow_water } }
hero: { equip: [{ id: glowcap_pendant, affixes: [earthed] }, spark_wand] }
cast: { a: { stats: { hp: 30 } } }
steps:
  - right
  - use spark_wand 3 1
  - expect: { a: { hp: 23 }, hero: { hp: 9 } }
---
name: Rimed freezes a striker with its third blow
map: |
  ####
  #@a#
  ####
legend: { a: goblin }
hero: { equip: [{ id: hide_jerkin, affixes: [rimed] }] }
cast: { a: { stats: { hp: 30 } } }
steps:
  - repeat: 4 wait
  - expect: { hero: { hp: 7 } }
---
name: Nimble is missed by a shot in the round of a step, and hit in another
map: |
  #######
  #@...a#
  #######
legend: { a: goblin }
hero: { equip: [{ id: hide_jerkin, affixes: [nimble] }] }
cast: { a: { stats: { hp: 30, atk: 2 }, equip: [short_bow] } }
steps:
  - right
  - expect: { hero: { hp: 10 } }
  - wait
  - expect: { hero: { hp: 8 } }
---
name: Shy vanishes near death, only once
map: |
  ####
  #@a#
  ####
legend: { a: goblin }
hero: { equip: [{ id: hide_jerkin, affixes: [shy] }], hp: 4 }
cast: { a: { stats: { hp: 30 } } }
steps:
  - repeat: 3 wait
  - expect: { hero: { hp: 3 } }
  - repeat: 2 wait
  - expect: { hero: { hp: 1 } }
---
name: Lucky stops two blows
map: |
  ####
  #@a#
  ####
legend: { a: goblin }
hero: { equip: [{ id: hide_jerkin, affixes: [lucky] }] }
cast: { a: { stats: { hp: 30 } } }
steps:
  - repeat: 2 wait
  - expect: { hero: { hp: 10 } }
  - wait
  - expect: { hero: { hp: 9 } }
---
name: Shady takes less with the lantern shut
map: |
  ####
  #@a#
  ####
legend: { a: goblin }
hero: { equip: [{ id: hide_jerkin, affixes: [shady] }] }
cast: { a: { stats: { hp: 30, atk: 6 } } }
steps:
  - wait
  - expect: { hero: { hp: 6 } }
  - signal shutter
  - expect: { hero: { hp: 4 } }
---
name: Vengeful hits harder at the last to hurt it
map: |
  ####
  #@a#
  ####
legend: { a: goblin }
hero: { equip: [{ id: hide_jerkin, affixes: [vengeful] }] }
cast: { a: { stats: { hp: 30 } } }
steps:
  - right
  - expect: { a: { hp: 28 } }
  - right
  - expect: { a: { hp: 25 } }
---
name: Bracing shoves with a poultice
map: |
  ######
  #@a.:#
  ######
legend: { a: goblin, ":": { terrain: chasm } }
hero: { equip: [{ id: hide_jerkin, affixes: [bracing] }], hp: 5 }
cast: { a: { stats: { hp: 30 } } }
steps:
  - use poultice
  - expect: { a: dead }
---
name: Kindling sets a neighbour alight when the hero casts
map: |
  #######
  #a@..b#
  #######
legend: { a: goblin, b: goblin }
hero: { equip: [{ id: glowcap_pendant, affixes: [kindling] }, spark_wand] }
cast: { a: { stats: { hp: 30 } }, b: { stats: { hp: 30 } } }
steps:
  - use spark_wand 5 1
  - expect: { a: { hp: 29 }, b: { hp: 27 } }
---
name: Roving gives mana in the first room, and in the next
map: |
  #######
  #@.+..#
  #######
hero: { equip: [{ id: glowcap_pendant, affixes: [roving] }, spark_wand], mana: 0 }
steps:
  - right
  - expect: { hero: { mana: 1 } }
  - right
  - expect: { hero: { mana: 2 } }
---
name: Dusky strengthens spells with the lantern shut
map: |
  ####
  #@a#
  ####
legend: { a: goblin }
hero: { equip: [{ id: glowcap_pendant, affixes: [dusky] }, spark_wand] }
cast: { a: { stats: { hp: 30 } } }
steps:
  - use spark_wand 2 1
  - expect: { a: { hp: 27 } }
  - signal shutter
  - use spark_wand 2 1
  - expect: { a: { hp: 21 } }
---
name: Serene strengthens spells until a foe is near
map: |
  ######
  #@..a#
  ######
legend: { a: goblin }
hero: { equip: [{ id: glowcap_pendant, affixes: [serene] }, spark_wand] }
cast: { a: { stats: { hp: 30 } } }
steps:
  - use spark_wand 4 1
  - expect: { a: { hp: 25 } }
  - use spark_wand 3 1
  - expect: { a: { hp: 22 } }
---
name: Haunted calls a hound with the sixth kill
map: |
  #####
  #b@a#
  #####
legend: { a: goblin, b: goblin }
hero: { equip: [{ id: glowcap_pendant, affixes: [haunted] }, spark_wand], remember: { kills_to_hound_6: 4 } }
cast: { a: { stats: { hp: 1 } }, b: { stats: { hp: 1 } } }
steps:
  - right
  - expect: { actors: { barrow_hound: 0 } }
  - left
  - expect: { actors: { barrow_hound: 1 } }
