# The rules of the game. A system's script hears every hook and rule, whoever they concern.
systems:
  combat:
    script: rules/combat.rhai
    params: { least_damage: 1 }
  discovery:
    script: rules/discovery.rhai
  hud:
    script: rules/hud.rhai
  chronicle:
    script: rules/chronicle.rhai
