screens:
  # The base screen that menus and dialogs extend. The arrows, Enter and Escape work without being listed.
  dialog:
    keys: { w: move up, a: move left, s: move down, d: move right }

  main_menu:
    extends: dialog
    backdrop: title_backdrop
    music: title
    panels:
      title:
        at: [140, 40, 200, 60]
        terminal_at: [140, 79, 200, 21]
        widgets:
          logo: { type: picture, sprite: title_logo, text: "{game.name}" }
      buttons:
        at: [190, 108, 100, 160]
        shrink: true
        bottom: true
        widgets:
          continue: { type: button, label: Continue, action: continue }
          new_game: { type: button, label: New game, action: open new_game }
          load_game: { type: button, label: Load game, action: open load_game }
          help: { type: button, label: How to play, action: open help }
          settings: { type: button, label: Settings, action: open settings }
          mods: { type: button, label: Mods, action: open mods }
          credits: { type: button, label: Credits, action: open credits }
          quit: { type: button, label: Quit, action: quit }
          gap: { type: space, height: 2 }
          games: { type: button, label: Games, action: open games }
      challenges:
        at: [298, 200, 100, 68]
        terminal_at: [302, 200, 124, 68]
        shrink: true
        bottom: true
        widgets:
          daily: { type: button, label: Daily descent, action: open daily_descent }
          seed: { type: button, label: Play a seed, action: open seeded_game }
          gap: { type: space, height: 2 }
          hall: { type: button, label: Hall of heroes, action: open hall }

  pause:
    extends: dialog
    name: Menu
    panels:
      menu:
        at: [165, 10, 150, 250]
        frame: ornate
        shrink: true
        widgets:
          title: { type: text, text: "{game.name}", tone: accent, bold: true, align: center }
          seed: { type: text, text: "Seed {seed}", tone: muted, align: center }
          omen: { type: text, text: "{variant.description}", align: center }
          above: { type: divider }
          resume: { type: button, label: Resume, action: close }
          help: { type: button, label: How to play, action: open help }
          settings: { type: button, label: Settings, action: open settings }
          mods: { type: button, label: Mods, action: open mods }
          abandon: { type: button, label: Abandon run, action: open abandon }
          leave: { type: button, label: Save and leave, action: main_menu }

  abandon:
    extends: dialog
    panels:
      question:
        at: [150, 10, 180, 250]
        terminal_at: [126, 10, 228, 250]
        frame: ornate
        shrink: true
        widgets:
          title: { type: text, text: Abandon this run?, tone: bad, bold: true, align: center }
          warning: { type: text, text: It counts as a death., align: center }
          above: { type: divider }
          buttons:
            type: row
            widgets:
              stay: { type: button, label: Keep playing, action: close }
              leave: { type: button, label: Abandon, action: give_up }

  help:
    extends: dialog
    panels:
      help:
        at: [95, 4, 290, 262]
        terminal_at: [60, 0, 360, 270]
        frame: ornate
        shrink: true
        widgets:
          title: { type: text, text: How to play, tone: accent, bold: true, align: center }
          above: { type: divider }
          goal: { type: text, text: "Slay every enemy to open the portal. Fire, water and chasms hurt them as they hurt you, so choose your ground. Step off red marks before they strike." }
          gap: { type: space, height: 2 }
          keyboard: { type: text, text: "Walk into a thing to strike it, open it or talk to it. Each button shows its key." }
          mouse: { type: text, text: "With the mouse:", tone: accent }
          walk: { type: value, label: "Walk, strike, open", value: Click it, tone: bright }
          wait: { type: value, label: Wait a turn, value: Click yourself, tone: bright }
          attack: { type: value, label: Strike from afar, value: Click the enemy, tone: bright }
          examine: { type: value, label: Examine, value: Point, tone: bright }
          supplies: { type: value, label: Use a supply, value: Click its picture, tone: bright }
          quick: { type: value, label: Throw or cast, value: "Click its slot, then a target", tone: bright }
          bag: { type: value, label: Equip, value: Click it in the bag, tone: bright }
          back: { type: value, label: Back, value: Right click, tone: bright }
          below: { type: divider }
          keys: { type: button, label: Keys, action: open keys }
          close: { type: button, label: Close, action: close }

  credits:
    extends: dialog
    backdrop: title_backdrop
    panels:
      credits:
        at: [130, 10, 220, 250]
        terminal_at: [108, 10, 264, 250]
        frame: ornate
        shrink: true
        widgets:
          logo: { type: picture, sprite: title_logo, text: "{game.name}" }
          above: { type: divider }
          team: { type: text, text: "Code, words, pictures and music by the Dungeon Delvers team.", tone: bright, align: center }
          tools: { type: text, text: "Built with Rust, Piston, Rhai, kira, Fluent and serde, with thanks to those who keep them.", align: center }
          thanks: { type: text, text: "Thank you for carrying the lantern.", tone: accent, align: center }
          below: { type: divider }
          close: { type: button, label: Close, action: close }

  mods:
    extends: dialog
    panels:
      mods:
        at: [60, 25, 360, 220]
        terminal_at: [24, 25, 432, 220]
        frame: ornate
        widgets:
          title: { type: text, text: Mods, tone: accent, bold: true, align: center }
          above: { type: divider }
          body:
            type: row
            widgets:
              list: { type: mods }
              details: { type: mod_details }
          close: { type: button, label: Close, action: close }

  games:
    extends: mods
    panels:
      mods:
        widgets:
          title: { text: Games }
          body: { widgets: { list: { type: games } } }
