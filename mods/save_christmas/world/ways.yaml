# Trails, doors and stairs. The hero arrives beside the prop that leads back, unless `arrives_at` names another.
props:
  to_village:
    name: To Firlight
    sprite: trail
    glyph: ">"
    color: "#ffd040"
    avoid: true
    hints: { exit: 1 }
    leads_to: village
  to_pond: { extends: to_village, name: To the Mill Pond, leads_to: pond }
  to_firwood: { extends: to_village, name: To the Firwood, leads_to: firwood }
  to_mountain: { extends: to_village, name: To Ice Mountain, leads_to: mountain }
  to_high_pass: { extends: to_village, name: To the High Pass, leads_to: high_pass }
  to_summit: { extends: to_village, name: To the Summit, leads_to: summit }

  cave_mouth: { extends: to_village, name: Cave mouth, sprite: cave_mouth, leads_to: cave }
  cave_exit: { extends: to_firwood, sprite: stairs_up, glyph: "<" }
  stairs_down: { extends: to_village, name: Stairs down, sprite: stairs_down, leads_to: deep_cave }
  stairs_up: { extends: to_village, name: Stairs up, sprite: stairs_up, glyph: "<", leads_to: cave }

  mat: { extends: to_village, name: Way out, sprite: doormat }
  home_mat: { extends: mat, arrives_at: home_door }
  neighbours_mat: { extends: mat, arrives_at: neighbours_door }
  ruin_mat: { extends: mat, leads_to: high_pass }
  hut_mat: { extends: mat, leads_to: summit }

  factory_door:
    name: The Factory
    sprite: door
    glyph: "+"
    color: "#ffd040"
    solid: true
    hints: { exit: 1 }
    leads_to: factory
  home_door: { extends: factory_door, name: Home, leads_to: double_house, arrives_at: home_mat }
  neighbours_door: { extends: factory_door, name: Next door, leads_to: double_house, arrives_at: neighbours_mat }
  hovel_door: { extends: factory_door, name: The Hovel, leads_to: hovel }
  ruin_door: { extends: factory_door, name: The Abandoned House, leads_to: abandoned_house }
  hut_door: { extends: factory_door, name: The Loner's Hut, leads_to: hut }

  sledge:
    name: Sledge
    description: The quick way down.
    sprite: sledge
    glyph: "_"
    color: "#ff6a5a"
    solid: true
    hints: { visit: 1 }
    talk: sledge

prompts:
  sledge:
    title: "{speaker}"
    text: It points straight down at Firlight. There is no brake, and no way back up but your feet.
    script: world/sledge.rhai
    cancel: leave
    focus: leave
    options:
      ride: { label: Ride it down to the village. }
      leave: { label: Not now. }
