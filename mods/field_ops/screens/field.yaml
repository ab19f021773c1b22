# What opens over a mission.
screens:
  # It has a map of its own, since the one beneath is dimmed and partly covered.
  combat:
    extends: dialog
    keys: { c: close }
    panels:
      map:
        at: [0, 0, 300, 222]
        widgets:
          map: { type: map }
      radio:
        at: [0, 222, 300, 48]
        frame: thin
        widgets:
          log: { type: log }
      menu:
        at: [300, 0, 180, 270]
        frame: plain
        widgets:
          title: { type: text, text: "{prompt.title}", tone: accent, bold: true }
          enemy: { type: text, text: "{text.enemies_here}" }
          awareness: { type: list, rule: awareness }
          above: { type: divider }
          options: { type: options }
          gap: { type: space }
          name: { type: text, text: "{hero.name}", tone: accent, bold: true, one_line: true }
          health: { type: bar, pool: hp }

  kit:
    extends: dialog
    name: Kit
    keys: { i: close }
    panels:
      kit:
        at: [78, 23, 324, 225]
        frame: ornate
        widgets:
          title: { type: text, text: Kit, tone: accent, bold: true, align: center }
          body:
            type: row
            widgets:
              supplies:
                type: column
                widgets:
                  ration: { type: item, item: ration }
                  medkit: { type: item, item: medkit }
                  herb: { type: item, item: herb }
                  ammo: { type: item, item: ammo }
                  smoke_grenade: { type: item, item: smoke_grenade }
                  noise_maker: { type: item, item: noise_maker }
                  charge: { type: item, item: charge }
              details: { type: item_details }
          close: { type: button, label: Back, action: close }

  site_map:
    extends: dialog
    name: Map
    keys: { m: close }
    panels:
      map:
        at: [0, 0, 480, 270]
        frame: plain
        widgets:
          map: { type: level_map }
          footer:
            type: row
            widgets:
              name: { type: text, text: "{level.name}", tone: accent, bold: true, align: center }
              advice: { type: text, text: Click to walk there., tone: muted, align: center }
              close: { type: button, label: Back, action: close }

  history:
    extends: dialog
    name: Radio log
    keys: { l: close }
    panels:
      history:
        at: [60, 0, 360, 270]
        frame: ornate
        widgets:
          title: { type: text, text: Radio log, tone: accent, bold: true, align: center }
          above: { type: divider }
          lines: { type: history }
          buttons:
            type: row
            widgets:
              older: { type: button, label: Older, action: scroll up }
              newer: { type: button, label: Newer, action: scroll down }
              close: { type: button, label: Back, action: close }

  conversation:
    extends: dialog
    panels:
      talk:
        at: [108, 11, 264, 248]
        frame: ornate
        shrink: true
        widgets:
          portrait: { type: portrait }
          title: { type: text, text: "{prompt.title}", tone: accent, bold: true, align: center }
          text: { type: text, text: "{prompt.text}" }
          above: { type: divider }
          options: { type: options }
