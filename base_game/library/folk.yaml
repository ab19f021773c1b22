# Townsfolk: actors that are not enemies.
actors:
  townsperson:
    hostile: false
    stats: { hp: 10 }
    traits: { untouchable: {} }

traits:
  # The actor cannot be hurt, and cannot be pushed to a cell where it would block the way.
  untouchable:
    script: library/folk/untouchable.rhai
