levels:
  # A scenario's map is played on this level, unless the scenario names another. It is not part of the descent.
  proving_ground:
    extends: labyrinth_1
    name: Proving Ground
    joined: false # a scenario's map stays as its reactions leave it
    traits:
      portal: { to: labyrinth_2, needs_a_kill: true, rune: false, omens: false }
      stragglers: { percent: 0 }
