# The lantern burns oil. As it runs low the light shrinks, and in the dark enemies strike harder.
systems:
  lantern:
    script: lantern/lantern.rhai
    params:
      rounds: 500 # on a full lantern
      low: { percent: 20, sight: 18 } # sight is dx² + dy²
      guttering: { percent: 10, sight: 10 }
      unlit_sight: 4
      fury_percent: 25 # more damage from enemies in the dark, and at least 1 more
    types: { low: &stage { percent: int, sight: int }, guttering: *stage }
    meters:
      oil: { rounds: rounds, paused_by: oil_is_saved, raises: oil_drained, remembered_as: oil_burnt }
    traits:
      shutter: {}
      forage: { finds: { base:lamp_oil: 6 } }
      stocks: { wares: { base:lamp_oil: { price: 6, stock: 2 } } }

traits:
  shutter:
    script: lantern/shutter.rhai

  refuels:
    description: Fills {percent}% of the lantern.
    script: lantern/refuels.rhai
    params: { percent: 40 }
    hints: { oil: percent }

items:
  lamp_oil:
    name: Lamp Oil
    description: Smells of fish. Burns like hope.
    sprite: lamp_oil
    glyph: "!"
    color: "#ff9a3d"
    sound: oil
    pocket: true
    stack: 5
    consumed: true
    traits: { refuels: { percent: 40 } }

effects:
  unlit:
    name: In the dark
    description: Enemies strike harder.
    sprite: icon_unlit
    rounds: 2
    sustained: true

  shuttered:
    name: Shuttered
    description: Burns no oil, and takes enemies unawares. Dread rises.
    sprite: icon_shuttered
    rounds: 1000000
    sustained: true
    traits: { narrows_sight: { reach: 10 } }

  unawares:
    name: Unawares
    description: Does nothing until it is hurt, or the lantern opens.
    sprite: icon_unawares
    rounds: 5
    script: lantern/unawares.rhai

prompts:
  guide_lantern:
    extends: guide_quest
    text: >-
      It burns oil with every turn you take, and its ring of light shrinks as it runs low. When it goes out you see two
      paces, and everything down there strikes harder. The creatures carry flasks. Keep moving and you will find enough.
      Shutter it to save oil and take them unawares, if you can bear the dread.

patch:
  prompts:
    guide_survival:
      options:
        lantern: { label: My lantern?, when: { rule: lantern_burns_oil }, then: guide_lantern }
  screens:
    hud:
      keys: { l: use lamp_oil, o: signal shutter }
      panels:
        shutter:
          only: window
          at: [347, 217, 20, 20]
          widgets:
            shutter:
              type: when
              rule: lantern_burns_oil
              widgets:
                button: { type: button, compact: true, label: Shutter, icon: icon_shutter, action: signal shutter }
        lantern:
          only: window
          at: [212, 239, 78, 24]
          frame: thin
          widgets:
            shown: &lantern
              type: when
              rule: lantern_burns_oil
              widgets:
                line:
                  type: row
                  widgets:
                    meter: { type: meter, rule: oil, label: "{text.oil_label}", icon: icon_lantern, color: "#ffc83d" }
                    oil: { type: item, item: lamp_oil, compact: true }
        terminal_map: { widgets: { meters: { widgets: { lantern: *lantern } } } }
