# What the player can look up between battles.
screens:
  bag:
    extends: dialog
    name: Bag
    keys: { i: close }
    panels:
      bag:
        at: [60, 11, 360, 248]
        frame: ornate
        widgets:
          title: { type: text, text: Bag, tone: accent, bold: true, align: center }
          above: { type: divider }
          body:
            type: row
            widgets:
              carried:
                type: column
                widgets:
                  places: { type: bag, columns: 4 }
                  details: { type: item_details }
              gap: { type: space, width: 6 }
              hero:
                type: column
                widgets:
                  name: { type: value, label: "{hero.name}", value: "Lv {stat.level}", tone: accent }
                  health:
                    type: gauge
                    rule: hero_health
                    icon: icon_heart
                    label: Health
                    colors: ["#e04848", "#e88830", "#d8c038", "#48b058"]
                  experience:
                    { type: gauge, rule: experience_bar, icon: icon_experience, label: Exp., colors: ["#8868d8"] }
                  charge: { type: gauge, rule: charge_bar, icon: icon_charge, label: Charge, colors: ["#3888c8"] }
                  stars:
                    { type: value, icon: icon_star, label: Stars, value: "{pool.stars}/{stat.stars}", tone: bright }
                  lens:
                    { type: value, icon: icon_lens, label: Lens uses, value: "{pool.lens}/{stat.lens}", tone: bright }
                  atk: { type: value, icon: icon_atk, label: Attack, value: "{stat.atk}", tone: bright }
                  def: { type: value, icon: icon_def, label: Defence, value: "{stat.def}", tone: bright }
                  luck: { type: value, icon: icon_luck, label: Luck, value: "{stat.luck}", tone: bright }
                  gap: { type: space, height: 6 }
                  heading: { type: text, text: Powers, tone: accent }
                  powers: { type: list, rule: powers }
          close: { type: button, label: Close, action: close }

  quest_log:
    extends: dialog
    name: Quests
    keys: { q: close }
    panels:
      quests:
        at: [0, 0, 288, 270]
        frame: ornate
        widgets:
          title: { type: text, text: Quests, tone: accent, bold: true, align: center }
          above: { type: divider }
          quests: { type: quests }
          gap: { type: space }
          buttons:
            type: row
            widgets:
              close: { type: button, label: Close, action: close }
              history: { type: button, label: Messages, action: open history }
      presents:
        at: [288, 0, 192, 270]
        frame: ornate
        widgets:
          title: { type: text, text: Pim's list, tone: accent, bold: true, align: center }
          above: { type: divider }
          about: { type: text, text: One present fell in each place., tone: muted }
          gap: { type: space, height: 4 }
          places: { type: list, rule: presents_list }
          below: { type: divider }
          returned:
            { type: value, icon: icon_present, label: Returned, value: "{rule.presents_returned}/12", tone: accent }

  level_map:
    extends: dialog
    name: Map
    keys: { m: close }
    panels:
      map:
        at: [0, 0, 480, 270]
        frame: ornate
        widgets:
          title: { type: text, text: "{level.name}", tone: accent, bold: true, align: center }
          map: { type: level_map }
          footer:
            type: row
            widgets:
              advice: { type: text, text: Click a place to walk there., tone: muted, align: center }
              close: { type: button, label: Close, action: close }

  history:
    extends: dialog
    name: Messages
    keys: { h: close, page_up: scroll up, page_down: scroll down }
    panels:
      history:
        at: [72, 0, 336, 270]
        frame: ornate
        widgets:
          title: { type: text, text: Messages, tone: accent, bold: true, align: center }
          above: { type: divider }
          lines: { type: history }
          buttons:
            type: row
            widgets:
              older: { type: button, label: Older, action: scroll up }
              newer: { type: button, label: Newer, action: scroll down }
              close: { type: button, label: Close, action: close }
