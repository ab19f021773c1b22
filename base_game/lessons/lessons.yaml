# Hints that teach the ground, elites, marks, runes and the shutter, each once, when it first matters.
systems:
  lessons:
    script: lessons/lessons.rhai
    params:
      gap: 10 # rounds after a lesson in which no other is given
      near: 2 # how many cells from a waking enemy the ground still matters
      early: 600 # the rounds of a run in which the ground is taught, which are those in the caves
      shutter_level: labyrinth_2
    types: { shutter_level: level id }
    timers:
      lesson_gap: { rounds: gap, raises: lesson_gap_over }
    traits: { teaches_marks: {} }

traits:
  # For `rounds` after an enemy wakes, and while the hero then holds a doorway, looks out for a marked attack.
  teaches_marks:
    script: lessons/teaches_marks.rhai
    params: { rounds: 6 }
