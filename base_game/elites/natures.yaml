# Tags for what a creature does by nature, so that no kind of elite repeats it. See `unless_tagged` in elites.yaml.
patch:
  actors:
    zombie: { tags: { $append: [oddly_paced] } }
    skeleton: { tags: { $append: [blocking] } }
    ghoul: { tags: { $append: [oddly_paced, self_healing] } }
    bloated_zombie: { tags: { $append: [oddly_paced, bursting, gassy] } }
    demon: { tags: { $append: [oddly_paced, heavy_handed] } }
    cold_eye: { tags: { $append: [chilling] } }
    glacier_hulk: { tags: { $append: [bursting] } }
