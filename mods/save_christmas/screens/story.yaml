screens:
  dialogue:
    extends: dialog
    panels:
      speech:
        at: [60, 112, 360, 158]
        frame: ornate
        shrink: true
        widgets:
          body:
            type: row
            widgets:
              portrait: { type: portrait, scale: 3 }
              said:
                type: column
                widgets:
                  title: { type: text, text: "{prompt.title}", tone: accent, bold: true }
                  text: { type: text, text: "{prompt.text}", tone: bright }
          above: { type: divider }
          options: { type: options }

  intro:
    extends: dialog
    panels:
      page:
        at: [96, 0, 288, 270]
        frame: ornate
        shrink: true
        widgets:
          scene: { type: picture, sprite: scene_shard, scale: 2, framed: true, text: ".  *  .  ' .  *  ." }
          title: { type: text, text: "{prompt.title}", tone: accent, bold: true, align: center }
          text: { type: text, text: "{prompt.text}", tone: bright, align: center }
          above: { type: divider }
          options: { type: options }

  fainted:
    extends: intro
    panels:
      page:
        widgets:
          scene: { sprite: scene_fallen, text: "z  z  Z" }

  christmas_saved:
    extends: dialog
    music: saved
    panels:
      story:
        at: [0, 0, 288, 270]
        frame: ornate
        widgets:
          scene: { type: picture, sprite: scene_saved, scale: 2, framed: true, text: "*  .  *  .  *" }
          title: { type: text, text: Christmas is saved!, tone: good, bold: true, align: center }
          story:
            type: text
            tone: bright
            align: center
            text: >-
              The sleigh goes up with every present aboard, and for once its first stop is the summit. Victor comes to
              dinner, and complains about the sprouts until two in the morning. {hero.name} sleeps through all of it.
          gap: { type: space }
          presents:
            type: value
            icon: icon_present
            label: Presents returned
            value: "{rule.presents_returned}/12"
            tone: accent
          battles: { type: value, icon: icon_atk, label: Battles won, value: "{rule.battles_won}", tone: accent }
          level: { type: value, icon: icon_experience, label: Level, value: "{stat.level}", tone: accent }
      credits:
        at: [288, 0, 192, 270]
        frame: ornate
        widgets:
          credits: &credits
            type: crawl
            height: 190
            text: |
              SAVE CHRISTMAS

              With
              Pim, who counted
              Tilda, who shouted
              Osk, who knocked
              Nell, who only shook it
              Old Barnaby, who lent
              Mum and Dad, who catered

              And
              Elf.Victor
              as himself

              Story, pictures and music
              The Dungeon Delvers team

              No snowling was harmed.
              Several were rebuilt.

              Thank you for playing!
          gap: { type: space }
          leave: { type: button, label: Main menu, action: main_menu }
          again: { type: button, label: Play again, action: new_run }

  christmas_unsaved:
    extends: christmas_saved
    music: unsaved
    panels:
      story:
        widgets:
          scene: { sprite: scene_unsaved, text: ".     .     ." }
          title: { text: Christmas is not saved, tone: bad }
          story:
            text: >-
              The star shines and the sleigh goes up, a little too lightly. In the morning somebody feels all the way
              to the toe of a stocking, twice. Out under the snow, a ribbon waits for the spring.

  given_up:
    extends: christmas_unsaved
    panels:
      story:
        widgets:
          scene: { sprite: scene_fallen }
          title: { text: An early night }
          story: { text: "{hero.name} goes home to bed. Perhaps somebody else will see to Christmas." }

  credits:
    extends: dialog
    backdrop: title_backdrop
    panels:
      credits:
        at: [138, 11, 204, 248]
        frame: ornate
        shrink: true
        widgets:
          credits: *credits
          close: { type: button, label: Close, action: close }
