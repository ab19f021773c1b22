# The daily descent is the game's dated run. Everyone gets the same kit and the same labyrinths, and inherits nothing.
systems:
  daily:
    script: daily/daily.rhai

screens:
  daily_descent:
    extends: dialog
    dated: true
    panels:
      form:
        at: [120, 10, 240, 250]
        terminal_at: [84, 0, 312, 270]
        frame: ornate
        widgets:
          title: { type: text, text: "Daily descent: {date}", tone: accent, bold: true, align: center }
          about:
            type: text
            text: The same kit and labyrinths for everyone, with no Guild Chest. Only the first try is scored. A run in progress waits.
            align: center
          above: { type: divider }
          list: { type: profiles }
          buttons:
            type: row
            widgets:
              begin: { type: button, label: New hero, action: new_profile }
              back: { type: button, label: Back, action: close }
