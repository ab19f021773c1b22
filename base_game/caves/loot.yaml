loot:
  cave_drops:
    items: { poultice: 30, ether: 20 }
    tables: { cave_weapons: 10 }
    nothing: 40

  cave_weapons:
    items: { flint_spear: 3, fang_dagger: 3, short_bow: 2, cleaver: 2, stone_maul: 1, rootwood_staff: 3 }

  cave_chest:
    tables: { cave_armour: 3, cave_amulets: 2, cave_tricks: 4, cave_weapons: 2, flasks: 1 }

  cave_armour:
    items: { hide_jerkin: 3, spiked_mail: 1, runed_robe: 2 }

  cave_amulets:
    items: { bone_charm: 1, bloodstone: 1, glowcap_pendant: 1 }

  cave_tricks:
    items: { spark_wand: 4, ward_stone: 2, blast_bomb: 3, acid_bomb: 2, smoke_bomb: 1 }
    tables: { elixirs: 2 }
