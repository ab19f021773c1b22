# The large pictures. Backdrops are shown at twice their size.
sprites:
  title_backdrop:
    image: art/pictures/title_backdrop.png

  title_logo:
    image: art/pictures/title_logo.png

  battle_snow:
    image: art/pictures/battle_snow.png

  battle_cave:
    image: art/pictures/battle_cave.png

  battle_hut:
    image: art/pictures/battle_hut.png

  battle_ruin: # the hut's backdrop, gone cold
    image: art/pictures/battle_ruin.png

  scene_shard:
    image: art/pictures/scene_shard.png

  scene_saved:
    image: art/pictures/scene_saved.png

  scene_unsaved:
    image: art/pictures/scene_unsaved.png

  scene_fallen:
    image: art/pictures/scene_fallen.png
