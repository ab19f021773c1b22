# The loot tables of the regions below the caves.
# The weights of each `_drops` table add up to 100, so they read as percentages.
loot:
  catacomb_drops:
    items: { poultice: 18, ether: 5 }
    tables:
      catacomb_weapons: 5
      catacomb_armour: 3
      catacomb_amulets: 2
      catacomb_magic: 2
      wands: 2
      remedies: 2
      bombs: 1
      elixirs: 2
      flasks: 5
    nothing: 53

  catacomb_chest:
    items: { font_water: 1 }
    tables:
      catacomb_weapons: 4
      catacomb_armour: 5
      catacomb_amulets: 3
      catacomb_magic: 4
      wands: 3
      reforgers: 1
      elixirs: 1
      flasks: 2

  catacomb_weapons:
    items:
      grave_spade: 3
      reaper_scythe: 3
      bone_crossbow: 2
      tomb_rapier: 2
      plague_censer: 2
      lich_staff: 3
      dancing_flail: 2
      steeple_spike: 2
      gnawed_femur: 2
      hush_knife: 2

  catacomb_armour:
    items: { ossuary_plate: 1, grave_shroud: 1, acolyte_cope: 1, kennel_coat: 1, hair_shirt: 1 }

  catacomb_amulets:
    items: { pilgrim_bell: 1, jade_scarab: 1, sapper_locket: 1, pyre_coal: 1, winding_key: 1 }

  catacomb_magic:
    items: { wraith_horn: 3, leech_skull: 2, pyre_orb: 3, thunder_drum: 2, knuckle_beads: 2 }

  frozen_drops:
    items: { poultice: 6, ether: 3, powder_keg: 2 }
    tables:
      frozen_weapons: 4
      frozen_armour: 3
      frozen_amulets: 2
      frozen_magic: 2
      wands: 2
      remedies: 1
      bombs: 1
      elixirs: 2
      flasks: 5
    nothing: 67

  frozen_chest:
    tables:
      frozen_weapons: 4
      frozen_armour: 5
      frozen_amulets: 3
      frozen_magic: 4
      wands: 3
      reforgers: 1
      remedies: 1
      elixirs: 1
      flasks: 2

  frozen_weapons:
    items:
      icicle_pike: 3
      devil_harpoon: 2
      rime_bow: 2
      brimstone_axe: 2
      glacier_hammer: 3
      aurora_staff: 3
      sleet_sabre: 3
      cinder_whip: 2
      floe_saw: 2
      hand_mortar: 2

  frozen_armour:
    items: { yeti_coat: 1, mirror_mail: 1, horned_cuirass: 1, newtskin_mantle: 1, hoarfrost_mail: 1 }

  frozen_amulets:
    items: { ember_heart: 1, snow_owl_charm: 1, frozen_hourglass: 1, mammoth_tooth: 1, frozen_tear: 1 }

  frozen_magic:
    items: { storm_fork: 3, winter_sceptre: 3, comet_tome: 2, ghost_candle: 2, spite_mirror: 2 }

  # The hero has no time to change gear in the arena, so its enemies drop only consumables.
  arena_drops:
    items: { poultice: 10, ether: 5, powder_keg: 5 }
    tables: { elixirs: 7, remedies: 3 }
    nothing: 70

  legendaries:
    items: { dawnbringer: 1, starfall_bow: 1, aegis_of_ages: 1, void_eye: 1 }

  bombs:
    items: { blast_bomb: 3, acid_bomb: 2, smoke_bomb: 1 }
    tables: { flasks: 3 }

  elixirs:
    items: { fury_elixir: 3, invisibility_elixir: 2, arcane_elixir: 2, troll_tonic: 2, hare_cordial: 2 }

  remedies:
    items: { flash_powder: 3, straw_double: 3, cobweb_ball: 2, dragon_pepper: 3, smelling_salts: 2 }

  reforgers:
    items: { fey_whetstone: 1, saints_polish: 1 }

  wands:
    items:
      gust_wand: 4
      floe_wand: 3
      cinder_wand: 4
      dowsing_wand: 2
      thicket_wand: 3
      turnabout_wand: 3
      cricket_wand: 3
      lodestone_wand: 2
      honey_wand: 2
      fetching_wand: 3
