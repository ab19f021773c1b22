name: The cook caused a stir
map: |
  ########
  #......#
  #@T....#
  #i.....#
  ########
legend: { T: { prop: cooks_tomb }, i: { prop: cooks_epitaph } }
hero: { stats: { hp: 30 } }
steps:
  - down
  - expect: { said: stir }
  - right
  - choose open
  - expect: { enemies: 0, props: { open_tomb: 1 } }
---
name: The bell-ringer's work took a toll
map: |
  ########
  #......#
  #@T....#
  #i.....#
  ########
legend: { T: { prop: ringers_tomb }, i: { prop: ringers_epitaph } }
hero: { stats: { hp: 30 } }
steps:
  - down
  - expect: { said: toll }
  - right
  - choose open
  - expect: { enemies: 0, props: { open_tomb: 1 } }
---
name: The gravedigger let everybody down
map: |
  ########
  #......#
  #@T....#
  #i.....#
  ########
legend: { T: { prop: diggers_tomb }, i: { prop: diggers_epitaph } }
hero: { stats: { hp: 30 } }
steps:
  - down
  - expect: { said: down }
  - right
  - choose open
  - expect: { enemies: 0, props: { open_tomb: 1 } }
---
name: The wrong tomb calls skeletons
map: |
  ########
  #......#
  #@T....#
  #i.....#
  ########
legend: { T: { prop: cooks_tomb }, i: { prop: diggers_epitaph } }
hero: { stats: { hp: 30 } }
steps:
  - down
  - expect: { said: down }
  - right
  - choose open
  - expect: { enemies: 2, props: { open_tomb: 1 } }
---
name: Levers pulled in order lift the bars
map: |
  #######
  ##a#i##
  #b@..G#
  ##c####
  #######
legend: { a: { prop: cradle_lever }, b: { prop: ring_lever }, c: { prop: coffin_lever }, i: { prop: lever_inscription }, G: { terrain: portcullis } }
hero: { stats: { hp: 30 } }
steps:
  - up
  - left
  - expect: { cell: { at: [5, 2], terrain: portcullis } }
  - down
  - expect: { cell: { at: [5, 2], terrain: raised_portcullis } }
  - repeat: 2 right
  - up
  - expect: { said: Born }
---
name: A lever out of turn resets the others
map: |
  #######
  ##a#i##
  #b@..G#
  ##c####
  #######
legend: { a: { prop: cradle_lever }, b: { prop: ring_lever }, c: { prop: coffin_lever }, i: { prop: lever_inscription }, G: { terrain: portcullis } }
hero: { stats: { hp: 30 } }
steps:
  - up
  - down
  - expect: { said: spring back, props: { cradle_lever: 1, pulled_lever: 0 } }
  - up
  - left
  - down
  - expect: { cell: { at: [5, 2], terrain: raised_portcullis } }
---
name: A keg opens the cracked wall
map: |
  #######
  ####C##
  ####W##
  #.@k..#
  #.....#
  #######
legend: { k: { prop: keg }, C: { prop: chest }, W: { terrain: cracked_wall } }
hero: { stats: { hp: 30 } }
steps:
  - right
  - left
  - repeat: 3 wait
  - expect: { cell: { at: [4, 2], terrain: scree }, hero: { hp: 30 } }
---
name: A trail of oil burns the barricade
map: |
  ##########
  #@Boo.#C##
  #...o.#X##
  #...oooo.#
  ##########
legend: { B: { prop: fire_bowl }, C: { prop: chest }, o: { terrain: oil }, X: { terrain: barricade } }
hero: { stats: { hp: 30 } }
steps:
  - right
  - repeat: 12 wait
  - expect: { cell: { at: [7, 2], terrain: ash } }
---
name: A trail of grass burns the barricade
map: |
  ##########
  #@Boo.#C##
  #...o.#X##
  #...oooo.#
  ##########
legend: { B: { prop: fire_bowl }, C: { prop: chest }, o: { terrain: trampled_grass }, X: { terrain: barricade } }
hero: { stats: { hp: 30 } }
steps:
  - right
  - repeat: 12 wait
  - expect: { cell: { at: [7, 2], terrain: ash } }
---
name: The gas cellar can be opened from the bowl
map: |
  ###########
  #......v###
  #@BooooXC##
  #.......###
  ###########
legend: { B: { prop: fire_bowl }, C: { prop: reliquary }, o: { terrain: oil }, X: { terrain: barricade }, v: { terrain: rot_vent } }
hero: { stats: { hp: 30 } }
steps:
  - right
  - repeat: 8 wait
  - walk: 8 2
  - expect: { props: { open_reliquary: 1 } }
---
name: A fire bowl frees the icebound coffer
map: |
  #######
  #@B..H#
  #######
legend: { B: { prop: fire_bowl }, H: { prop: icebound_coffer } }
hero: { stats: { hp: 30 } }
steps:
  - right
  - expect: { reacted: coffers_thaw }
  - wait
  - expect: { props: { icebound_coffer: 0, frozen_coffer: 1 } }
---
name: A frost flask bridges the water to the cache
map: |
  #######
  #.wwww#
  #@wwCw#
  #.wwww#
  #######
legend: { C: { prop: ice_cache }, w: { terrain: deep_water } }
hero: { stats: { hp: 30 }, equip: [frost_flask] }
steps:
  - use frost_flask 2 2
  - wait
  - repeat: 3 right
  - expect: { props: { ice_cache: 0 }, hero: { hp: 30 } }
---
name: A frost flask bridges the lava to the cache
map: |
  #######
  #.wwww#
  #@wwCw#
  #.wwww#
  #######
legend: { C: { prop: ice_cache }, w: { terrain: lava } }
hero: { stats: { hp: 30 }, equip: [frost_flask] }
steps:
  - use frost_flask 2 2
  - wait
  - repeat: 3 right
  - expect: { props: { ice_cache: 0 }, hero: { hp: 30 } }
---
name: The floes bear the hero in by one way and out by another
map: |
  ###########
  #..@......#
  #.w-wwxww.#
  #.w-ww-ww.#
  #.w----x-.#
  #.wwC-www.#
  #.www--ww.#
  #.wwww-ww.#
  #.........#
  ###########
legend: { C: { prop: ice_cache }, w: { terrain: deep_water }, x: { terrain: cracked_ice }, "-": { terrain: thin_ice } }
hero: { stats: { hp: 30 } }
steps:
  - repeat: 3 down
  - right
  - down
  - right
  - repeat: 2 down
  - right
  - repeat: 2 down
  - expect: { props: { ice_cache: 0 }, hero: { hp: 30, at: [6, 8] } }
