# The loot tables of the regions below the caves.
# The weights of each `_drops` table add up to 100, so they read as percentages.
loot:
  catacomb_drops:
    items: { poultice: 33, ether: 18 }
    tables: { catacomb_weapons: 6, catacomb_armour: 3, catacomb_amulets: 2, catacomb_magic: 3, bombs: 2, elixirs: 3 }
    nothing: 30

  catacomb_chest:
    tables: { catacomb_weapons: 2, catacomb_armour: 3, catacomb_amulets: 2, catacomb_magic: 3, elixirs: 1, flasks: 1 }

  catacomb_weapons:
    items: { grave_spade: 3, reaper_scythe: 3, bone_crossbow: 2, tomb_rapier: 2, plague_censer: 2, lich_staff: 3 }

  catacomb_armour:
    items: { ossuary_plate: 1, grave_shroud: 1, acolyte_cope: 1 }

  catacomb_amulets:
    items: { pilgrim_bell: 1, jade_scarab: 1, sapper_locket: 1 }

  catacomb_magic:
    items: { wraith_horn: 3, leech_skull: 2, pyre_orb: 3, thunder_drum: 2, knuckle_beads: 2 }

  frozen_drops:
    items: { poultice: 33, ether: 18, powder_keg: 2 }
    tables: { frozen_weapons: 5, frozen_armour: 3, frozen_amulets: 2, frozen_magic: 3, bombs: 1, elixirs: 3 }
    nothing: 30

  frozen_chest:
    tables: { frozen_weapons: 2, frozen_armour: 3, frozen_amulets: 2, frozen_magic: 3, elixirs: 1, flasks: 1 }

  frozen_weapons:
    items: { icicle_pike: 3, devil_harpoon: 2, rime_bow: 2, brimstone_axe: 2, glacier_hammer: 3, aurora_staff: 3 }

  frozen_armour:
    items: { yeti_coat: 1, mirror_mail: 1, horned_cuirass: 1 }

  frozen_amulets:
    items: { ember_heart: 1, snow_owl_charm: 1, frozen_hourglass: 1 }

  frozen_magic:
    items: { storm_fork: 3, winter_sceptre: 3, comet_tome: 2, ghost_candle: 2, spite_mirror: 2 }

  # The hero has no time to change gear in the arena, so its enemies drop only consumables.
  arena_drops:
    items: { poultice: 35, ether: 25, powder_keg: 5 }
    tables: { elixirs: 10 }
    nothing: 25

  legendaries:
    items: { dawnbringer: 1, starfall_bow: 1, aegis_of_ages: 1, void_eye: 1 }

  bombs:
    items: { blast_bomb: 3, acid_bomb: 2, smoke_bomb: 1 }
    tables: { flasks: 3 }

  elixirs:
    items: { fury_elixir: 3, invisibility_elixir: 2, arcane_elixir: 2, troll_tonic: 2 }
