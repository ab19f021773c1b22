# What fire does. Items and traps start it with the kinds of damage `flame` and `blast`.
reactions:
  things_burn:
    field: fire
    on: [flammable]
    unless: [wet]
    spreads: 100
    becomes: ash
    adds: { fire: 100, smoke: 12 }
    sound: ignite
  sparks_ignite:
    damage: [flame, blast]
    on: [flammable]
    unless: [wet]
    adds: { fire: 70 }
    sound: ignite
  oil_flares:
    field: fire
    on: [oily]
    spreads: 100
    through: 3
    priority: 5
    becomes: ash
    adds: { fire: 135, smoke: 25 }
    sound: fire
  bridges_catch:
    field: fire
    on: [roped]
    spreads: 100
    priority: 5
    becomes: burning_bridge
    adds: { fire: 100 }
    sound: ignite
  # `amount` spans more than the fire's `decay`, so that no fire can skip it.
  bridges_fall:
    field: fire
    amount: [1, 40]
    on: [doomed]
    becomes: chasm
    removes: [fire]
    sprite: dust_puff
    sound: bridge_snap
  water_boils:
    field: fire
    on: [wet]
    priority: 10
    removes: [fire]
    adds: { steam: 80 }
    sound: steam_hiss
  flame_boils_water:
    damage: [flame]
    on: [wet]
    adds: { steam: 60 }
    sound: steam_hiss
  mud_bakes:
    field: fire
    on: [muddy]
    becomes: none
    adds: { steam: 30 }
  fire_clears_the_air:
    field: fire
    on: [noxious, dark]
    spreads: 100
    removes: [poison_gas, spores, murk]
  # A keg never goes off without its warning, whatever sets it alight.
  kegs_catch:
    field: fire
    on: [explosive]
    spreads: 100
    leaves: lit_keg
    radius: 1
    covers: fuse
    message: A fuse hisses!
  kegs_are_struck:
    extends: kegs_catch
    field:
    spreads: 0
    damage: [flame, blast, shock]
  kegs_burst:
    damage: [blast]
    on: [fused]
    leaves: none
    radius: 1
    adds: { fire: 70, smoke: 15 }
  rot_gas_explodes:
    field: fire
    on: [volatile]
    spreads: 100
    through: 12
    priority: 5
    removes: [rot_gas]
    adds: { fire: 35 }
    hurts: 4
    kind: blast
    sprite: blast
    sound: blast
    message: The rot gas explodes!
  rot_gas_is_struck:
    extends: rot_gas_explodes
    field:
    spreads: 0
    damage: [flame, blast, shock]

props:
  keg:
    name: Powder Keg
    description: Walk into it to light its fuse. Then walk away.
    sprite: keg
    glyph: "0"
    color: "#ff7a4a"
    tags: [explosive]
    solid: true
    traits: { struck_by_touch: { kind: flame } }
  lit_keg:
    name: Lit Keg
    description: Not for long.
    sprite: lit_keg
    glyph: "0"
    color: "#ffc83d"
    tags: [fused]
    solid: true
  fire_bowl:
    name: Fire Bowl
    description: Walk into it to spill its coals away from you.
    sprite: fire_bowl
    glyph: "*"
    color: "#ff8a30"
    solid: true
    traits: { spills: { field: fire, leaves: tipped_bowl } }
  tipped_bowl:
    name: Tipped Bowl
    sprite: tipped_bowl
    glyph: ","
    color: "#77738a"

effects:
  fuse:
    name: Burning Fuse
    description: 6 damage, and fire. Keep off the marks.
    sprite: mark_fuse
    sound: fuse
    rounds: 3
    warning: true
    strikes: blast
    traits: { lands: { power: 6, sprite: blast, sound: blast } }
