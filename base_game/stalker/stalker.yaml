# Dread rises while the hero lingers or stands in the dark. When it is full, the Stalker comes.
systems:
  stalker:
    script: stalker/dread.rhai
    params:
      patience: 120 # rounds without a new room, a blow or gold, before lingering counts
      lingering: 1 # dread a round, of 100
      darkness: 2
      relief: 10 # taken off by a new room or a kill
      notice: 3 # rounds between the mark on the floor and its coming
    timers:
      patience: { rounds: patience, remembered_as: last_headway }
    traits:
      forage: { finds: { base:warding_salt: 4 } }
      stocks: { wares: { base:warding_salt: { price: 8, stock: 1 } } }

actors:
  # Not `hostile`: it cannot be fought, so it is not among the enemies that keep a portal shut.
  stalker:
    name: The Stalker
    description: Nothing can harm it, but it is slow. Run, or use salt, smoke, a snare or fresh oil.
    sprite: stalker
    glyph: X
    hostile: false
    stats: { hp: 1 }
    behaviour: stalker/hunt.rhai
    params:
      hunts_for: 40 # rounds
      rests_every: 3
      touch_percent: 25 # of the hero's maximum health
      flare_rounds: 4
    hints: { flee: 1 }
    traits: { undying: {} }

traits:
  # Gear and effects are heard after an actor's own rules, and so could bring damage back. This undoes that too.
  undying:
    script: stalker/undying.rhai

  pours:
    description: The Stalker cannot enter it, or reach in.
    script: stalker/pours.rhai
    params: { effect: salt_circle, radius: 1 }
    ids: { effect: effects }
    hints: { ward: 1 }

items:
  warding_salt:
    name: Warding Salt
    description: Covers the floor around you for 20 turns.
    sprite: warding_salt
    glyph: "("
    color: "#f0f0f0"
    sound: salt
    pocket: true
    stack: 3
    consumed: true
    traits: { pours: {} }

effects:
  salt_circle:
    name: Salt
    description: The Stalker cannot enter it, or reach in.
    sprite: salt_circle
    rounds: 20

  stalker_omen:
    name: Gathering Dark
    description: The Stalker is about to rise here.
    sprite: stalker_omen
    rounds: 4
    avoid: true

prompts:
  guide_stalker:
    extends: guide_quest
    text: >-
      Linger, or let your lantern die, and the Stalker finds you. You will feel it first, then hear it. No blade or spell
      can hurt it, so do not try. It is slow: walk away, and it gives up in time. It will not cross salt or smoke, a snare
      holds it, and the flare of fresh oil blinds it.

patch:
  prompts:
    guide_survival:
      options:
        stalker: { label: What is the Stalker?, when: { rule: is_stalked }, then: guide_stalker }
  screens:
    hud:
      keys: { g: use warding_salt }
      panels:
        dread:
          only: window
          at: [289, 239, 79, 24]
          frame: thin
          widgets:
            shown: &dread
              type: when
              rule: is_stalked
              widgets:
                line:
                  type: row
                  widgets:
                    meter: { type: meter, rule: dread, label: "{text.dread_label}", icon: icon_dread, color: "#b967e6" }
                    salt: { type: item, item: warding_salt, compact: true }
        terminal_map: { widgets: { meters: { widgets: { dread: *dread } } } }
