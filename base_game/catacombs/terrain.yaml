# Props that lie on the floor. Levels lay the terrain `grave_mud`; its prop is for the saves and mods that name it.
props:
  grave_mud:
    name: Grave Mud
    description: Holds whoever steps in it for a turn.
    sprite: grave_mud
    glyph: "~"
    color: "#9a7048"
    avoid: true
    script: catacombs/props/grave_mud.rhai
    params: { effect: mired }
    types: { effect: effect id }

  bone_pile:
    name: Bone Pile
    description: Ghouls eat it to heal. Your step scatters it.
    sprite: bone_pile
    glyph: ";"
    script: catacombs/props/bone_pile.rhai

effects:
  mired:
    name: Mired
    sprite: crypt_icon_mud
    rounds: 2 # the round of the step, and one more
    traits: { holds: {} }
