# What stands indoors.
props:
  bed:
    name: Bed
    sprite: bed
    glyph: "B"
    color: "#c8a0d8"
    solid: true

  own_bed:
    extends: bed
    name: Your bed
    description: Rest here for your health, stars and Lens.
    color: "#ff6a5a"
    talk: own_bed

  table:
    name: Table
    sprite: table
    glyph: "n"
    color: "#b08050"
    solid: true

  chair:
    name: Chair
    sprite: chair
    glyph: "h"
    color: "#b08050"
    solid: true

  shelf:
    name: Shelf
    sprite: shelf
    glyph: "E"
    color: "#b08050"
    solid: true

  fireplace:
    name: Fireplace
    description: Swept, in case of visitors.
    sprite: fireplace
    glyph: "&"
    color: "#ff9838"
    solid: true

  cold_fireplace:
    name: Cold stove
    description: Nobody has lit it in years.
    sprite: stove
    glyph: "&"
    color: "#807888"
    solid: true

  stove:
    name: Stove
    sprite: stove
    glyph: "&"
    color: "#d06848"
    solid: true

  barrel:
    name: Barrel
    sprite: barrel
    glyph: "0"
    color: "#b08050"
    solid: true

  crate:
    name: Crate
    sprite: crate
    glyph: "x"
    color: "#b08050"
    solid: true

  rug:
    name: Rug
    sprite: rug
    glyph: "~"
    color: "#d05050"

  plant:
    name: Pot plant
    sprite: plant
    glyph: "\""
    color: "#58c460"
    solid: true

  workbench:
    name: Workbench
    description: Very small tools, very well kept.
    sprite: workbench
    glyph: "n"
    color: "#d8a868"
    solid: true

  conveyor:
    name: Conveyor belt
    description: Nothing on it but glitter.
    sprite: conveyor
    glyph: "="
    color: "#a0a8c0"
    solid: true

  present_rack:
    name: Present rack
    description: Wrapped, labelled, and twelve short.
    sprite: present_rack
    glyph: "E"
    color: "#ff5a6e"
    solid: true

prompts:
  own_bed:
    extends: campfire
    text: Five minutes could not hurt. Midnight is ages away.
