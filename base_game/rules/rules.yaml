# The systems that hold the game's basic rules. A system's script hears the hooks and rules about every actor.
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
    params: { percent: 30 } # the player is warned at this percentage of maximum health or less
  chronicle:
    script: rules/chronicle.rhai
