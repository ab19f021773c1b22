# Doors, and other things that bar a way until they are dealt with.
terrains:
  door:
    name: Door
    description: Anyone can open it. It keeps out sight and gas.
    sprite: door
    sideways: door_sideways
    glyph: "+"
    color: "#c8925a"
    sound: door_open
    tags: [flammable]
    opaque: true
    airtight: true
    opened: open_door
  open_door:
    name: Open Door
    description: Stand beside it to shut it.
    sprite: open_door
    sideways: open_door_sideways
    glyph: "'"
    color: "#c8925a"
    tags: [flammable]
  locked_door:
    extends: door
    name: Locked Door
    description: Its key is somewhere on this side.
    sprite: locked_door
    sideways: locked_door_sideways
    color: "#ffc83d"
    sound: unlock
    tags: [metal]
    key: iron_key
  portcullis:
    name: Portcullis
    description: A lever lifts it. Shots pass through the bars.
    sprite: portcullis
    sideways: portcullis_sideways
    glyph: "#"
    color: "#b8bcc8"
    tags: [metal]
    passable: []
  raised_portcullis:
    name: Raised Portcullis
    sprite: raised_portcullis
    glyph: "'"
    color: "#b8bcc8"
  barricade:
    name: Barricade
    description: Dry timber. A flame or a blast would clear it.
    sprite: barricade
    glyph: "#"
    color: "#c8925a"
    tags: [flammable, brittle]
    passable: []
    dug: scree
  # A sharp eye can spot these two by their cracks.
  secret_door:
    name: Secret Door
    sprite: secret_crack
    looks_like_wall: true
    glyph: "'"
    sound: secret_found
    opaque: true
    airtight: true
    bumped: none
  cracked_wall:
    name: Cracked Wall
    sprite: wall_cracks
    looks_like_wall: true
    glyph: "%"
    tags: [brittle]
    passable: []
    opaque: true
    airtight: true
    dug: scree

items:
  iron_key:
    name: Iron Key
    description: Fits any locked door, once.
    sprite: iron_key
    glyph: "-"
    color: "#ffc83d"
    pocket: true
    bound: true
    stack: 99

props:
  lever:
    name: Lever
    description: Lifts every portcullis in the labyrinth.
    sprite: lever
    glyph: "/"
    color: "#ffc83d"
    solid: true
    traits: { changes_terrain: { from: portcullis, to: raised_portcullis, leaves: pulled_lever } }
  pulled_lever:
    name: Pulled Lever
    sprite: pulled_lever
    glyph: "\\"
    color: "#77738a"
    solid: true

systems:
  doors:
    script: ground/scripts/shuts_doors.rhai
    params: { open: open_door, shut: door }
    types: { open: terrain id, shut: terrain id }
