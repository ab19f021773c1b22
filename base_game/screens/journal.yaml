# The screens that the player can consult during a run: the map, the log and the bestiary.
screens:
  level_map:
    extends: dialog
    name: Map
    keys: { v: close, z: explore }
    panels:
      map:
        at: [10, 4, 460, 262]
        terminal_at: [0, 0, 480, 270]
        frame: ornate
        widgets:
          title: { type: text, text: "{level.name}", tone: accent, bold: true, align: center }
          map: { type: level_map }
          footer:
            type: row
            widgets:
              advice: { type: text, text: Click a place to walk there., tone: muted, align: center }
              explore: { type: button, label: Explore, action: explore }
              close: { type: button, label: Close, action: close }

  history:
    extends: dialog
    name: Log
    keys: { h: close, page_up: scroll up, page_down: scroll down }
    panels:
      history:
        at: [90, 6, 300, 258]
        terminal_at: [42, 0, 396, 270]
        frame: ornate
        widgets:
          title: { type: text, text: Log, tone: accent, bold: true, align: center }
          above: { type: divider }
          lines: { type: history }
          buttons:
            type: row
            widgets:
              older: { type: button, label: Older, action: scroll up }
              newer: { type: button, label: Newer, action: scroll down }
              close: { type: button, label: Close, action: close }

  bestiary:
    extends: dialog
    name: Bestiary
    keys: { b: close }
    panels:
      bestiary:
        at: [30, 4, 420, 262]
        terminal_at: [0, 0, 480, 270]
        frame: ornate
        widgets:
          title: { type: text, text: Bestiary, tone: accent, bold: true, align: center }
          above: { type: divider }
          body:
            type: row
            widgets:
              list: { type: creatures, rule: bestiary }
              details: { type: creature_details }
          close: { type: button, label: Close, action: close }
