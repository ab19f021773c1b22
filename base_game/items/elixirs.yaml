items:
  invisibility_elixir:
    name: Invisibility Brew
    description: Enemies ignore you for 5 turns. Just like home.
    sprite: invisibility_elixir
    glyph: "!"
    sound: drink
    slot: quick
    stack: 99
    consumed: true
    hints: { guard: 5 }
    traits: { grants: { effect: invisible } }

  fury_elixir:
    name: Fury Elixir
    description: +50% weapon ATK for 3 melee blows. Mostly pepper.
    sprite: fury_elixir
    glyph: "!"
    sound: drink
    slot: quick
    stack: 99
    consumed: true
    hints: { boost: 3 }
    traits: { grants_charges: { effect: furious, charges: 3 } }

  arcane_elixir:
    name: Arcane Elixir
    description: Spells cost half for 3 actions. Hurry while it lasts.
    sprite: arcane_elixir
    glyph: "!"
    sound: drink
    slot: quick
    stack: 99
    consumed: true
    hints: { boost: 1 }
    traits: { grants: { effect: attuned } }

  troll_tonic:
    name: Troll Tonic
    description: Heals 1 a round for 8 rounds. Best not sniffed.
    sprite: troll_tonic
    glyph: "!"
    sound: drink
    slot: quick
    stack: 99
    consumed: true
    hints: { guard: 4 }
    traits: { grants: { effect: knitting } }
