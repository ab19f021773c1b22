name: The merchant sells for gold, and not on credit
map: "#@m#"
legend: { m: merchant }
hero: { items: { gold: 25 } }
steps:
  - right
  - choose poultice
  - choose acid_bomb
  - expect: { prompt: shop, hero: { items: { gold: 3, poultice: 3, acid_bomb: 1 } } }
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
  - choose invisibility_elixir
  - choose leave
  - right
  - refused: choose invisibility_elixir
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
---
name: Besides poultices and ethers he has four wares, which are the same when the shop opens again
map: "#@m#"
legend: { m: merchant }
hero: { items: { gold: 500 } }
steps:
  - right
  - expect: &wares
      options:
        - base:acid_bomb
        - base:ether
        - base:fire_flask
        - base:frost_flask
        - base:invisibility_elixir
        - base:lamp_oil
        - base:poultice
        - base:ration
        - base:warding_salt
        - leave
  - choose leave
  - right
  - expect: *wares
  - choose invisibility_elixir
  - choose leave
  - right
  - refused: choose invisibility_elixir
  - refused: choose blast_bomb # nothing takes the place of what is sold out
---
name: Another visit brings other wares, and still poultices and ethers
seed: 3
map: "#@m#"
legend: { m: merchant }
hero: { items: { gold: 500 } }
steps:
  - right
  - refused: choose acid_bomb
  - choose blast_bomb
  - choose troll_tonic
  - choose poultice
  - choose ether
  - expect: { hero: { items: { gold: 452 } } }
