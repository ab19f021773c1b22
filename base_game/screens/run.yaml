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

  # A choice among items, with room to read about each.
  item_choice:
    extends: dialog
    panels:
      choice:
        at: [90, 6, 300, 258]
        frame: ornate
        widgets:
          title: { type: text, text: "{prompt.title}", tone: accent, bold: true, align: center }
          text: { type: text, text: "{prompt.text}", align: center }
          above: { type: divider }
          body:
            type: row
            widgets:
              options: { type: options }
              details: { type: item_details }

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
          emblem: { sprite: emblem_world_saved }
          title: { text: The world is saved!, tone: accent }
          story: { text: "The eye below has closed. After {turn} turns, {hero.name} climbs back to a dawn that nearly did not come." }
          question: { text: Something legendary waits in the Guild Chest. }
          buttons:
            widgets:
              again: { label: New run }
              leave: { label: Menu }
              credits: { type: button, label: Credits, action: open credits }
