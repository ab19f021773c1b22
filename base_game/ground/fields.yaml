fields:
  # Fire does not drift. The reaction `things_burn` carries it from cell to cell.
  fire:
    name: Fire
    description: Burns whoever ends a round in it.
    sprite: fire_field
    faint: fire_field_faint
    glyph: "^"
    color: "#ff8a30"
    light: { color: "#ff9038", radius: 3 }
    sound: ignite
    tags: [fiery]
    decay: 35
    avoid: true
    traits: { hurts_stander: { damage: 2, kind: burn } }
  smoke:
    name: Smoke
    description: Blocks the view where it is thick.
    sprite: smoke_cloud
    glyph: "░"
    color: "#8a8898"
    sound: smoke
    spread: 50
    decay: 5
    opaque_at: 30
  steam:
    name: Steam
    description: Blocks the view where it is thick.
    sprite: steam_cloud
    glyph: "░"
    color: "#e0ecf4"
    sound: steam_hiss
    tags: [vapour]
    spread: 60
    decay: 5
    opaque_at: 20
  poison_gas:
    name: Poison Gas
    description: Harms whoever ends a round in it, but not the undead.
    sprite: poison_cloud
    glyph: "░"
    color: "#8ad840"
    sound: gas_leak
    tags: [noxious]
    spread: 60
    decay: 3
    avoid: true
    traits: { hurts_stander: { damage: 1, kind: poison, spares: undead } }
  rot_gas:
    name: Rot Gas
    description: Harmless, until a spark makes it explode.
    sprite: rot_cloud
    glyph: "░"
    color: "#b0a040"
    tags: [volatile]
    spread: 60
    decay: 2
  spores:
    name: Sleep Spores
    description: "Whoever ends a round in them grows drowsy: 2 less ATK."
    sprite: spore_cloud
    glyph: "░"
    color: "#d890d0"
    sound: gas_leak
    tags: [noxious]
    spread: 40
    decay: 4
    avoid: true
    traits: { affects_stander: { effect: drowsy } }
  frost:
    name: Frost
    description: Freezes water, crusts lava, and puts out fire.
    sprite: frost_cloud
    glyph: "*"
    color: "#b8e8ff"
    sound: freeze_over
    spread: 40
    decay: 22
  holy_mist:
    name: Holy Mist
    description: 3 damage a round to the undead.
    sprite: holy_cloud
    glyph: "░"
    color: "#ffe8a0"
    light: { color: "#ffe8a0", radius: 1 }
    sound: holy_chime
    spread: 50
    decay: 3
    traits: { hurts_stander: { damage: 3, kind: holy, only: undead } }
  murk:
    name: Murk
    description: No lantern reaches through it. Fire eats it.
    sprite: murk_cloud
    glyph: "░"
    color: "#584878"
    sound: gas_leak
    tags: [dark]
    spread: 40
    decay: 2
    opaque_at: 6

effects:
  drowsy:
    name: Drowsy
    description: 2 less ATK.
    sprite: frozen_icon_numb
    rounds: 4
    stats: { atk: -2 }
