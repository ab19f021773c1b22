screens:
  new_game:
    panels:
      form:
        at: [150, 10, 180, 250]
        frame: ornate
        shrink: true
        widgets:
          title: { type: text, text: Who takes up the lantern?, tone: accent, bold: true, align: center }
          hint: { type: text, text: Type a name. The game saves itself under it., align: center }
          name: { type: name_entry }
          above: { type: divider }
          buttons:
            type: row
            widgets:
              begin: { type: button, label: Begin, action: new_profile }
              back: { type: button, label: Back, action: close }

  seeded_game:
    panels:
      form:
        at: [120, 10, 240, 250]
        terminal_at: [84, 0, 312, 270]
        frame: ornate
        widgets:
          title: { type: text, text: Play a seed, tone: accent, bold: true, align: center }
          hint: { type: text, text: "Type the seed, then pick who plays it. A run in progress waits.", align: center }
          seed: { type: seed_entry }
          above: { type: divider }
          list: { type: profiles }
          buttons:
            type: row
            widgets:
              begin: { type: button, label: New hero, action: new_profile }
              back: { type: button, label: Back, action: close }

  load_game:
    extends: dialog
    panels:
      profiles:
        at: [60, 25, 360, 220]
        terminal_at: [12, 25, 456, 220]
        frame: ornate
        widgets:
          title: { type: text, text: Load game, tone: accent, bold: true, align: center }
          above: { type: divider }
          body:
            type: row
            widgets:
              list: { type: profiles }
              details: { type: profile_details }
          back: { type: button, label: Back, action: close }
