screens:
  mission_failed:
    extends: dialog
    music: debrief
    panels:
      report:
        at: [84, 0, 312, 270]
        frame: ornate
        shrink: true
        widgets:
          scene: { type: picture, sprite: scene_fallen, framed: true }
          title: { type: text, text: Mission failed, tone: bad, bold: true, align: center }
          story: { type: text, text: "{text.failure}", align: center }
          advice: { type: text, text: "{text.failure_advice}", tone: muted, align: center }
          above: { type: divider }
          statistics: { type: list, rule: failed_statistics }
          below: { type: divider }
          buttons: &onward
            type: row
            widgets:
              again: { type: button, label: Missions, action: new_run }
              leave: { type: button, label: Main menu, action: main_menu }

  ending_trial:
    extends: dialog
    backdrop: title_backdrop
    music: victory
    panels:
      story:
        at: [18, 11, 270, 248]
        frame: ornate
        widgets:
          scene: { type: picture, sprite: scene_victory, framed: true, scale: 2 }
          title: { type: text, text: The rivers run, tone: accent, bold: true, align: center }
          story:
            type: text
            text: >-
              Shrike wakes in the bottom of a boat, tied with a knot that he taught you. At the trial he talks for
              nineteen days, and the Concession does not outlive the tenth. In spring you go back to Orsa with Heron and
              Teixeira. People are planting there again.
          gap: { type: space }
          buttons: *onward
      record:
        at: [294, 11, 168, 248]
        frame: ornate
        widgets:
          name: { type: text, text: "Agent {hero.name}", tone: accent, bold: true, align: center }
          above: { type: divider }
          record: { type: list, rule: service_record }
          below: { type: divider }
          again: { type: text, text: "Every mission stays open. Can you make them all an S?", tone: muted }
          gap: { type: space }
          thanks: { type: text, text: Thank you for playing., tone: bright, align: center }

  ending_silence:
    extends: ending_trial
    panels:
      story:
        widgets:
          title: { text: Still water }
          story:
            text: >-
              Shrike stays at Cape Vardo, and what he knew stays with him. The dams hold. The Concession changes its
              name and its letterhead. Heron never asks how it happened, and you never say. In spring you go back to
              Orsa alone, and stand a while by the water.
