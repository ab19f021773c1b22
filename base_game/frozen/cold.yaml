# The effects of the frozen hell's terrain, and of being frozen.
effects:
  # The terrains `rime` and `snowdrift` renew these two each round, so they last for one action after stepping off.
  rime_numbed:
    name: Numb
    description: 2 less ATK.
    sprite: frozen_icon_numb
    rounds: 2
    stats: { atk: -2 }

  snow_sheltered:
    name: Sheltered
    description: 1 more DEF and RES.
    sprite: frozen_icon_shelter
    rounds: 2
    stats: { def: 1, res: 1 }

  # Start `frostbound` with `freeze` in scripts/frost.rhai, which also adds the immunity `frost_hardened`.
  frostbound:
    name: Frostbound
    description: Loses a turn. Wait it out.
    sprite: frozen_icon_flake
    sound: frost
    rounds: 2
    script: frozen/scripts/frostbound.rhai

  still_thawing:
    name: Thawing
    description: Stuck until it thaws, or is hurt.
    sprite: frozen_icon_flake
    aura: "#c8dbe8"
    rounds: 3
    script: frozen/scripts/frostbound.rhai

  frost_hardened:
    name: Hardened
    description: Cannot be frozen again.
    sprite: frozen_icon_thaw
    rounds: 8
