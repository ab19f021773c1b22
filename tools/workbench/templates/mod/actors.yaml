# For scale: a new hero has 10 hp and 1 def, and deals 2 a blow.
actors:
  toad:
    extends: base:enemy
    name: Bog Toad
    description: When it swells, step back.
    sprite: toad # drawn in sprites.yaml
    stats: { hp: 4, atk: 3 }
    behaviour: scripts/toad.rhai # what it does on its turn
    params: { swells_for: 1 } # turns; the script reads this as `this.swells_for`
    traits: # ready-made abilities; the game's docs/reference/library.md lists them all
      base:drops: { table: base:cave_drops }

  # The king needs no script: he is made of traits.
  toad_king:
    extends: base:enemy
    name: Toad King
    description: Kissed many times, to no effect.
    sprite: toad_king
    stats: { hp: 12, atk: 2, mag: 2 }
    traits:
      base:boss: {} # a health bar
      base:leaves: { item: toadstone }
    phases: # each begins when his health is down to `at_percent`, and ends the one before
      smug:
        name: Smug
        at_percent: 100
        traits:
          base:announces: { effect: base:falling_rocks, message: The king stamps! Step aside! }
      livid:
        name: Livid
        at_percent: 50
        message: The king turns purple with rage!
        sprite: toad_king_livid
        traits: # tried in order, until one takes his turn
          base:summons: { minion: toad, message: He croaks for his guard! }
          base:announces: { effect: base:falling_rocks, shape: square, cooldown: 1, message: The roof caves in! }
