patch:
  when: { class: piper }
  games:
    base:game: { hero: piper }
  screens:
    base:hud: # the portrait belongs to the screen, not to the hero
      panels: { hero: { widgets: { identity: { widgets: { portrait: { sprite: piper_portrait } } } } } }

actors:
  piper:
    extends: base:hero
    name: Linnet
    sprite: piper
    stats: { hp: 8 }
    abilities: [lure, shrill, jig]

abilities:
  lure:
    name: Lure
    description: An enemy fights for you for a while. Bosses are deaf to it.
    sprite: lure
    glyph: "&"
    target: enemy
    range: 4
    cost: { mana: 4 }
    cooldown: 12
    script: scripts/lure.rhai
    hints: { guard: 1 } # the bot saves it for a hard fight
  shrill:
    name: Shrill
    description: Deals MAG + 1 to the foes in a cone, and pushes them back.
    sprite: shrill
    glyph: "<"
    target: cell
    range: 3
    shape: cone 3
    cost: { mana: 2 }
    cooldown: 4
    script: scripts/shrill.rhai
    hints: { damage: 1, adds_mag: 1 }
  jig:
    name: Jig
    description: Heals you or an ally by 3, and hastes for 2 rounds.
    sprite: jig
    glyph: "+"
    target: ally
    range: 4
    cost: { mana: 3 }
    cooldown: 15
    script: scripts/jig.rhai
    hints: { heal: 3 }

effects:
  lured: { name: Lured, description: Fights for the piper., sprite: lured, rounds: 6, faction: base:heroes }
