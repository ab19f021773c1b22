# Between two labyrinths, a hero with firewood can make camp.
traits:
  # For the system `food`: opens the prompt `make_camp` between levels.
  camps:
    script: food/camps.rhai

items:
  firewood:
    name: Firewood
    description: For making camp between labyrinths.
    sprite: firewood
    glyph: "-"
    pocket: true
    stack: 9

prompts:
  make_camp:
    title: A fire between the labyrinths
    screen: campfire
    script: food/campfire.rhai
    types: { wood: int, burns: item id, gives: item id, health_percent: int, mana_percent: int, food_percent: int }
    cancel: press_on
    options:
      sleep:
        label: "Sleep: 2 firewood"
        text: Regain half your health and all your mana.
        icon: camp_sleep
        params: { wood: 2, burns: , gives: , health_percent: 50, mana_percent: 100, food_percent: 0 }
        hints: { heal: 5 }
      stew:
        label: "Cook a stew: 1 firewood, 1 ration"
        text: A full stomach, and a quarter of your health.
        icon: camp_stew
        params: { wood: 1, burns: ration, gives: , health_percent: 25, mana_percent: 0, food_percent: 100 }
        hints: { heal: 3 }
      render:
        label: "Render fat: 1 firewood, 1 monster meat"
        text: A flask of lamp oil, and nothing eaten.
        icon: lamp_oil
        params: { wood: 1, burns: monster_meat, gives: lamp_oil, health_percent: 0, mana_percent: 0, food_percent: 0 }
        hints: { last_resort: 1 }
      press_on: { label: Press on, text: "Firewood keeps. Sleep takes 2, cooking 1." }

screens:
  campfire:
    extends: dialog
    music: camp
    panels:
      camp:
        at: [110, 4, 260, 262]
        terminal_at: [66, 0, 348, 270]
        frame: ornate
        shrink: true
        widgets:
          title: { type: text, text: "{prompt.title}", tone: accent, bold: true, align: center }
          scene: { type: picture, sprite: camp_scene, framed: true }
          omen: { type: text, text: "{text.camp_omen}", align: center }
          stores: { type: text, text: "{text.camp_stores}", tone: bright, align: center }
          above: { type: divider }
          options: { type: options }
