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

  # Walking into it opens a prompt. An actor's own `talk` does the same, and can have conditions.
  talks:
    script: library/folk/talks.rhai
    params: { prompt: }
    ids: { prompt: prompts }
