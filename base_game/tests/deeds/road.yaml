name: A labyrinth that is cleared unhurt leaves not a scratch, whatever came before it
level: labyrinth_1
map: "#@g..#"
legend: { g: goblin }
remember: { run: { damage_taken: 7 } }
hero: { stats: { atk: 9 } }
steps:
  - right
  - expect: { props: { portal: 1 }, deeds: { not_a_scratch: earned, scenic_route: 0, heads_or_tails: 0 } }
---
name: A wound that was healed is still a scratch
level: labyrinth_1
map: "#@g..#"
legend: { g: goblin }
hero: { stats: { atk: 9 } }
steps:
  - wait
  - use poultice
  - right
  - expect: { props: { portal: 1 }, deeds: { not_a_scratch: 0 } }
---
name: Five runes of one family are a family business
level: labyrinth_1
map: "#@>#"
legend: { ">": { prop: portal } }
remember:
  run: { runes: [base:ember_rune, base:cinder_rune, base:wildfire_rune, base:bellows_rune, base:comet_rune] }
steps:
  - right
  - expect: { deeds: { family_business: earned } }
---
name: Four of one family and one of another are not
level: labyrinth_1
map: "#@>#"
legend: { ">": { prop: portal } }
remember:
  run: { runes: [base:ember_rune, base:cinder_rune, base:wildfire_rune, base:bellows_rune, base:rime_rune] }
steps:
  - right
  - expect: { prompt: level_up, deeds: { family_business: 0 } }
---
name: The anvil's third level is overwrought
map: "#@A#"
legend: { A: { prop: delvers_anvil } }
hero: { items: { gold: 500 }, equip: [{ id: cleaver, level: 1 }] }
steps:
  - right
  - choose upgrade_weapon
  - expect: { deeds: { overwrought: 0 } }
  - choose upgrade_weapon
  - expect: { hero: { gear: { id: cleaver, level: 3 } }, deeds: { overwrought: earned } }
---
name: Taking up a fallen hero's gear pays the last respects
seed: 3
level: labyrinth_1
map: "#@....#"
remember: { profile: { fallen: [{ number: 1, name: Wren I, level: base:labyrinth_1, gear: [base:cleaver] }] } }
steps:
  - expect: { props: { delver_remains: 1 }, deeds: { last_respects: 0 } }
  - repeat: 2 right
  - expect: { deeds: { last_respects: earned } }
---
# The proving ground stands in for a side labyrinth, since any of those may be taken out of the game.
name: Clearing the level that a side way led to is the scenic route, and a part of the tour
map: "#@g..#"
legend: { g: goblin }
remember: { run: { side_labyrinth_entered: base:proving_ground } }
hero: { stats: { atk: 9 } }
steps:
  - right
  - expect: { deeds: { scenic_route: earned, grand_tour: 1 } }
---
name: The same side labyrinth counts once toward the tour
map: "#@g..#"
legend: { g: goblin }
remember:
  run: { side_labyrinth_entered: base:proving_ground }
  profile: { collected_for_grand_tour: [base:proving_ground] }
hero: { stats: { atk: 9 } }
steps:
  - right
  - expect: { deeds: { scenic_route: earned, grand_tour: 0 } }
---
name: A labyrinth whose omen was left to a coin counts once it is cleared
map: "#@g..#"
legend: { g: goblin }
remember: { run: { left_to_a_coin: base:proving_ground } }
hero: { stats: { atk: 9 } }
steps:
  - right
  - expect: { deeds: { heads_or_tails: 1 } }
---
name: Tossing the coin is not enough
level: labyrinth_1
map: "#@>#"
legend: { ">": { prop: portal } }
steps:
  - right
  - choose atk
  - choose pass
  - choose either
  - expect: { level: labyrinth_2, deeds: { heads_or_tails: 0 } }
