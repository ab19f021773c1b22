loot:
  catacomb_drops: { tables: { cave_drops: 1 } }
  catacomb_chest: { tables: { cave_chest: 1 } }
  frozen_drops: { tables: { cave_drops: 1 } }
  frozen_chest: { tables: { cave_chest: 1 } }
  arena_drops: { tables: { cave_drops: 1 } }
  legendaries: { tables: { cave_weapons: 1 } }
