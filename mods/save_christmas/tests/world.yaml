name: The intro leaves a shard of glass on the ground, and starts the first quests
steps:
  - expect: { prompt: intro, cell: { at: [13, 10], items: { glass_shard: 0 } } }
  - exhaust: choose continue
  - expect: { cell: { at: [13, 10], items: { glass_shard: 1 } }, quests: { search: active, errand: active } }
  - walk: 13 10
  - expect: { hero: { items: { glass_shard: 1 } } }
---
name: The village's houses can be entered, and each door leads back to its own step
steps:
  - exhaust: choose continue
  - walk: 7 5
  - expect: { level: factory, actors: { elf: 1 }, props: { conveyor: 10 } }
  - down
  - expect: { level: village, hero: { at: [7, 6] } }
  - walk: 20 5
  - expect: { level: double_house, hero: { at: [3, 6] }, actors: { mother: 1, father: 1, child: 1 } }
  - walk: 12 7
  - expect: { level: village, hero: { at: [22, 6] } }
  - walk: 5 12
  - expect: { level: hovel, actors: { pauper: 1 } }
---
name: A map keeps its state while the hero is away
level: pond
hero: { stats: { atk: 99 } }
steps:
  - expect: { actors: { snowling: 4 } }
  - walk: 22 6
  - exhaust: choose attack
  - choose continue
  - walk: 27 6
  - expect: { level: village }
  - exhaust: choose continue
  - walk: 1 8
  - expect: { level: pond, actors: { snowling: 3 } }
---
name: The cave has stairs both ways, plants, stones, mushrooms and a fence
level: deep_cave
steps:
  - expect: { props: { cave_plant: 6, stone: 3, mushroom: 11, fence: 12 } }
  - walk: 26 1
  - expect: { level: cave, props: { stairs_down: 1 } }
---
name: A heap of glass is four shards
map: "#@ab#"
legend: { a: { item: glass_shard }, b: { item: glass_heap } }
steps:
  - repeat: 2 right
  - expect: { hero: { items: { glass_shard: 5, glass_heap: 0 } } }
---
name: Nothing that the story needs can be dropped
map: "#@#"
hero: { items: { present: 1, shovel: 1, doorknob: 1 } }
steps:
  - refused: drop present
  - refused: drop shovel
  - refused: drop doorknob
---
name: The sledge is a short way home
map: "#@z#"
legend: { z: { prop: sledge } }
steps:
  - right
  - choose ride
  - expect: { level: village, hero: { at: [14, 2] } }
---
name: Each sign has words of its own
map: "#a@b#"
legend: { a: { prop: pond_sign }, b: { prop: ice_sign } }
steps:
  - left
  - expect: { shown: the Mill Pond }
  - choose continue
  - right
  - expect: { shown: Path closed by ice }
---
name: The loner's hut is furnished
level: hut
steps:
  - expect: { actors: { victor: 1 }, props: { bed: 1, fireplace: 1, workbench: 2, table: 1 } }
---
name: The hovel is furnished
level: hovel
steps:
  - expect: { props: { bed: 1, stove: 1, table: 1 } }
---
name: The double house is furnished
level: double_house
steps:
  - expect: { props: { own_bed: 1, home_mat: 1, neighbours_mat: 1, stove: 1 } }
