loot:
  cave_drops:
    items: { poultice: 30, ether: 20 }
    tables: { cave_weapons: 10 }
    nothing: 40

  cave_weapons:
    items:
      flint_spear: 3
      fang_dagger: 3
      short_bow: 2
      cleaver: 2
      stone_maul: 1
      rootwood_staff: 3
      pitch_torch: 3
      ferry_oar: 2
      sock_of_rocks: 2
      reed_blowpipe: 2

  cave_chest:
    tables: { cave_armour: 3, cave_amulets: 2, cave_tricks: 4, cave_weapons: 2, flasks: 1 }

  cave_armour:
    items: { hide_jerkin: 3, spiked_mail: 1, runed_robe: 2, meadow_cloak: 2, eelskin_coat: 2 }

  cave_amulets:
    items: { bone_charm: 1, bloodstone: 1, glowcap_pendant: 1, ram_pendant: 1, moth_brooch: 1 }

  cave_tricks:
    items: { blast_bomb: 3, acid_bomb: 2, smoke_bomb: 1 }
    tables: { cave_magic: 3, wands: 7, remedies: 4, elixirs: 2 }

  cave_magic:
    items: { spark_wand: 3, ward_stone: 1, tinder_pipe: 2, hail_pebble: 2, imp_bellows: 2 }
