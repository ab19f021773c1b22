# Those who are not enemies.
actors:
  townsperson:
    hostile: false
    stats: { hp: 10 }
    traits: { untouchable: {} }

traits:
  # It cannot be hurt, and cannot be shoved to where it would be in the way.
  untouchable:
    script: library/folk/untouchable.rhai
