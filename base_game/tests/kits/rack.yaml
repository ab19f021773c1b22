name: The camp's rack offers five kits, and leaving it changes nothing
earned: [first_descent, big_game, home_cooking, pecking_order]
steps:
  - walk: 9 8
  - expect: { prompt: kit_rack, options: [adventurer, warden, poacher, hedge_witch, gooseherd, leave] }
  - expect: { shown: "Yours: Adventurer", terminal: [Adventurer, Gooseherd, Keep what you have] }
  - choose leave
  - expect: { hero: { equipped: { weapon: adventurer_sword }, items: { poultice: 2, ether: 1 } } }
---
name: Each kit replaces the last, and the way back gives the adventurer's and no more
map: "#@R#"
legend: { R: { prop: kit_rack } }
earned: [first_descent, big_game, home_cooking, pecking_order]
steps:
  - right
  - choose warden
  - expect: { hero: { equipped: { weapon: warden_cudgel, quick_3: warden_shield } } }
  - expect: { hero: { items: { adventurer_sword: 0, poultice: 2, ether: 0 } } }
  - right
  - expect: { shown: "Yours: Warden" }
  - choose poacher
  - expect: { hero: { equipped: { weapon: poacher_bow, quick_3: poacher_wire } } }
  - expect: { hero: { items: { warden_cudgel: 0, warden_shield: 0 } } }
  - right
  - choose hedge_witch
  - expect: { hero: { equipped: { weapon: witch_besom, quick_3: witch_seeds }, items: { ether: 3 } } }
  - right
  - choose gooseherd
  - expect: { hero: { equipped: { weapon: gooseherd_crook, quick_3: goose_basket } } }
  - right
  - choose adventurer
  - expect: { hero: { hp: 10, mana: 10, equipped: { weapon: adventurer_sword, quick_3: none } } }
  - expect: { hero: { items: { adventurer_sword: 1, poultice: 2, ether: 1, goose_basket: 0, gooseherd_crook: 0 } } }
---
name: Taking the same kit twice gains nothing
map: "#@R#"
legend: { R: { prop: kit_rack } }
earned: [home_cooking]
steps:
  - right
  - choose hedge_witch
  - right
  - choose hedge_witch
  - expect: { hero: { items: { witch_besom: 1, witch_seeds: 1, ether: 3 } } }
---
name: The rack refuses until dropped gear is picked up again
map: "#.@R#"
legend: { R: { prop: kit_rack } }
earned: [first_descent]
steps:
  - drop adventurer_sword
  - right
  - expect: { prompt: none, said: only a whole kit }
  - left
  - right
  - right
  - choose warden
  - expect: { hero: { items: { adventurer_sword: 0, warden_cudgel: 1 } } }
---
name: The rack refuses a kit whose supplies were dropped
map: "#@R#"
legend: { R: { prop: kit_rack } }
earned: [home_cooking]
steps:
  - right
  - choose hedge_witch
  - drop ether
  - right
  - expect: { prompt: none, said: only a whole kit }
---
name: The rack does not replace a poultice that was used
map: "#@R#"
legend: { R: { prop: kit_rack } }
hero: { hp: 5 }
steps:
  - use poultice
  - right
  - expect: { prompt: none, said: only a whole kit }
---
name: Heirlooms are kept, and one that is wielded stays in hand
map: "#@R#"
legend: { R: { prop: kit_rack } }
hero: { equip: [cleaver], gear: [{ id: adventurer_sword, level: 2 }, spark_wand] }
earned: [first_descent]
steps:
  - right
  - choose warden
  - expect: { hero: { equipped: { weapon: cleaver, quick_3: warden_shield } } }
  - expect: { hero: { items: { adventurer_sword: 1, warden_cudgel: 1, spark_wand: 1 } } }
  - expect: { hero: { gear: { id: adventurer_sword, level: 2 } } }
---
name: A hero who starts with other supplies has the same ones after swapping back
map: "#@R#"
legend: { R: { prop: kit_rack } }
hero: { items: { poultice: 5, ether: 0 } }
earned: [home_cooking]
steps:
  - right
  - choose hedge_witch
  - right
  - choose adventurer
  - expect: { hero: { items: { poultice: 5, ether: 0 } } }
