# The canvas is 480 by 270. A panel's `at` is [x, y, width, height], and its widgets stack from the top.
screens:
  hud:
    keys:
      w: move up
      a: move left
      s: move down
      d: move right
      space: wait
      .: wait
      f: attack
      tab: look
      q: use poultice
      e: use ether
      1: use_slot quick_1
      2: use_slot quick_2
      3: use_slot quick_3
      4: use_ability 1
      5: use_ability 2
      6: use_ability 3
      7: use_ability 4
      8: use_ability 5
      9: use_ability 6
      i: open bag
      z: explore
      v: open level_map
      h: open history
      b: open bestiary
      j: open deeds
      k: open keys
      escape: open pause
      c: signal shut
    panels:
      border: { only: window, at: [0, 0, 480, 270], frame: ornate }
      map:
        only: window
        at: [112, 7, 256, 256]
        widgets:
          map: { type: map, alarm: is_near_death }
      hint:
        only: window
        at: [136, 8, 208, 130]
        frame: plain
        shrink: true
        top: true
        widgets:
          boss: { type: boss_bar, with: boss }
          hint: &above { type: when, rule: hint_goes_above, widgets: { words: { type: hint } } }
      notices:
        only: window
        at: [136, 132, 208, 106]
        frame: plain
        shrink: true
        bottom: true
        widgets:
          hint: &below { type: when, rule: hint_goes_below, widgets: { words: { type: hint } } }
          peril: &peril
            type: when
            rule: is_near_death
            widgets:
              words: { type: text, text: LOW HEALTH, tone: bad, bold: true, align: center }
      tools:
        only: window
        at: [347, 8, 20, 108]
        widgets:
          explore: { type: button, compact: true, label: Explore, icon: icon_explore, action: explore }
          map: { type: button, compact: true, label: Map, icon: icon_map, action: open level_map }
          log: { type: button, compact: true, label: Log, icon: icon_log, action: open history }
          bestiary: { type: button, compact: true, label: Bestiary, icon: icon_bestiary, action: open bestiary }
          keys: { type: button, compact: true, label: Keys, icon: icon_keys, action: open keys }
      deeds:
        only: window
        at: [347, 195, 20, 20]
        widgets:
          deeds: { type: button, compact: true, label: Deeds, icon: icon_deeds, action: open deeds }
      abilities:
        only: window
        at: [113, 8, 20, 228]
        widgets:
          abilities: { type: abilities, compact: true }
      hero:
        only: window
        at: [0, 0, 112, 270]
        frame: ornate
        widgets:
          identity:
            type: row
            widgets:
              portrait: { type: picture, sprite: portrait, framed: true }
              names:
                type: column
                widgets:
                  name: { type: text, text: "{hero.name}", tone: accent, bold: true, one_line: true }
                  turn: { type: text, text: "Turn {turn}", tone: muted, one_line: true }
          health: { type: bar, pool: hp }
          mana: { type: bar, pool: mana }
          body:
            type: row
            widgets:
              atk: { type: stat, stat: atk }
              def: { type: stat, stat: def }
          mind:
            type: row
            widgets:
              mag: { type: stat, stat: mag }
              res: { type: stat, stat: res }
          above_gear: { type: divider }
          gear:
            type: row
            widgets:
              weapon: { type: slot, slot: weapon }
              armour: { type: slot, slot: armour }
              amulet: { type: slot, slot: amulet }
          above_supplies: { type: divider }
          poultice: { type: item, item: poultice }
          ether: { type: item, item: ether }
          gold: { type: value, icon: icon_coin, label: Gold, value: "{rule.gold}", tone: accent }
          above_quick_slots: { type: divider }
          quick_slots:
            type: row
            widgets:
              first: { type: slot, slot: quick_1 }
              second: { type: slot, slot: quick_2 }
              third: { type: slot, slot: quick_3 }
          bag: { type: button, label: Bag, icon: icon_bag, action: open bag }
      level:
        only: window
        at: [368, 0, 112, 270]
        frame: ornate
        widgets:
          name: { type: text, text: "{level.name}", tone: accent, bold: true, align: center }
          omen: { type: text, text: "{variant.name}", tone: warning, align: center, one_line: true }
          enemies: { type: value, icon: icon_skull, label: Enemies left, value: "{rule.enemies_left}", tone: bad }
          minimap: { type: minimap, height: 52 }
          examine: { type: examine, height: 68 }
          shut: &shut
            type: when
            rule: can_shut
            widgets:
              button: { type: button, label: Shut door, action: signal shut }
          effects: { type: effects }
          log: { type: log }
          menu: { type: button, label: Menu, action: open pause }

      # A terminal has no pictures, so these panels show names. At 80 by 24, a cell is 6 by 11.25 canvas units.
      terminal_hero:
        only: terminal
        at: [0, 0, 138, 263]
        frame: ornate
        widgets:
          name: { type: text, text: "{hero.name}", tone: accent, bold: true, one_line: true }
          turn: { type: text, text: "Turn {turn}", tone: muted, one_line: true }
          health: { type: bar, pool: hp }
          mana: { type: bar, pool: mana }
          body:
            type: row
            widgets:
              atk: { type: stat, stat: atk }
              gap: { type: space, width: 6 }
              def: { type: stat, stat: def }
          mind:
            type: row
            widgets:
              mag: { type: stat, stat: mag }
              gap: { type: space, width: 6 }
              res: { type: stat, stat: res }
          above_gear: { type: divider }
          weapon: { type: slot, slot: weapon }
          armour: { type: slot, slot: armour }
          amulet: { type: slot, slot: amulet }
          above_supplies: { type: divider }
          poultice: { type: item, item: poultice }
          ether: { type: item, item: ether }
          gold: { type: value, label: Gold, value: "{rule.gold}", tone: accent }
          above_quick_slots: { type: divider }
          first: { type: slot, slot: quick_1 }
          second: { type: slot, slot: quick_2 }
          third: { type: slot, slot: quick_3 }
          rest: { type: space }
          bag: { type: button, label: Bag, action: open bag }
          menu: { type: button, label: Menu, action: open pause }
      # The survival systems patch their lines into `notes` and `meters`, and the map takes the rows that are left.
      terminal_map:
        only: terminal
        at: [138, 0, 192, 263]
        frame: thin
        widgets:
          map: { type: map, alarm: is_near_death }
          hint: *below
          peril: *peril
          abilities: { type: abilities }
          notes: { type: column, widgets: {} }
          meters: { type: column, widgets: {} }
      terminal_hint:
        only: terminal
        at: [138, 0, 192, 130]
        frame: thin
        shrink: true
        top: true
        widgets:
          boss: { type: boss_bar, with: boss }
          hint: *above
      terminal_level:
        only: terminal
        at: [330, 0, 150, 263]
        frame: ornate
        widgets:
          name: { type: text, text: "{level.name}", tone: accent, bold: true, align: center }
          omen: { type: text, text: "{variant.name}", tone: warning, align: center, one_line: true }
          enemies: { type: value, label: Enemies left, value: "{rule.enemies_left}", tone: bad }
          minimap: { type: minimap, height: 52 }
          examine: { type: examine, height: 68 }
          shut: *shut
          effects: { type: effects }
          log: { type: log }
      terminal_tools:
        only: terminal
        at: [0, 263, 480, 7]
        widgets:
          tools:
            type: row
            widgets:
              explore: { type: button, label: Explore, action: explore }
              map: { type: button, label: Map, action: open level_map }
              log: { type: button, label: Log, action: open history }
              bestiary: { type: button, label: Bestiary, action: open bestiary }
              keys: { type: button, label: Keys, action: open keys }
