# What the agent works on. Each reports a deed, which advances the objective of the same name.
props:
  terminal:
    name: Terminal
    description: Walk into it three times to break in.
    sprite: terminal
    glyph: "?"
    color: "#50f0d0"
    solid: true
    tags: [hackable]
    hints: { visit: 1 }
    script: field/lock.rhai
    params: { deed: hack, turns: 3 }

  terminal_done:
    name: Opened terminal
    description: It has nothing more to tell.
    sprite: terminal_done
    glyph: "?"
    color: "#507068"
    solid: true

  safe:
    name: Safe
    description: Walk into it three times to crack it.
    sprite: safe
    glyph: "$"
    color: "#50f0d0"
    solid: true
    hints: { visit: 1 }
    script: field/lock.rhai
    params: { deed: documents, turns: 3 }

  safe_open:
    name: Cracked safe
    description: It has nothing more to tell.
    sprite: safe_open
    glyph: "$"
    color: "#507068"
    solid: true

  fuel_tank:
    name: Fuel tank
    description: "Walk into it to light a fuse, then get clear."
    sprite: fuel_tank
    glyph: F
    color: "#50f0d0"
    solid: true
    opaque: true
    tags: [demolition]
    hints: { visit: 1 }
    script: field/demolition.rhai

  radio_mast:
    extends: fuel_tank
    name: Radio mast
    sprite: radio_mast
    glyph: M
    opaque: false

  generator:
    name: Generator
    description: Walk into it to kill the cameras and unlock the gates.
    sprite: generator
    glyph: G
    color: "#50f0d0"
    solid: true
    hints: { visit: 1 }
    script: field/generator.rhai

  generator_off:
    name: Dead generator
    description: It ticks as it cools.
    sprite: generator_off
    glyph: G
    color: "#507068"
    solid: true

  gate_closed:
    name: Locked gate
    description: "Yields to a keycard, a charge or a power cut."
    sprite: gate_closed
    glyph: "+"
    color: "#f0d050"
    solid: true
    gate: true
    tags: [gate]
    script: field/gate.rhai

  gate_open:
    name: Open gate
    description: The way is clear.
    sprite: gate_open
    glyph: "/"
    color: "#a09860"

  extraction:
    name: Pickup point
    description: "Stand here with the job done, and no alarm."
    sprite: extraction
    glyph: ">"
    color: "#60ff80"
    tags: [extraction]
    hints: { exit: 1 }
    script: field/extraction.rhai

actors:
  prisoner:
    name: Prisoner
    description: Walk into her to cut her loose.
    sprite: prisoner
    glyph: P
    color: "#50f0d0"
    hostile: false
    tags: [captive]
    stats: { hp: 4 }
    hints: { visit: 1 }
    behaviour: field/prisoner.rhai
