# The reactions that are about neither fire nor frost.
reactions:
  lightning_runs_through_water:
    damage: [shock]
    on: [wet]
    through: 6
    hurts: 4
    kind: shock
    sprite: lightning_arc
    sound: lightning
    message: Lightning runs through the water!
  grass_is_trampled:
    step: [walk]
    on: [grassy]
    becomes: trampled_grass
  fungus_is_trodden:
    step: [walk]
    on: [fungal]
    becomes: trodden_fungus
  webs_tear:
    step: [walk, fly]
    on: [sticky]
    becomes: none
    effect: mired
    sound: web_tear
  moss_puffs:
    damage: [blast, flame]
    on: [mossy]
    becomes: none
    adds: { spores: 90 }
    sound: gas_leak
  blasts_break_through:
    damage: [blast]
    on: [brittle]
    priority: 5
    becomes: scree
    sprite: dust_puff
    sound: wall_crumble
  acid_eats_iron:
    damage: [acid]
    on: [metal]
    becomes: scree
    adds: { poison_gas: 20 }
    sound: acid
    message: The iron froths away.
  the_drowned_rot:
    death: true
    by: undead
    on: [wet]
    adds: { rot_gas: 120 }
  the_dead_defile:
    death: true
    by: undead
    on: [holy]
    becomes: defiled_ground
    sprite: holy_flash
  mist_hallows:
    field: holy_mist
    on: [defiled]
    becomes: holy_ground
    sprite: holy_flash
    sound: holy_chime
  mist_lifts_murk:
    field: holy_mist
    on: [dark]
    spreads: 100
    removes: [murk]
