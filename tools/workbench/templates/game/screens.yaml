# A panel's `at` is [x, y, width, height] on a canvas of 480 by 270. A terminal scales the same boxes to its cells.
screens:
  menu:
    panels:
      menu:
        at: [160, 20, 160, 230]
        frame: plain
        shrink: true
        widgets:
          title: { type: text, text: "{game.name}", tone: accent, bold: true, align: center }
          start: { type: button, label: New game, action: new_profile }
          saved: { type: profiles }
          quit: { type: button, label: Quit, action: quit }

  play:
    keys: { space: wait, escape: main_menu } # the arrows move on every screen
    panels:
      map:
        at: [0, 0, 340, 270]
        widgets:
          map: { type: map }
      side:
        at: [340, 0, 140, 270]
        frame: plain
        widgets:
          place: { type: text, text: "{level.name}", tone: accent, bold: true, align: center }
          life: { type: bar, pool: life }
          quests: { type: quests, brief: true }
          log: { type: log }
          menu: { type: button, label: Save and leave, action: main_menu }
