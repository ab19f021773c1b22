# The canvas is 480 by 270, and a terminal's cell about 6 by 11 of it. Edges are kept on both grids where they can be.
screens:
  hud:
    keys:
      w: move up
      a: move left
      s: move down
      d: move right
      space: wait
      tab: look
      g: walk_to
      i: open bag
      q: open quest_log
      m: open level_map
      h: open history
      escape: open pause
    panels:
      map:
        at: [0, 0, 348, 214]
        widgets:
          map: { type: map }
      hint:
        at: [54, 6, 240, 60]
        frame: plain
        shrink: true
        top: true
        widgets:
          hint: { type: hint }
      log:
        at: [0, 214, 216, 56]
        frame: plain
        widgets:
          log: { type: log }
      examine:
        at: [216, 214, 132, 56]
        widgets:
          examine: { type: examine, height: 56 }
      side:
        at: [348, 0, 132, 270]
        frame: ornate
        widgets:
          place: { type: text, text: "{level.name}", tone: accent, bold: true, align: center, one_line: true }
          danger: { type: text, text: "{text.danger}", tone: warning, align: center, one_line: true }
          hero: { type: value, label: "{hero.name}", value: "Lv {stat.level}", tone: bright }
          health:
            type: gauge
            rule: hero_health
            icon: icon_heart
            label: Health
            colors: ["#e04848", "#e88830", "#d8c038", "#48b058"]
          experience:
            { type: gauge, rule: experience_bar, icon: icon_experience, label: Exp., colors: ["#8868d8"] }
          stars: { type: value, icon: icon_star, label: Stars, value: "{pool.stars}/{stat.stars}", tone: bright }
          glass: { type: value, icon: icon_glass, label: Glass, value: "{rule.glass}", tone: bright }
          presents:
            { type: value, icon: icon_present, label: Presents, value: "{rule.presents_found}/12", tone: bright }
          above: { type: divider }
          quests: { type: quests, brief: true }
          gap: { type: space }
          first:
            type: row
            widgets:
              bag: { type: button, label: Bag, action: open bag }
              map: { type: button, label: Map, action: open level_map }
          quest_log: { type: button, label: Quests, action: open quest_log }
          menu: { type: button, label: Menu, action: open pause }
