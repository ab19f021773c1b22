# The score, and the hall of the heroes whose runs have ended.
systems:
  score:
    script: hall/score.rhai
    params:
      per_labyrinth: 100 # for each one cleared, a side labyrinth too
      per_kill: 3
      gold_per_point: 10
      victory: 1000
      par_turns: 3000 # a victory gains a point for each `turns_per_point` under this
      turns_per_point: 4
      percent_per_oath: 20

screens:
  hall:
    extends: dialog
    name: Hall of heroes
    panels:
      hall:
        at: [50, 4, 380, 262]
        terminal_at: [0, 0, 480, 270]
        frame: ornate
        widgets:
          title: { type: text, text: Hall of heroes, tone: accent, bold: true, align: center }
          advice: { type: text, text: Pick one to watch the replay., tone: muted, align: center }
          body:
            type: row
            widgets:
              list: { type: past_runs }
              details: { type: past_run_details }
          back: { type: button, label: Back, action: close }

  deeds:
    extends: dialog
    keys: { j: close }
    panels:
      deeds:
        at: [80, 4, 320, 262]
        terminal_at: [24, 0, 432, 270]
        frame: ornate
        widgets:
          title: { type: text, text: Deeds, tone: accent, bold: true, align: center }
          list: { type: deeds }
          back: { type: button, label: Back, action: close }
