screens:
  settings:
    extends: dialog
    panels:
      settings:
        at: [135, 10, 210, 250]
        terminal_at: [108, 10, 264, 250]
        frame: ornate
        shrink: true
        widgets:
          title: { type: text, text: Settings, tone: accent, bold: true, align: center }
          above: { type: divider }
          settings: { type: settings }
          below: { type: divider }
          keys: { type: button, label: Keys, action: open keys }
          close: { type: button, label: Close, action: close }

  keys:
    extends: dialog
    name: Keys
    keys: { k: close }
    panels:
      keys:
        only: window
        at: [0, 0, 480, 270]
        frame: ornate
        widgets:
          title: &title { type: text, text: Keys, tone: accent, bold: true, align: center }
          keys: { type: keys, columns: 4 }
          buttons: &buttons
            type: row
            widgets:
              reset: { type: button, label: Reset keys, action: reset_keys }
              close: { type: button, label: Close, action: close }
      # A quarter of 80 columns is too narrow for the longest names.
      terminal_keys:
        only: terminal
        at: [42, 0, 396, 270]
        frame: ornate
        widgets:
          title: *title
          keys: { type: keys, columns: 2 }
          buttons: *buttons
