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
