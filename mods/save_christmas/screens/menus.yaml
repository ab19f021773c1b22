screens:
  # What every screen but the HUD starts from. The arrows, Enter and Escape work without being listed.
  dialog:
    keys: { w: move up, a: move left, s: move down, d: move right }

  main_menu:
    extends: dialog
    backdrop: title_backdrop
    music: title
    panels:
      title:
        at: [90, 22, 300, 90]
        widgets:
          logo: { type: picture, sprite: title_logo, text: "*  S A V E   C H R I S T M A S  *" }
      buttons:
        at: [180, 114, 120, 154]
        widgets:
          continue: { type: button, label: Continue, action: continue }
          new_game: { type: button, label: New game, action: open new_game }
          load_game: { type: button, label: Load game, action: open load_game }
          help: { type: button, label: How to play, action: open help }
          settings: { type: button, label: Settings, action: open settings }
          games: { type: button, label: Games, action: open games }
          mods: { type: button, label: Mods, action: open mods }
          credits: { type: button, label: Credits, action: open credits }
          quit: { type: button, label: Quit, action: quit }

  # It opens in battles too, so it must not lead to the bag.
  pause:
    extends: dialog
    name: Menu
    panels:
      menu:
        at: [156, 11, 168, 248]
        frame: ornate
        shrink: true
        widgets:
          title: { type: text, text: "{game.name}", tone: accent, bold: true, align: center }
          above: { type: divider }
          resume: { type: button, label: Resume, action: close }
          help: { type: button, label: How to play, action: open help }
          settings: { type: button, label: Settings, action: open settings }
          give_up: { type: button, label: Give up, action: open give_up }
          leave: { type: button, label: Save and leave, action: main_menu }

  give_up:
    extends: dialog
    panels:
      question:
        at: [120, 11, 240, 248]
        frame: ornate
        shrink: true
        widgets:
          title: { type: text, text: "Give up on Christmas?", tone: bad, bold: true, align: center }
          warning: { type: text, text: The story will start again from the beginning., align: center }
          above: { type: divider }
          buttons:
            type: row
            widgets:
              stay: { type: button, label: Keep playing, action: close }
              leave: { type: button, label: Give up, action: give_up }

  help:
    extends: dialog
    panels:
      help:
        at: [18, 0, 444, 270]
        frame: ornate
        shrink: true
        widgets:
          title: { type: text, text: How to play, tone: accent, bold: true, align: center }
          above: { type: divider }
          walking: { type: text, text: Getting about, tone: accent }
          walking_text:
            type: text
            text: >-
              Walk with the arrows, or click where to go. Walk into people, signs and doors. Follow your quests, and
              bring all twelve presents to the factory.
          battles: { type: text, text: Battles, tone: accent }
          battles_text:
            type: text
            text: >-
              Monsters pounce when you come close. Click an action, or press its number. The bag stays shut. To flee,
              press Flee four times; after three escapes in a row you must fight.
          powers: { type: text, text: Powers, tone: accent }
          powers_text:
            type: text
            text: >-
              Heal spends a star. The Lens spends 2 glass, and reflects three enemy turns. The Mutant Box spends the
              charge that you build by fighting.
          resting: { type: text, text: Resting, tone: accent }
          resting_text:
            type: text
            text: >-
              Wounds last. Your bed and campfires give back health, stars and Lens uses. If you faint, you wake at
              home.
          below: { type: divider }
          buttons:
            type: row
            widgets:
              close: { type: button, label: Close, action: close }
              keys: { type: button, label: Keys, action: open keys }

  games:
    extends: dialog
    panels:
      page:
        at: [48, 22, 384, 226]
        terminal_at: [12, 22, 456, 226]
        frame: ornate
        widgets:
          title: { type: text, text: Games, tone: accent, bold: true, align: center }
          above: { type: divider }
          body:
            type: row
            widgets:
              list: { type: games }
              details: { type: mod_details }
          close: { type: button, label: Close, action: close }

  mods:
    extends: games
    panels:
      page:
        widgets:
          title: { text: Mods }
          body: { widgets: { list: { type: mods } } }

  load_game:
    extends: games
    panels:
      page:
        widgets:
          title: { text: Load game }
          body: { widgets: { list: { type: profiles }, details: { type: profile_details } } }

  new_game:
    panels:
      form:
        at: [126, 11, 228, 248]
        frame: ornate
        shrink: true
        widgets:
          title: { type: text, text: "Who is still awake?", tone: accent, bold: true, align: center }
          hint: { type: text, text: Type a name. The game saves itself under it., align: center }
          name: { type: name_entry }
          above: { type: divider }
          buttons:
            type: row
            widgets:
              begin: { type: button, label: Begin, action: new_profile }
              back: { type: button, label: Back, action: close }

  settings:
    extends: dialog
    panels:
      settings:
        at: [120, 11, 240, 248]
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
    panels:
      keys:
        at: [48, 0, 384, 270]
        frame: ornate
        shrink: true
        widgets:
          title: { type: text, text: Keys, tone: accent, bold: true, align: center }
          above: { type: divider }
          keys: { type: keys, columns: 2 }
          buttons:
            type: row
            widgets:
              reset: { type: button, label: Reset keys, action: reset_keys }
              close: { type: button, label: Close, action: close }
