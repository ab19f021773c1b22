levels:
  warren:
    extends: base:labyrinth_2 # for its generator, its props and its portal
    name: Spider Warren
    after: base:labyrinth_2 # base:labyrinth_3 now follows this level
    theme: warren
    enemies: 9
    # Maps merge with the parent's. Without `$replace`, all the goblins would be here too.
    spawns: { $replace: { spider: 4, base:goblin: 1 } }
    boss: queen
    props: { base:spore_trap: $unset, web: [4, 6] }

props:
  # The base game's snare, in other clothes.
  web:
    extends: base:snare_trap
    name: Web
    sprite: web
    color: "#f0f0f0"
    traits:
      base:trap: { message: The web clings! }

themes:
  warren:
    extends: base:caves
    decoration: { base:bones: { $mul: 4 } }
    light: "#b4d98a"
