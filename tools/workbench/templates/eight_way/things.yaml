items:
  moon_shard:
    description: The gate wants three.
    sprite: moon_shard
    glyph: "*"
    stack: 3
    bound: true
  berries:
    description: Restores 5 life.
    sprite: berries
    glyph: "%"
    stack: 9
    consumed: true
    script: scripts/heal.rhai
    params: { amount: 5 }
    hints: { heal: 5 }

props:
  moon_gate:
    description: Walk into it with three moon shards.
    sprite: moon_gate
    glyph: "Ω"
    solid: true
    script: scripts/gate.rhai
    params: { shards: 3 }
    hints: { exit: 1 }

systems:
  rules: { script: scripts/rules.rhai } # a system hears every hook and rule

sprites:
  icon: { extends: moon_shard } # the icon of the window, and of a bundle
  icon_might:
    colors: { s: "#c4cdea", g: "#f9a040" }
    pixels: |
      .....ss
      ....sss
      ...sss.
      g.sss..
      .gss...
      .gg....
      g..g...
