# The hero must eat. Monster meat does as well as bread, but it is counted, and decides the ending.
systems:
  food:
    script: food/food.rhai
    params:
      rounds: 700 # on a full stomach
      hungry_percent: 20
      starving_hurts_every: 20 # rounds, for 1 damage
    meters:
      food: { rounds: rounds, paused_by: in_haven, raises: food_drained, remembered_as: hunger }
    traits:
      forage: { finds: { base:ration: 3, base:monster_meat: 5, base:firewood: 7 } }
      stocks: { wares: { base:ration: { price: 8, stock: 2 } } }
      taint: { marked_at: 3, devourer_at: 10 }
      camps: {}

traits:
  feeds:
    description: Fills {percent}% of your stomach, and heals {health}.
    script: food/feeds.rhai
    params: { percent: 40, health: 2, monstrous: false }
    hints: { food: percent, heal: health }

  # For the system: counts monstrous meals, and picks the ending.
  taint:
    script: food/taint.rhai
    params: { marked_at: 3, devourer_at: 10 }

items:
  ration:
    name: Ration
    description: Hard bread, harder cheese.
    sprite: ration
    glyph: "%"
    sound: eat
    pocket: true
    stack: 5
    consumed: true
    hints: { heal: 0 } # a bot keeps it for hunger
    traits: { feeds: {} }

  monster_meat:
    name: Monster Meat
    description: As good as bread. You are what you eat.
    sprite: monster_meat
    glyph: "%"
    sound: eat
    pocket: true
    stack: 3
    consumed: true
    hints: { last_resort: 1 }
    traits: { feeds: { monstrous: true } }

effects:
  starving:
    name: Starving
    description: Weaker, and slowly losing health.
    sprite: icon_starving
    rounds: 2
    sustained: true
    stats: { atk: -1, mag: -1 }

prompts:
  guide_food:
    extends: guide_quest
    text: >-
      Eat before you starve, or your arm weakens and your health goes after it. Save firewood, and you can make camp between
      labyrinths. And yes, the monsters are edible. They fill you as well as bread does. I knew a delver who lived on them.
      Something came back up, wearing her cloak.

patch:
  prompts:
    guide_survival:
      options:
        food: { label: What is there to eat?, when: { rule: must_eat }, then: guide_food }
  screens:
    hud:
      keys: { r: use ration, m: use monster_meat }
      panels:
        food:
          only: window
          at: [112, 239, 101, 24]
          frame: thin
          widgets:
            shown: &food
              type: when
              rule: must_eat
              widgets:
                line:
                  type: row
                  widgets:
                    meter: { type: meter, rule: food, label: "{text.food_label}", icon: icon_food, color: "#6fbd43" }
                    ration: { type: item, item: ration, compact: true }
                    meat: { type: item, item: monster_meat, compact: true }
        terminal_map: { widgets: { meters: { widgets: { food: *food } } } }
