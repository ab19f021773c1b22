# No key here opens the bag. There are no buttons, since a step too many would move the focus onto them.
screens:
  battle_snow:
    extends: dialog
    backdrop: battle_snow
    music: battle
    keys: { escape: open pause }
    panels:
      # Larger than the figures, to leave room for the Mutant Box. A terminal floats damage at the top of a figure's
      # box, so there the box is cut down to keep clear of the bars.
      hero_figure:
        at: [108, 0, 144, 136]
        terminal_at: [132, 56, 96, 80]
        widgets:
          gap: { type: space }
          figure: { type: figure, rule: hero_figure, height: 80, scale: 4 }
      foe_figure:
        at: [204, 0, 192, 136]
        terminal_at: [240, 56, 120, 80]
        widgets:
          gap: { type: space }
          figure: { type: figure, rule: foe_figure, height: 80, scale: 4, mirror: true }
      hero:
        at: [0, 0, 132, 135]
        frame: plain
        shrink: true
        top: true
        widgets:
          name: { type: value, label: "{hero.name}", value: "Lv {stat.level}", tone: accent }
          health:
            type: gauge
            rule: hero_health
            icon: icon_heart
            label: Health
            colors: &quarters ["#e04848", "#e88830", "#d8c038", "#48b058"]
          experience:
            { type: gauge, rule: experience_bar, icon: icon_experience, label: Exp., colors: ["#8868d8"] }
          box:
            type: when
            rule: knows_box
            widgets:
              charge: { type: gauge, rule: charge_bar, icon: icon_charge, label: Charge, colors: ["#3888c8"] }
          heal:
            type: when
            rule: knows_heal
            widgets:
              stars: { type: value, icon: icon_star, label: Stars, value: "{pool.stars}/{stat.stars}", tone: bright }
          lens:
            type: when
            rule: knows_lens
            widgets:
              glass: { type: value, icon: icon_glass, label: Glass, value: "{rule.glass}", tone: bright }
              uses: { type: value, icon: icon_lens, label: Lens uses, value: "{pool.lens}/{stat.lens}", tone: bright }
      foe:
        at: [312, 0, 168, 56]
        terminal_at: [276, 0, 204, 56] # room for the longest name
        frame: plain
        shrink: true
        top: true
        widgets:
          name: { type: value, label: "{text.foe_name}", value: "Lv {rule.foe_level}", tone: accent }
          health: { type: gauge, rule: foe_health, icon: icon_heart, label: Health, colors: *quarters }
      state:
        at: [150, 0, 144, 56]
        terminal_at: [132, 0, 144, 56]
        frame: plain
        shrink: true
        top: true
        widgets:
          lens:
            type: when
            rule: lens_is_raised
            widgets:
              turns: { type: value, icon: icon_lens, label: Lens turns left, value: "{rule.lens_turns}", tone: good }
          flight:
            type: when
            rule: is_fleeing
            widgets:
              label: { type: text, text: Running away!, tone: warning, align: center }
              presses: { type: gauge, rule: flee_progress, colors: ["#e88830"] }
      actions:
        at: [0, 140, 192, 130]
        frame: plain
        widgets:
          options: { type: options }
      log:
        at: [192, 140, 288, 130]
        frame: plain
        widgets:
          log: { type: log }
  battle_cave: { extends: battle_snow, backdrop: battle_cave }
  battle_ruin: { extends: battle_snow, backdrop: battle_ruin }
  battle_boss: { extends: battle_snow, backdrop: battle_hut, music: boss }

  box_snow: { extends: battle_snow, keys: { escape: close } }
  box_cave: { extends: battle_cave, keys: { escape: close } }
  box_ruin: { extends: battle_ruin, keys: { escape: close } }
  box_boss: { extends: battle_boss, keys: { escape: close } }

  level_up:
    extends: dialog
    panels:
      page:
        at: [132, 0, 216, 270]
        frame: ornate
        shrink: true
        widgets:
          bell: { type: figure, rule: bell, height: 48, scale: 3 }
          title: { type: text, text: "{prompt.title}", tone: accent, bold: true, align: center }
          gains: { type: list, rule: level_gains }
          powers: { type: list, rule: new_powers }
          above: { type: divider }
          options: { type: options }
