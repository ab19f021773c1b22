terrains:
  honey:
    name: Honey
    description: Holds the first to walk into it.
    sprite: honey
    edges: honey_edges
    glyph: "~"
    color: "#ffc83d"
    sound: base:step_mud
    tags: [honeyed]
    avoid: true
  # The tag `flammable` is all that the base game's fire needs.
  wax_cap:
    name: Wax Cap
    description: Anyone can break through it. It burns.
    sprite: wax_cap
    glyph: "+"
    color: "#cfb68e"
    sound: base:web_tear
    tags: [flammable]
    opaque: true
    airtight: true
    opened: none
  royal_seal:
    extends: wax_cap
    name: Royal Seal
    description: An amber key opens it.
    sprite: royal_seal
    color: "#b967e6"
    sound: base:unlock
    tags: []
    key: amber_key
  cave_bloom:
    name: Cave Bloom
    description: Puffs pollen every 5 rounds.
    sprite: cave_bloom
    glyph: "*"
    color: "#f7b4f5"
    light: { color: "#fff09a", radius: 1 }
    tags: [flammable]
    emits: { pollen: 120 }
    emits_every: 5

fields:
  # Without a sprite, a field is a cloud in its colour.
  pollen:
    name: Pollen
    description: Heals bees by 1 a round. A spark makes it explode.
    color: "#fff09a"
    tags: [dusty]
    spread: 50
    decay: 3
    traits: { base:heals_stander: { amount: 1, only: bee } }

reactions:
  honey_clings:
    step: [walk] # so not the bees
    on: [honeyed]
    becomes: none
    effect: base:mired
  honey_smokes:
    field: base:fire
    on: [honeyed]
    spreads: 100
    becomes: base:ash
    adds: { base:smoke: 120 }
  pollen_explodes:
    field: base:fire
    damage: [flame, blast]
    on: [dusty]
    spreads: 100
    through: 8
    removes: [pollen]
    hurts: 3
    kind: blast
    sprite: base:blast
    sound: base:blast
    message: The pollen explodes!

# The base game's smoke gains a script, which runs only on cells that hold someone.
traits:
  calms_bees: { script: scripts/calms_bees.rhai }

patch:
  fields:
    base:smoke: { traits: { calms_bees: {} } }
