# Each system takes its meter, its drops, its wares and its topic with it.
patch:
  systems:
    base:stalker: { enabled: false }
    base:food: { enabled: false }
    base:legacy: { enabled: false }
    base:lantern: { enabled: false }
    base:runes: { enabled: false }
    base:omens: { enabled: false }
    base:kits: { enabled: false }
    base:mine_way: { enabled: false }
    base:archive_way: { enabled: false }
    base:boilers_way: { enabled: false }
  # The other labyrinths of each region extend these.
  levels:
    base:labyrinth_1: &no_stragglers { traits: { base:stragglers: { percent: 0 } } }
    base:labyrinth_4: *no_stragglers
    base:labyrinth_7: *no_stragglers
    # The deep levels are tuned for a hero with runes, so Classic eases them.
    base:labyrinth_5: { traits: { base:hardened_enemies: { atk: 1 } } }
    base:labyrinth_8: { traits: { base:hardened_enemies: { atk: 0 } } }
  actors:
    base:necromancer: { stats: { hp: { $mul: 0.7 }, mag: { $add: -2 } } }
    base:rime_tyrant: { stats: { hp: { $mul: 0.6 }, atk: { $add: -2 }, mag: { $add: -3 } } }
    base:elder_god: { stats: { hp: { $mul: 0.7 }, atk: { $add: -2 }, mag: { $add: -4 } } }
