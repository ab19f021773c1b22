# Traits for variants. They leave alone whatever has the tag `boss`.
traits:
  # Enemies' attacks and spells deal `bonus` more, after defence. With `from`, only on those terrains.
  # With `only_unhurt`, only at full health.
  fiercer_foes:
    script: omens/scripts/fiercer_foes.rhai
    params: { bonus: 1, from: [], only_unhurt: false }
    types: { from: [terrain id] }

  # One in `every` enemies gets the effect as it wakes, starting with the first.
  endows_foes:
    script: omens/scripts/endows_foes.rhai
    params: { effect: , every: 1 }
    ids: { effect: effects }
