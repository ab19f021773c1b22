# The logo, the backdrops (shown at twice their size) and the scenes.
sprites:
  title_backdrop: { image: art/pictures/title_backdrop.png }
  briefing_backdrop: { image: art/pictures/briefing_backdrop.png }
  scene_jungle: { image: art/pictures/scene_jungle.png }
  scene_desert: { image: art/pictures/scene_desert.png }
  scene_tundra: { image: art/pictures/scene_tundra.png }
  scene_victory: { image: art/pictures/scene_victory.png }
  scene_fallen: { image: art/pictures/scene_fallen.png }
  title_logo: { image: art/pictures/title_logo.png }
