props:
  pond_sign:
    name: Signpost
    sprite: signpost
    glyph: "?"
    color: "#d8a868"
    solid: true
    talk: pond_sign
  firwood_sign: { extends: pond_sign, talk: { $replace: { firwood_sign: {} } } }
  mountain_sign: { extends: pond_sign, talk: { $replace: { mountain_sign: {} } } }
  cave_sign: { extends: pond_sign, talk: { $replace: { cave_sign: {} } } }
  garden_sign: { extends: pond_sign, talk: { $replace: { garden_sign: {} } } }
  ice_sign: { extends: pond_sign, talk: { $replace: { ice_sign: {} } } }
  summit_sign: { extends: pond_sign, talk: { $replace: { summit_sign: {} } } }

  snowman:
    name: Snowman
    description: He looks as if he knows something.
    sprite: snowman
    glyph: "8"
    color: "#ffffff"
    solid: true
    talk: snowman
  small_snowman:
    extends: snowman
    description: Fenced in for his own good.
    talk: { $replace: { small_snowman: {} } }

prompts:
  pond_sign:
    extends: remark
    text: "West: the Mill Pond. Small monsters only. A good place to learn to swing."
  firwood_sign:
    extends: remark
    text: "East: the Firwood and Glimmer Cave. Please do not feed the wolf."
  mountain_sign:
    extends: remark
    text: "North: Ice Mountain. Nothing lives up there but yetis and one old elf, and the yetis are friendlier."
  cave_sign:
    extends: remark
    text: Glimmer Cave. Monsters of level 4 and up. Mind your head, and anything hanging above it.
  garden_sign:
    extends: remark
    text: Barnaby's mushrooms. Keep out. That includes the mushrooms that have got out.
  ice_sign:
    extends: remark
    text: Path closed by ice. Bring your own shovel. Monsters of level 8 and up.
  summit_sign:
    extends: remark
    text: NO VISITORS. NO CAROLS. Underneath, much smaller, it says to mind the step, as it is slippery.

  snowman:
    extends: remark
    text: >-
      The snowman says nothing, but somehow you gather that a monster winding up is the moment for the Lens, and that
      a burrow is the place to practise.
  small_snowman:
    extends: remark
    text: This one has two carrots and no eyes. Nell made him.
