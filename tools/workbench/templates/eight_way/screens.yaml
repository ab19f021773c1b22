# A panel's `at` is [x, y, width, height], counted from its `anchor`, so these screens follow the `canvas`.
screens:
  menu:
    backdrop: title_scene
    panels:
      menu:
        at: [0, 0, 180, 230]
        anchor: center
        frame: plain
        shrink: true
        widgets:
          title: { type: text, text: "{game.name}", tone: accent, bold: true, align: center }
          start: { type: button, label: New game, action: new_profile }
          saved: { type: profiles }
          keys: { type: button, label: Keys, action: open keys }
          quit: { type: button, label: Quit, action: quit }

  keys:
    panels:
      keys:
        at: [0, 0, 380, 250]
        anchor: center
        frame: plain
        widgets:
          keys: { type: keys, columns: 2 }
          reset: { type: button, label: Reset keys, action: reset_keys }
          back: { type: button, label: Back, action: close }

  play:
    keys: # the arrows and the number pad move; these letters are for a keyboard without a pad
      q: move up_left
      e: move up_right
      z: move down_left
      c: move down_right
      w: move up
      a: move left
      x: move down
      d: move right
      s: wait
      space: wait
      f: invoke spark
      b: use berries
      tab: look
      escape: main_menu
    panels:
      map:
        at: [0, 0, 160, 0] # stretched, so the last two numbers are the gaps on the right and below
        stretch: both
        widgets:
          map: { type: map }
      side:
        at: [0, 0, 160, 0]
        anchor: right
        stretch: height
        frame: plain
        widgets:
          place: { type: text, text: "{level.name}", tone: accent, bold: true, align: center }
          life: { type: bar, pool: life }
          kit:
            type: row
            widgets:
              spark: { type: abilities, compact: true }
              berries: { type: item, item: berries, compact: true }
              shards: { type: item, item: moon_shard, compact: true }
          line: { type: divider }
          examine: { type: examine, height: 100 }
          log: { type: log }
          menu: { type: button, label: Save and leave, action: main_menu }
