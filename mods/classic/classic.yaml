# Each system takes its meter, its drops, its wares and its topic with it.
patch:
  systems:
    base:stalker: { enabled: false }
    base:food: { enabled: false }
    base:legacy: { enabled: false }
    base:lantern: { enabled: false }
    base:runes: { enabled: false }
  # The other labyrinths of each region extend these.
  levels:
    base:labyrinth_1: &no_stragglers { traits: { base:stragglers: { percent: 0 } } }
    base:labyrinth_4: *no_stragglers
    base:labyrinth_7: *no_stragglers
