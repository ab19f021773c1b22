name: The merchant sells for gold, and not on credit
map: "#@m#"
legend: { m: merchant }
hero: { items: { gold: 25 } }
steps:
  - right
  - choose poultice
  - choose blast_bomb
  - expect: { prompt: shop, hero: { items: { gold: 3, poultice: 3, blast_bomb: 1 } } }
  - refused: choose ether
  - choose leave
  - expect: { prompt: none, turn: 1 }
---
name: What he has sold stays sold, and he sells nothing that would not fit
map: "#@m#"
legend: { m: merchant }
hero: { items: { gold: 100, poultice: 10 } }
steps:
  - right
  - refused: choose poultice
  - choose fury_elixir
  - choose leave
  - right
  - refused: choose fury_elixir
---
name: The merchant cannot be hurt, and does not keep the portal shut
map: |
  #######
  #@..gm#
  #.....#
  #######
legend: { m: merchant, g: goblin }
hero: { equip: [blast_bomb] }
steps:
  - use blast_bomb 4 1
  - expect: { g: dead, m: { hp: 10, awake: false }, props: { portal: 1 } }
---
name: The merchant is in labyrinth 2
level: labyrinth_2
steps:
  - expect: { actors: { merchant: 1 }, enemies: 12 }
---
name: The merchant is in the arena
level: labyrinth_10
steps:
  - expect: { actors: { merchant: 1 } }
---
name: The merchant asks more further down
level: labyrinth_8
map: "#@m#"
legend: { m: merchant }
hero: { items: { gold: 45 } }
steps:
  - right
  - choose poultice
  - expect: { hero: { items: { gold: 5, poultice: 3 } } }
