# What stands outdoors and in the cave.
props:
  fir:
    name: Fir
    sprite: fir
    glyph: "T"
    color: "#3f9c5a"
    solid: true

  lit_fir:
    name: Christmas tree
    description: Every light on it is hoping for the best.
    sprite: lit_fir
    glyph: "T"
    color: "#ffd040"
    solid: true

  lamp:
    name: Street lamp
    sprite: lamp
    glyph: "i"
    color: "#ffd040"
    solid: true

  well:
    name: Well
    description: Frozen. Your wish would only bounce.
    sprite: well
    glyph: "O"
    color: "#a0a8c0"
    solid: true

  fence:
    name: Fence
    sprite: fence
    glyph: "="
    color: "#b08050"
    solid: true

  rock:
    name: Rock
    sprite: rock
    glyph: "o"
    color: "#8890a8"
    solid: true

  ice_block:
    name: Old ice
    description: Far too hard for any shovel.
    sprite: ice_block
    glyph: "#"
    color: "#78b8e8"
    solid: true

  pond_ice:
    name: Pond ice
    description: Thick enough. A fish is watching you.
    sprite: pond_ice
    glyph: "~"
    color: "#78b8e8"

  house_wall:
    name: Wall
    sprite: house_wall
    glyph: "#"
    color: "#b07848"
    solid: true

  house_window:
    name: Window
    sprite: house_window
    glyph: "#"
    color: "#ffd040"
    solid: true

  factory_wall:
    name: Factory wall
    sprite: factory_wall
    glyph: "#"
    color: "#d05050"
    solid: true

  ruin_wall:
    name: Crumbling wall
    sprite: ruin_wall
    glyph: "#"
    color: "#807888"
    solid: true

  ruin_roof:
    name: Sagging roof
    sprite: ruin_roof
    glyph: "^"
    color: "#807888"
    solid: true

  roof:
    name: Roof
    sprite: roof
    glyph: "^"
    color: "#e8f0ff"
    solid: true

  roof_left: { extends: roof, sprite: roof_left, glyph: / }
  roof_right: { extends: roof, sprite: roof_right, glyph: "\\" }
  chimney: { extends: roof, name: Chimney, sprite: chimney, glyph: "n", color: "#d05050" }

  stone:
    name: Stone
    sprite: stone
    glyph: "o"
    color: "#9088a0"
    solid: true

  cave_plant:
    name: Cave fern
    description: It has never seen the sun, and does not believe in it.
    sprite: plant
    glyph: "\""
    color: "#58c460"
    solid: true

  mushroom:
    name: Mushroom
    description: This one is only a mushroom. Probably.
    sprite: mushroom
    glyph: "?"
    color: "#e878b0"
    solid: true

  crystal:
    name: Crystal
    description: It hums if you stand very still.
    sprite: crystal
    glyph: "*"
    color: "#b090ff"
    solid: true

  campfire:
    name: Campfire
    description: Rest here for your health, stars and Lens.
    sprite: campfire
    glyph: "&"
    color: "#ff9838"
    solid: true
    talk: campfire
    hints: { visit: 1 }

prompts:
  campfire:
    title: "{speaker}"
    text: Somebody has kept it going, just in case somebody else came by.
    script: hero/rest.rhai
    cancel: leave
    options:
      rest: { label: Rest a while. }
      leave: { label: Not now. }
