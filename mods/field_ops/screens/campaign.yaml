# From the mission list to the debrief.
screens:
  desk:
    extends: dialog
    backdrop: briefing_backdrop
    music: briefing

  registered:
    extends: desk
    panels:
      file:
        at: [90, 11, 300, 248]
        frame: ornate
        shrink: true
        widgets:
          portrait: { type: picture, sprite: portrait_agent, framed: true }
          name: { type: text, text: "Agent {hero.name}", tone: accent, bold: true, align: center }
          title: { type: text, text: "{prompt.title}", tone: muted, align: center }
          above: { type: divider }
          story: { type: text, text: "{prompt.text}" }
          handler: { type: text, text: "Your handler, Heron, has a boathouse, a radio and you.", tone: bright }
          below: { type: divider }
          options: { type: options }
          leave: { type: button, label: Back to the main menu, action: main_menu }

  missions:
    extends: desk
    panels:
      list:
        at: [42, 23, 234, 225]
        frame: ornate
        widgets:
          title: { type: text, text: "{prompt.title}", tone: accent, bold: true, align: center }
          above: { type: divider }
          options: { type: options }
      agent:
        at: [282, 23, 156, 225]
        frame: ornate
        widgets:
          portrait: { type: picture, sprite: portrait_agent, framed: true }
          name: { type: text, text: "Agent {hero.name}", tone: accent, bold: true, align: center }
          above: { type: divider }
          level: { type: value, icon: icon_level, label: Level, value: "{rule.agent_level}", tone: bright }
          experience: { type: gauge, rule: experience, label: XP, colors: ["#c8963c"] }
          next: { type: text, text: "{text.next_orders}", tone: muted }
          commended: { type: deeds, brief: true }
          gap: { type: space }
          commendations: { type: button, label: Commendations, action: open commendations }
          help: { type: button, label: How to play, action: open help }
          leave: { type: button, label: Main menu, action: main_menu }

  commendations:
    extends: desk
    panels:
      file:
        at: [72, 11, 336, 248]
        terminal_at: [42, 0, 396, 270]
        frame: ornate
        shrink: true
        widgets:
          title: { type: text, text: Commendations, tone: accent, bold: true, align: center }
          list: { type: deeds }
          back: { type: button, label: Back, action: close }

  details:
    extends: desk
    panels:
      briefing:
        at: [6, 0, 228, 270]
        frame: ornate
        widgets:
          title: { type: text, text: "{prompt.title}", tone: accent, bold: true, align: center }
          scene: { type: figure, rule: terrain_scene, height: 60 }
          terrain: { type: text, text: "{text.terrain}", tone: muted, align: center }
          text: { type: text, text: "{prompt.text}" }
          gap: { type: space }
          options: { type: options }
      orders:
        at: [234, 0, 240, 270]
        frame: ornate
        widgets:
          primary_title: { type: text, text: Primary objectives, tone: accent, bold: true }
          primary: { type: list, rule: primary_objectives }
          secondary_title: { type: text, text: Secondary objectives, tone: accent }
          secondary: { type: list, rule: secondary_objectives }
          par: { type: text, text: "Par: {rule.par} turns", tone: muted }
          above: { type: divider }
          history_title: { type: text, text: Earlier completions, tone: accent }
          history: { type: list, rule: completions, paged: true }

  preparation:
    extends: desk
    panels:
      loadout:
        at: [42, 11, 222, 248]
        frame: ornate
        widgets:
          title: { type: text, text: "{prompt.title}", tone: accent, bold: true, align: center }
          above: { type: divider }
          options: { type: options }
      terrain:
        at: [270, 11, 168, 248]
        frame: ornate
        widgets:
          terrain: { type: text, text: "{text.terrain}", tone: accent, bold: true, align: center }
          scene: { type: figure, rule: terrain_scene, height: 60 }
          suits:
            type: when
            rule: uniform_suits
            widgets:
              verdict: { type: text, text: Your uniform blends in here., tone: good, align: center }
          clashes:
            type: when
            rule: uniform_clashes
            widgets:
              verdict: { type: text, text: Your uniform stands out here!, tone: bad, align: center }
          above: { type: divider }
          items: { type: list, rule: packed_items }

  stores:
    extends: desk
    panels:
      shelf:
        at: [42, 11, 396, 248]
        frame: ornate
        widgets:
          title: { type: text, text: "{prompt.title}", tone: accent, bold: true, align: center }
          terrain: { type: text, text: "{text.terrain}", tone: muted, align: center }
          above: { type: divider }
          body:
            type: row
            widgets:
              options: { type: options }
              details: { type: item_details }

  debrief:
    extends: desk
    music: debrief
    panels:
      report:
        at: [72, 0, 336, 270]
        frame: ornate
        shrink: true
        widgets:
          title: { type: text, text: "{prompt.title}", tone: accent, bold: true, align: center }
          above: { type: divider }
          body:
            type: row
            widgets:
              statistics: { type: list, rule: statistics }
              verdict:
                type: column
                widgets:
                  badge: { type: figure, rule: rank_badge, height: 32, scale: 2 }
                  rank: { type: text, text: "Rank {text.rank}", tone: accent, bold: true, align: center }
                  promotion:
                    type: when
                    rule: is_promoted
                    widgets:
                      level: { type: text, text: "Now level {rule.agent_level}", tone: good, align: center }
          between: { type: divider }
          story: { type: text, text: "{prompt.text}" }
          below: { type: divider }
          options: { type: options }
