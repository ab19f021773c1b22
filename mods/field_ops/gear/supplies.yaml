items:
  ration:
    name: Ration
    description: Restores 4 health, and your breath for slipping away.
    sprite: ration
    glyph: "%"
    stack: 9
    pocket: true
    consumed: true
    script: gear/supply.rhai
    params: { kind: ration }
  medkit:
    extends: ration
    name: Medkit
    description: Restores all health.
    sprite: medkit
    params: { kind: medkit }
  herb:
    extends: ration
    name: Bitterleaf
    description: Restores 3 health.
    sprite: herb
    params: { kind: herb }
  ammo:
    extends: ration
    name: Ammunition
    description: Refills every gun, darts included.
    sprite: ammo
    params: { kind: ammo }
  smoke_grenade:
    extends: ration
    name: Smoke grenade
    description: Hides all within 2 cells of you for 7 turns.
    sprite: smoke_grenade
    params: { kind: smoke_grenade }
  noise_maker:
    extends: ration
    name: Noisemaker
    description: Thrown. Draws enemies within 7 steps to where it lands.
    sprite: noise_maker
    target: cell
    range: 8
    params: { kind: noise_maker }
  charge:
    extends: ration
    name: Charge
    description: Thrown. A loud blast of 8 damage that wrecks gates, tanks and masts.
    sprite: charge
    target: cell
    range: 6
    params: { kind: charge }

  keycard:
    name: Keycard
    description: Opens every gate on this site.
    sprite: keycard
    glyph: "-"
    color: "#f0d050"
    pocket: true
    bound: true
  documents:
    name: Documents
    description: Heron will want to read these.
    sprite: documents
    glyph: "?"
    stack: 9
    pocket: true
    bound: true

effects:
  smoke:
    name: Smoke
    description: Nobody sees into it, or through it.
    sprite: fx_smoke
    rounds: 7
    opaque: true
