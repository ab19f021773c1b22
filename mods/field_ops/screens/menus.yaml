# The canvas is 480 by 270, and a terminal's cell is 6 by 11.25 of it. A panel's `at` is [x, y, width, height].
screens:
  # What most screens start from. The arrows, Enter and Escape work without being listed.
  dialog:
    keys: { w: move up, a: move left, s: move down, d: move right }

  main_menu:
    extends: dialog
    backdrop: title_backdrop
    music: title
    panels:
      title:
        at: [120, 34, 240, 79]
        widgets:
          logo: { type: picture, sprite: title_logo, text: F I E L D   O P S }
          motto: { type: text, text: Leave nothing but quiet., tone: bright, align: center }
      buttons:
        at: [180, 116, 120, 140]
        frame: plain
        shrink: true
        widgets:
          continue: { type: button, label: Continue, action: continue }
          new_game: { type: button, label: New game, action: open new_game }
          load_game: { type: button, label: Load game, action: open load_game }
          help: { type: button, label: How to play, action: open help }
          settings: { type: button, label: Settings, action: open settings }
          games: { type: button, label: Games, action: open games }
          quit: { type: button, label: Exit, action: quit }

  new_game:
    panels:
      form:
        at: [132, 11, 216, 248]
        frame: ornate
        shrink: true
        widgets:
          title: { type: text, text: Register an agent, tone: accent, bold: true, align: center }
          hint: { type: text, text: Type a name. The game saves itself under it., align: center }
          name: { type: name_entry }
          above: { type: divider }
          buttons:
            type: row
            widgets:
              begin: { type: button, label: Register, action: new_profile }
              back: { type: button, label: Back, action: close }

  load_game:
    panels:
      form:
        at: [120, 23, 240, 225]
        frame: ornate
        widgets:
          title: { type: text, text: Load game, tone: accent, bold: true, align: center }
          hint: { type: text, text: "Type the agent's name, or pick it below.", align: center }
          name: { type: text_entry }
          buttons:
            type: row
            widgets:
              load: { type: button, label: Load, action: load_profile }
              back: { type: button, label: Back, action: close }
          above: { type: divider }
          agents: { type: profiles, near: true }

  games:
    extends: dialog
    panels:
      games:
        at: [60, 45, 360, 180]
        frame: ornate
        widgets:
          title: { type: text, text: Games, tone: accent, bold: true, align: center }
          above: { type: divider }
          body:
            type: row
            widgets:
              list: { type: games }
              details: { type: mod_details }
          back: { type: button, label: Back, action: close }

  pause:
    extends: dialog
    name: Menu
    panels:
      menu:
        at: [162, 11, 156, 248]
        frame: ornate
        shrink: true
        widgets:
          title: { type: text, text: "{level.name}", tone: accent, bold: true, align: center }
          above: { type: divider }
          resume: { type: button, label: Resume, action: close }
          log: { type: button, label: Radio log, action: open history }
          help: { type: button, label: How to play, action: open help }
          settings: { type: button, label: Settings, action: open settings }
          mission:
            type: when
            rule: in_field
            widgets:
              abort: { type: button, label: Abort mission, action: open abort }
          leave: { type: button, label: Save and leave, action: main_menu }

  abort:
    extends: dialog
    panels:
      question:
        at: [132, 11, 216, 248]
        frame: ornate
        shrink: true
        widgets:
          title: { type: text, text: "Abort this mission?", tone: bad, bold: true, align: center }
          warning: { type: text, text: You keep your level and your records., align: center }
          above: { type: divider }
          buttons:
            type: row
            widgets:
              stay: { type: button, label: Resume, action: close }
              leave: { type: button, label: Abort, action: give_up }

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
          close: { type: button, label: Back, action: close }

  keys:
    extends: dialog
    name: Keys
    keys: { k: close }
    panels:
      keys:
        at: [0, 0, 480, 270]
        frame: ornate
        widgets:
          title: { type: text, text: Keys, tone: accent, bold: true, align: center }
          above: { type: divider }
          keys: { type: keys, columns: 3 }
          buttons:
            type: row
            widgets:
              reset: { type: button, label: Reset keys, action: reset_keys }
              close: { type: button, label: Back, action: close }

  help:
    extends: dialog
    name: How to play
    panels:
      help:
        at: [18, 0, 444, 270]
        frame: ornate
        shrink: true
        widgets:
          title: { type: text, text: How to play, tone: accent, bold: true, align: center }
          goal:
            type: text
            tone: bright
            text: Do the primary objectives, then stand on the pickup. The Target line shows the way.
          sight:
            type: text
            text: >-
              Enemies see the orange ground ahead of them. Plants take 3 cells off their sight, and a uniform that suits
              the terrain takes 2. Noticed (!), you have one move before the alarm.
          hands:
            type: text
            text: >-
              Walk into an enemy that has not seen you to knock it out. Walk into terminals, safes, tanks and prisoners
              to deal with them. Shots are heard, and bodies are found.
          above: { type: divider }
          walk: { type: value, label: Step (one turn), value: "Arrows or W A S D", tone: bright }
          far: { type: value, label: Walk to a square, value: "G, or click it", tone: bright }
          wait: { type: value, label: Wait a turn, value: "Space, or click yourself", tone: bright }
          combat: { type: value, label: "Slip away, use an item, fire", value: "C, with enemies near", tone: bright }
          aim: { type: value, label: Aim a weapon or the arm, value: "1 to 4, then Enter or click", tone: bright }
          examine: { type: value, label: Examine, value: "Tab, or point", tone: bright }
          below: { type: divider }
          buttons:
            type: row
            widgets:
              close: { type: button, label: Back, action: close }
              keys: { type: button, label: Keys, action: open keys }
