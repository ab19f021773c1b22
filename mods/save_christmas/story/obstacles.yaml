# What stands in the story's way. Each says so until the hero carries what it `needs`, and then gives way.
props:
  ice_heap:
    name: Heap of ice
    description: A shovel would shift it.
    sprite: ice_heap
    glyph: "X"
    color: "#c8f4ff"
    solid: true
    gate: true
    hints: { visit: 1 }
    script: story/obstacle.rhai
    params:
      needs: shovel
      used_up: false
      objective: ice.mountain
      becomes: ""
      sound: shovel
      message: You shovel the ice aside.
    talk:
      ice_heap: { unless: { carries: { shovel: 1 } } }

  iced_door:
    extends: ice_heap
    name: Frozen door
    sprite: door_iced
    glyph: "+"
    params: { objective: ice.door, becomes: ruin_door, message: You chip the door free. Somebody is knocking inside. }

  locked_door:
    extends: ice_heap
    name: Door with no knob
    description: There is a square hole where the knob should be.
    sprite: door_locked
    glyph: "+"
    color: "#ffd040"
    opaque: true
    params:
      needs: doorknob
      used_up: true
      objective: little_room.door
      sound: door
      message: The doorknob fits, and the door swings open.
    talk:
      $replace:
        locked_door: { unless: { carries: { doorknob: 1 } } }

  chest:
    name: Chest
    sprite: chest
    glyph: "C"
    color: "#ffd040"
    solid: true
    hints: { visit: 1 }
    script: story/chest.rhai

  open_chest:
    name: Empty chest
    sprite: chest_open
    glyph: "c"
    color: "#b08050"
    solid: true

prompts:
  ice_heap:
    extends: remark
    text: You kick it. It wins. This is a job for a shovel, and Old Barnaby in the hovel used to have one.
  locked_door:
    extends: remark
    text: >-
      A voice says: Hello? Is that a person? The knob has come off! I heard somebody put it in a chest, at the far end
      of the house.
  chest:
    extends: remark
    title: Chest
    portrait: doorknob
    text: Under some mothballs lies a brass doorknob, neatly labelled DOORKNOB. It is as good as a key.
