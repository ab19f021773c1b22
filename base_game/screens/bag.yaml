screens:
  bag:
    extends: dialog
    name: Bag
    keys: { escape: close, i: close, x: drop, delete: drop }
    panels:
      bag:
        only: window
        at: [50, 6, 380, 258]
        frame: ornate
        widgets:
          title: &title { type: text, text: Bag, tone: accent, bold: true, align: center }
          above: { type: divider }
          body:
            type: row
            widgets:
              worn:
                type: column
                widgets:
                  gear_label: { type: text, text: Worn, tone: muted, align: center }
                  gear:
                    type: row
                    widgets:
                      weapon: { type: slot, slot: weapon, press: unequip }
                      armour: { type: slot, slot: armour, press: unequip }
                      amulet: { type: slot, slot: amulet, press: unequip }
                  gap: { type: space, height: 8 }
                  quick_label: { type: text, text: Quick slots, tone: muted, align: center }
                  quick:
                    type: row
                    widgets:
                      first: { type: slot, slot: quick_1, press: unequip }
                      second: { type: slot, slot: quick_2, press: unequip }
                      third: { type: slot, slot: quick_3, press: unequip }
                  above_bag: { type: space, height: 8 }
                  label: { type: text, text: Carried, tone: muted, align: center }
                  places: { type: bag, columns: 3 }
              details: { type: item_details }
          hint: &hint
            type: text
            text: Pick an item to equip or stow it. Each takes a turn.
            tone: muted
            align: center
          buttons: &buttons
            type: row
            widgets:
              drop: { type: button, label: Drop, action: drop }
              close: { type: button, label: Close, action: close }
      # Many items share a glyph, so in a terminal each has a line for its name.
      terminal_bag:
        only: terminal
        at: [0, 0, 480, 270]
        frame: ornate
        widgets:
          title: *title
          above: { type: divider }
          body:
            type: row
            widgets:
              worn:
                type: column
                widgets:
                  gear_label: { type: text, text: Worn, tone: muted, align: center }
                  weapon: { type: slot, slot: weapon, press: unequip }
                  armour: { type: slot, slot: armour, press: unequip }
                  amulet: { type: slot, slot: amulet, press: unequip }
                  quick_label: { type: text, text: Quick slots, tone: muted, align: center }
                  first: { type: slot, slot: quick_1, press: unequip }
                  second: { type: slot, slot: quick_2, press: unequip }
                  third: { type: slot, slot: quick_3, press: unequip }
                  label: { type: text, text: Carried, tone: muted, align: center }
                  places: { type: bag, columns: 1 }
              details: { type: item_details }
          hint: *hint
          buttons: *buttons
