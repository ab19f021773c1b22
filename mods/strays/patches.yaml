# Maps merge, so these entries join the base game's, and those of any other mod.
patch:
  # A patch reaches the levels that extend this one: 2 is the parent of 3, 4 of 5 and 6, and 7 of 8 and 9.
  # The strays take the places of other enemies, so the levels are no more crowded.
  levels:
    base:labyrinth_2: { spawns: { pack_rat: 2, shunt_beetle: 2 } }
    base:labyrinth_4: { spawns: { mourner: 2, urn_crab: 2 } }
    base:labyrinth_7: { spawns: { cinder_newt: 1, icicle_heron: 1 } }

  # The innermost tables, so that poultices stay as common as they were.
  loot:
    base:cave_weapons: { items: { skillet: 2 } }
    base:cave_armour: { items: { beetle_shell: 2 } }
    base:cave_tricks: { items: { caltrops: 2 } }
    base:catacomb_amulets: { items: { misers_penny: 1 } }
    base:catacomb_magic: { items: { echo_conch: 3 } }
    base:frozen_weapons: { items: { heron_bill: 3 } }
    base:frozen_magic: { items: { snow_globe: 3 } }
    base:elixirs: { items: { newt_pepper: 2 } }
