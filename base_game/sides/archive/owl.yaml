# The champion of the archive, and the book that she keeps.
actors:
  archive_owl:
    extends: base:enemy
    name: Head Librarian
    description: Drop a shelf on her.
    sprite: archive_owl
    glyph: O
    sounds: { wake: archive_hoot, death: base:boss_death }
    tags: [boss]
    size: 2
    stats: { hp: 60, atk: 10, def: 2, mag: 6, res: 2 }
    traits:
      base:boss: {}
      base:leaves: { item: archive_pop_up_book }
      base:purse: { least: 20, most: 30, percent: 100 }
      base:fears_the_ground: { percent: 200 }
    phases:
      order:
        name: Keeping order
        at_percent: 100
        traits:
          base:minds_its_marks: {}
          archive_fells_shelves: { effect: archive_falling_shelf, range: 9, message: Her wings rock a shelf! }
          archive_shushes: { effect: archive_hush, range: 9, cooldown: 4 }
      closing:
        name: Closing time
        at_percent: 50
        message: "\"We are CLOSED.\""
        sprite: archive_owl_ruffled
        traits:
          base:minds_its_marks: {}
          archive_reshelves: {}
          base:weaves_doom:
            { effect: archive_paper_cuts, pattern: checkers, cooldown: 4, message: A storm of pages! Move! }
          archive_fells_shelves: { effect: archive_falling_shelf, range: 9, message: Her wings rock a shelf! }

items:
  archive_pop_up_book:
    name: Pop-Up Book
    description: "Ability: raise shelves, to hide behind or topple."
    sprite: archive_pop_up_book
    glyph: '"'
    slot: amulet
    stats: { res: 1 }
    abilities: [archive_pop_up]

abilities:
  archive_pop_up:
    name: Pop Up
    description: Three shelves stand beside you for 4 rounds.
    sprite: archive_pop_up_book
    sound: archive_flutter
    target: cell
    cooldown: 10
    script: sides/archive/scripts/pop_up.rhai
    params: { shelf: archive_card_shelf, rounds: 4 }
    types: { shelf: prop id }

props:
  archive_card_shelf:
    name: Pop-Up Shelf
    description: Walk into it to topple the row on all behind.
    sprite: archive_card_shelf
    glyph: "H"
    color: "#fff4dc"
    tags: [pop_up]
    solid: true
    opaque: true
    script: sides/archive/scripts/card_shelf.rhai
    params: { reach: 2, power: 3, stun: base:dazed, litter: none, carries: 7 }
    types: { stun: effect id, litter: terrain id }

traits:
  # For a phase: as it begins, the `fallen` cells of the room stand up as `shelf`, and the `lamp`s break.
  archive_reshelves:
    script: sides/archive/scripts/reshelves.rhai
    params: { fallen: archive_books, shelf: archive_shelf, lamp: archive_lamp }
    ids: { fallen: terrains, shelf: terrains, lamp: terrains }
