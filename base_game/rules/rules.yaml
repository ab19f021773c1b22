# The rules of the game. A system's script hears every hook and rule, whoever they concern.
systems:
  combat:
    script: rules/combat.rhai
    params: { least_damage: 1 }
  discovery:
    script: rules/discovery.rhai
  hud:
    script: rules/hud.rhai
  peril:
    script: rules/peril.rhai
    params: { percent: 30 } # of the hero's maximum health, at or under which the player is warned
  chronicle:
    script: rules/chronicle.rhai
