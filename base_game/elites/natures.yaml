# Tags for what a creature does by nature, so that no kind of elite repeats it. See `unless_tagged` in elites.yaml.
patch:
  actors:
    # Caves
    reek_toad: { tags: { $append: [oddly_paced, gassy] } }
    cave_boar: { tags: { $append: [oddly_paced, heavy_handed] } }
    goblin_drummer: { tags: { $append: [rallying] } }
    goblin_sneak: { tags: { $append: [oddly_paced] } }
    goblin_firebug: { tags: { $append: [fiery] } }
    # Catacombs
    zombie: { tags: { $append: [oddly_paced] } }
    skeleton: { tags: { $append: [blocking] } }
    ghoul: { tags: { $append: [oddly_paced, self_healing] } }
    bloated_zombie: { tags: { $append: [oddly_paced, bursting, gassy] } }
    bell_ringer: { tags: { $append: [rallying] } }
    tomb_knight: { tags: { $append: [oddly_paced, heavy_handed] } }
    door_warden: { tags: { $append: [heavy_handed] } }
    tomb_worm: { tags: { $append: [oddly_paced] } }
    rot_friar: { tags: { $append: [oddly_paced, gassy] } }
    candle_bearer: { tags: { $append: [fiery] } }
    drowned_monk: { tags: { $append: [oddly_paced, bursting] } }
    # Frozen hell
    demon: { tags: { $append: [oddly_paced, heavy_handed] } }
    chain_demon: { tags: { $append: [heavy_handed] } }
    sleet_imp: { tags: { $append: [chilling] } }
    stoker: { tags: { $append: [fiery] } }
    glazier: { tags: { $append: [chilling, heavy_handed] } }
    rime_hound: { tags: { $append: [oddly_paced, chilling] } }
    slag_brute: { tags: { $append: [oddly_paced, heavy_handed, fiery] } }
    abomination: { tags: { $append: [oddly_paced, heavy_handed, bursting] } }
    ice_crawler: { tags: { $append: [oddly_paced] } }
    cold_eye: { tags: { $append: [chilling] } }
    floe_lurker: { tags: { $append: [oddly_paced] } }
    glacier_hulk: { tags: { $append: [oddly_paced, bursting] } }
