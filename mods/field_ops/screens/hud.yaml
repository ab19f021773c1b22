screens:
  hud:
    keys:
      w: move up
      a: move left
      s: move down
      d: move right
      space: wait
      g: walk_to
      c: signal combat
      1: use_slot first
      2: use_slot second
      3: use_slot sidearm
      4: use_slot arm
      tab: look
      i: open kit
      m: open site_map
      l: open history
      h: open help
      k: open keys
      escape: open pause
    panels:
      map:
        at: [126, 0, 216, 222]
        widgets:
          map: { type: map }

      agent:
        at: [0, 0, 126, 270]
        frame: plain
        widgets:
          name: { type: text, text: "{hero.name}", tone: accent, bold: true, one_line: true }
          health: { type: bar, pool: hp }
          field:
            type: when
            rule: in_field
            widgets:
              condition: { type: list, rule: condition }
              first: { type: button, label: "{text.first_slot}", action: use_slot first }
              second: { type: button, label: "{text.second_slot}", action: use_slot second }
              sidearm: { type: button, label: "{text.sidearm_slot}", action: use_slot sidearm }
              arm: { type: button, label: "{text.arm_slot}", action: use_slot arm }
              tools:
                type: row
                widgets:
                  kit: { type: button, label: Kit, action: open kit }
                  map: { type: button, label: Map, action: open site_map }
          base:
            type: when
            rule: at_base
            widgets:
              level: { type: value, icon: icon_level, label: Level, value: "{rule.agent_level}", tone: bright }
              missions: { type: button, label: Missions, action: signal missions }
          examine: { type: examine, height: 68 }
          gap: { type: space }
          menu: { type: button, label: Menu, action: open pause }

      site:
        at: [342, 0, 138, 222]
        frame: plain
        widgets:
          field:
            type: when
            rule: in_field
            widgets:
              objectives: { type: quests, brief: true }
              above: { type: divider }
              area: { type: text, text: "{text.area_name}", tone: accent, bold: true, one_line: true }
              where: { type: value, label: "Turn {rule.mission_turns}", value: "@ {text.position}", tone: muted }
              vegetation: { type: text, text: "{text.vegetation}" }
              resources: { type: text, text: "{text.resources}" }
              enemy: { type: text, text: "{text.enemies_here}" }
              awareness: { type: list, rule: awareness }
          base:
            type: when
            rule: at_base
            widgets:
              name: { type: text, text: "{level.name}", tone: accent, bold: true }
              advice: { type: text, text: "Your orders are on the map table." }
              above: { type: divider }
              record: { type: list, rule: service_record }
          gap: { type: space }
          fight:
            type: when
            rule: combat_offered
            widgets:
              combat: { type: button, label: Combat, icon: icon_aim, action: signal combat }

      radio:
        at: [126, 222, 354, 48]
        frame: thin
        widgets:
          log: { type: log }
