levels:
  # Where a scenario's map is played, unless it names another level. It is not part of the descent.
  proving_ground:
    extends: labyrinth_1
    name: Proving Ground
    traits: { portal: { to: labyrinth_2, needs_a_kill: true } }
