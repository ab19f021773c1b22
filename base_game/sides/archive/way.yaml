# The way into the Hushed Archive, the side labyrinth of the catacombs.
systems:
  archive_way:
    traits:
      base:side_way:
        level: archive
        key: archive_key
        key_in: base:labyrinth_4
        way_in: base:labyrinth_5
        locked: archive_locked_way
        open: archive_open_way
        prompt: archive_way

items:
  archive_key:
    name: Reader's Key
    description: Admits one. Quietly.
    sprite: archive_key
    glyph: "-"
    color: "#58e0a0"
    pocket: true
    bound: true

props:
  archive_locked_way:
    extends: base:locked_way
    name: Clasped Tome
    sprite: archive_locked_way

  archive_open_way:
    extends: base:open_way
    name: Paper Stairs
    sprite: archive_open_way

prompts:
  archive_way:
    extends: base:side_way
    title: The Hushed Archive
    text: Shelves fall, paper burns, and the staff hate noise. Their chief keeps a book that builds walls.
