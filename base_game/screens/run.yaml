# The screens that the game opens by itself during a run: prompts and endings.
screens:
  choice:
    extends: dialog
    panels:
      choice:
        at: [140, 10, 200, 250]
        terminal_at: [108, 0, 264, 270]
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
        terminal_at: [42, 0, 396, 270]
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
    music: lament
    keys: { j: open deeds }
    panels:
      ending:
        at: [70, 0, 340, 270]
        terminal_at: [36, 0, 408, 270]
        frame: ornate
        shrink: true
        widgets:
          emblem: { type: picture, sprite: scene_fallen, framed: true }
          title: { type: text, text: Game over, tone: bad, bold: true, align: center }
          story: { type: text, text: "{hero.name} fell in {level.name}, on turn {turn}.", align: center }
          summary:
            type: row
            widgets:
              deeds:
                type: column
                widgets:
                  kills: { type: value, icon: icon_skull, label: Enemies slain, value: "{rule.run_kills}", tone: bright }
                  gold: { type: value, icon: icon_coin, label: Gold found, value: "{rule.run_gold}", tone: bright }
              gap: { type: space, width: 12 }
              blows:
                type: column
                widgets:
                  dealt: { type: value, icon: icon_atk, label: Damage dealt, value: "{rule.run_damage_dealt}", tone: bright }
                  taken: { type: value, icon: icon_heart, label: Damage taken, value: "{rule.run_damage_taken}", tone: bright }
          killer:
            type: when
            rule: hero_is_slain
            widgets:
              name: { type: text, text: "Last blow: {slain_by}", tone: bad, align: center }
          earned: { type: deeds, brief: true }
          seed:
            type: text
            text: &share "{game.name}: {text.run_title}, seed {seed}, {text.run_outcome} {level.name}, {text.run_result}."
            tone: accent
            align: center
          above: { type: divider }
          question: { type: text, text: Will another take up the lantern?, tone: bright, align: center }
          buttons:
            type: row
            widgets:
              again: { type: button, label: Go on, action: new_run }
              leave: { type: button, label: Main menu, action: main_menu }
          # As many buttons as in the row above, so that Right stays in its row.
          more:
            type: row
            widgets:
              share: { type: copy, label: Copy result, text: *share }
              hall: { type: button, label: Hall, action: open hall }

  victory:
    extends: game_over
    music: victory
    panels:
      ending:
        widgets:
          emblem: { sprite: scene_dawn }
          title: { text: The world is saved!, tone: accent }
          story: { text: "The eye below has closed. After {turn} turns, {hero.name} climbs back to a dawn that nearly did not come." }
          question: { text: Something legendary waits in the Guild Chest. }
          buttons:
            widgets:
              again: { label: New run }
              leave: { label: Menu }
              credits: { type: button, label: Credits, action: open credits }
          more:
            widgets:
              deeds: { type: button, label: Deeds, action: open deeds }
