# Three kinds of scenery. The first of each says what it does, and the rest only look different.
props:
  fern:
    name: Ferns
    description: Hides you, and anyone who falls in it.
    sprite: fern
    glyph: '"'
    color: "#4fb85a"
    tags: [cover] # stealth/senses.rhai looks for this
  tall_grass: { extends: fern, name: Tall grass, sprite: tall_grass, color: "#8cc84b" }
  reeds: { extends: fern, name: Reeds, sprite: reeds, color: "#5ab89a" }
  scrub: { extends: fern, name: Scrub, sprite: scrub, color: "#9aa850" }
  dune_grass: { extends: fern, name: Dune grass, sprite: dune_grass, color: "#b8c060" }
  snow_bush: { extends: fern, name: Dwarf willow, sprite: snow_bush, color: "#7fc0a8" }
  drift: { extends: fern, name: Snowdrift, sprite: drift, glyph: "~", color: "#c8e0ff", tags: [cover, snow] }

  palm:
    name: Palm
    description: Blocks the way and the view.
    sprite: palm
    glyph: T
    color: "#2f9a48"
    solid: true
    opaque: true
  pine: { extends: palm, name: Pine, sprite: pine, color: "#3f8a6a" }
  boulder: { extends: palm, name: Boulder, sprite: boulder, glyph: "0", color: "#a09888" }
  crate: { extends: palm, name: Crates, sprite: crate, glyph: "=", color: "#b08850" }
  tent: { extends: palm, name: Tent, sprite: tent, glyph: A, color: "#8a9a60" }
  locker: { extends: palm, name: Locker, sprite: locker, glyph: "]", color: "#8a9aa0" }

  cactus:
    name: Cactus
    description: Blocks the way, but not the view.
    sprite: cactus
    glyph: Y
    color: "#58a858"
    solid: true
  barrel: { extends: cactus, name: Barrel, sprite: barrel, glyph: o, color: "#9a7060" }
  sandbags: { extends: cactus, name: Sandbags, sprite: sandbags, glyph: n, color: "#b8a070" }
  wire_fence: { extends: cactus, name: Wire fence, sprite: wire_fence, glyph: x, color: "#8a9498" }
  wreck: { extends: cactus, name: Wreck, sprite: wreck, glyph: "&", color: "#807068" }
