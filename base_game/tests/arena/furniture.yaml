name: A small moon flies away from the hero, and breaks on the first creature
map: |
  ########
  #@M..gh#
  ########
legend: { M: { prop: arena_moon }, g: goblin, h: goblin }
cast: { g: { stats: { hp: 20, atk: 1 } } }
steps:
  - right
  - expect: { g: { hp: 12 }, h: { hp: 3 }, props: { arena_moon: 0 }, hero: { at: [1, 1] } }
---
name: A small moon that hits nobody breaks too
map: |
  ######
  #@M..#
  ######
legend: { M: { prop: arena_moon } }
steps:
  - right
  - expect: { props: { arena_moon: 0 } }
---
name: A storm spire shocks everyone in the water, the hero too
map: |
  #####
  #@S~#
  #~~g#
  #####
legend:
  S: { prop: arena_spire }
  g: { actor: goblin, terrain: shallow_water }
  "@": { terrain: shallow_water }
  "~": { terrain: shallow_water }
cast: { g: { stats: { hp: 20, atk: 1 } } }
steps:
  - right
  - expect: { g: { hp: 16 }, hero: { hp: 6 }, props: { arena_spent_spire: 1 } }
---
name: A storm spire with no water beside it keeps its charge
map: |
  ####
  #@S#
  ####
legend: { S: { prop: arena_spire } }
steps:
  - right
  - expect: { said: It needs water, props: { arena_spire: 1 } }
---
name: A change of floor charges the spires and refills the bowls
level: labyrinth_10
map: |
  #########
  #@.....E#
  #.st....#
  #########
legend: { E: { prop: arena_eye }, s: { prop: arena_spent_spire }, t: { prop: tipped_bowl } }
steps:
  - wait
  - expect: { props: { arena_spire: 1, fire_bowl: 1, tipped_bowl: 0 } }
---
name: One version of the arena has obelisks
level: labyrinth_10
seed: 0
steps: [expect: { props: { arena_obelisk: 8, arena_moon: 0 } }]
---
name: The other version has moons
level: labyrinth_10
seed: 3
steps: [expect: { props: { arena_obelisk: 0, arena_moon: 8 } }]
