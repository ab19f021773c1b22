# A file holds kinds (`levels`), then ids (`lair`), then fields. Indent with spaces, never tabs.
levels:
  lair:
    extends: base:labyrinth_1 # starts as a copy, so it has chests, traps and a way out already
    name: The Croaking Lair
    after: base:labyrinth_1 # its place in a full run
    generator: { rooms: [4, 5] } # 4 to 5 rooms, different in every run
    enemies: 6
    # Two toads for each goblin. Without `$replace`, these would be added to the copied list.
    spawns: { $replace: { toad: 2, base:goblin: 1 } }
    boss: toad_king
