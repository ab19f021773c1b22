# `cover` hides whoever stands in it.
props:
  fern:
    name: Ferns
    description: Hides you, and anyone who falls in it.
    sprite: fern
    glyph: '"'
    color: "#4fb85a"
    tags: [cover]
  tall_grass:
    name: Tall grass
    description: Hides you, and anyone who falls in it.
    sprite: tall_grass
    glyph: '"'
    color: "#8cc84b"
    tags: [cover]
  reeds:
    name: Reeds
    description: Hides you, and anyone who falls in it.
    sprite: reeds
    glyph: '"'
    color: "#5ab89a"
    tags: [cover]
  scrub:
    name: Scrub
    description: Hides you, and anyone who falls in it.
    sprite: scrub
    glyph: '"'
    color: "#9aa850"
    tags: [cover]
  dune_grass:
    name: Dune grass
    description: Hides you, and anyone who falls in it.
    sprite: dune_grass
    glyph: '"'
    color: "#b8c060"
    tags: [cover]
  snow_bush:
    name: Dwarf willow
    description: Hides you, and anyone who falls in it.
    sprite: snow_bush
    glyph: '"'
    color: "#7fc0a8"
    tags: [cover]
  drift:
    name: Snowdrift
    description: Hides you, and anyone who falls in it.
    sprite: drift
    glyph: "~"
    color: "#c8e0ff"
    tags: [cover, snow]

  palm:
    name: Palm
    description: Blocks the way and the view.
    sprite: palm
    glyph: T
    color: "#2f9a48"
    solid: true
    opaque: true
  pine:
    name: Pine
    description: Blocks the way and the view.
    sprite: pine
    glyph: T
    color: "#3f8a6a"
    solid: true
    opaque: true
  boulder:
    name: Boulder
    description: Blocks the way and the view.
    sprite: boulder
    glyph: "0"
    color: "#a09888"
    solid: true
    opaque: true
  crate:
    name: Crates
    description: Blocks the way and the view.
    sprite: crate
    glyph: "="
    color: "#b08850"
    solid: true
    opaque: true
  tent:
    name: Tent
    description: Blocks the way and the view.
    sprite: tent
    glyph: A
    color: "#8a9a60"
    solid: true
    opaque: true
  locker:
    name: Locker
    description: Blocks the way and the view.
    sprite: locker
    glyph: "]"
    color: "#8a9aa0"
    solid: true
    opaque: true

  cactus:
    name: Cactus
    description: Blocks the way, but not the view.
    sprite: cactus
    glyph: Y
    color: "#58a858"
    solid: true
  barrel:
    name: Barrel
    description: Blocks the way, but not the view.
    sprite: barrel
    glyph: o
    color: "#9a7060"
    solid: true
  sandbags:
    name: Sandbags
    description: Blocks the way, but not the view.
    sprite: sandbags
    glyph: n
    color: "#b8a070"
    solid: true
  wire_fence:
    name: Wire fence
    description: Blocks the way, but not the view.
    sprite: wire_fence
    glyph: x
    color: "#8a9498"
    solid: true
  wreck:
    name: Wreck
    description: Blocks the way, but not the view.
    sprite: wreck
    glyph: "&"
    color: "#807068"
    solid: true
