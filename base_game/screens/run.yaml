# The screens that a run brings up by itself.
screens:
  choice:
    extends: dialog
    panels:
      choice:
        at: [140, 10, 200, 250]
        frame: ornate
        shrink: true
        widgets:
          title: { type: text, text: "{prompt.title}", tone: accent, bold: true, align: center }
          text: { type: text, text: "{prompt.text}", align: center }
          above: { type: divider }
          options: { type: options }

  game_over:
    extends: dialog
    panels:
      ending:
        at: [140, 10, 200, 250]
        frame: ornate
        shrink: true
        widgets:
          emblem: { type: picture, sprite: emblem_defeat }
          title: { type: text, text: Game over, tone: bad, bold: true, align: center }
          story: { type: text, text: "{hero.name} fell in {level.name}, on turn {turn}.", align: center }
          seed: { type: text, text: "Seed {seed}", tone: muted, align: center }
          above: { type: divider }
          question: { type: text, text: Will another take up the lantern?, tone: bright, align: center }
          buttons:
            type: row
            widgets:
              again: { type: button, label: Go on, action: new_run }
              leave: { type: button, label: Main menu, action: main_menu }

  victory:
    extends: game_over
    panels:
      ending:
        widgets:
          emblem: { sprite: emblem_victory }
          title: { text: Victory!, tone: accent }
          story: { text: "The chanting has stopped. {hero.name} climbs back to daylight after {turn} turns." }
          question: { text: Delve again? }
          buttons: { widgets: { again: { label: New game } } }
