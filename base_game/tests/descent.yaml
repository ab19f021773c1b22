# A drawn map has no enemies unless it shows them, so on a level of the descent its portal opens at once.
name: Labyrinth 1 starts with 10 enemies, none of them a sorcerer or the shaman
level: labyrinth_1
steps:
  - expect: { enemies: 10, actors: { goblin_sorcerer: 0, goblin_shaman: 0 }, props: { portal: 0 } }
---
name: A run begins in the camp
steps:
  - expect: { level: camp, turn: 0 }
---
name: Labyrinth 1 leads to labyrinth 2 and its 12 enemies
level: labyrinth_1
map: |
  ####
  #@.#
  ####
steps:
  - wait
  - right
  - choose atk
  - choose pass
  - choose either
  - expect: { level: labyrinth_2, enemies: 12, actors: { goblin_shaman: 0 }, prompt: none }
---
name: Labyrinth 2 leads to labyrinth 3, its 14 enemies and the shaman
level: labyrinth_2
map: |
  ####
  #@.#
  ####
steps:
  - wait
  - right
  - choose atk
  - choose pass
  - choose either
  - expect: { level: labyrinth_3, enemies: 15, actors: { goblin_shaman: 1 }, prompt: none }
---
name: The hero takes wounds and belongings to the next level
level: labyrinth_1
map: |
  ####
  #@.#
  ####
hero: { hp: 4, mana: 3, items: { blast_bomb: 2 }, equip: [cleaver] }
steps:
  - wait
  - right
  - choose atk
  - choose pass
  - choose either
  - expect: { level: labyrinth_2, hero: { hp: 4, mana: 3, items: { blast_bomb: 2 }, equipped: { weapon: cleaver } } }
---
name: Labyrinth 3 leads to labyrinth 4, even if nothing is sent to the Guild Chest
level: labyrinth_3
map: |
  ####
  #@.#
  ####
steps:
  - wait
  - right
  - choose atk
  - choose atk
  - expect: { prompt: guild_offer }
  - choose keep
  - choose pass
  - choose either
  - expect: { level: labyrinth_4, outcome: none, prompt: none }
---
name: With no level beyond labyrinth 10, the elder god's death wins the run
level: labyrinth_10
map: |
  #@G..#
  ##...#
  ##...#
legend: { G: elder_god }
hero: { stats: { atk: 999 } }
steps:
  - expect: { outcome: none }
  - right
  - expect: { outcome: won, prompt: none }
  - refused: wait
