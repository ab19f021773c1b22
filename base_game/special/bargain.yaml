prompts:
  # The parent of every bargain. `special/bargain.rhai` explains the options' `params`.
  bargain:
    title: "{speaker}"
    script: special/bargain.rhai
    types:
      leaves: prop id
      blood: int
      stats: { each stat: int }
      table: loot table id
      odds: int
      heals: int
      lays: terrain id
    cancel: leave
    focus: leave
    options:
      leave: { label: Leave }
