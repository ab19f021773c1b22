# What frost does, and what undoes it.
reactions:
  frost_settles:
    damage: [frost]
    adds: { frost: 45 }
  shallows_freeze:
    field: frost
    on: [shallow]
    spreads: 100
    becomes: ice
    sound: freeze_over
  deeps_freeze:
    field: frost
    on: [deep]
    spreads: 100
    becomes: thin_ice
    sound: freeze_over
  cracks_refreeze:
    field: frost
    on: [cracked]
    becomes: thin_ice
  frost_quenches:
    field: frost
    on: [fiery]
    priority: 20
    removes: [fire]
    adds: { steam: 30 }
    sound: steam_hiss
  # Without this, a bridge whose fire frost has put out would be "burning" for ever.
  bridges_are_doused:
    field: frost
    on: [doomed]
    priority: 20
    becomes: rope_bridge
  lava_crusts:
    field: frost
    on: [molten]
    becomes: lava_crust
    adds: { steam: 40 }
    sound: lava_hiss
  crust_breaks:
    damage: [blast]
    on: [crusted]
    becomes: lava
    sound: lava_hiss
  ice_melts:
    field: fire
    damage: [flame]
    on: [icy]
    becomes: shallow_water
    removes: [fire]
    adds: { steam: 30 }
    sound: steam_hiss
  snow_melts:
    field: fire
    damage: [flame]
    on: [snowy]
    becomes: none
    removes: [fire]
    adds: { steam: 30 }
  floes_give_way:
    field: fire
    damage: [flame, blast]
    on: [floe]
    becomes: deep_water
    removes: [fire]
    sprite: ice_shatter
    sound: ice_break
  thin_ice_cracks:
    step: [walk]
    on: [thin]
    becomes: cracked_ice
    sound: ice_crack
  cracked_ice_breaks:
    step: [walk]
    on: [cracked]
    becomes: deep_water
    sprite: ice_shatter
    sound: ice_break
