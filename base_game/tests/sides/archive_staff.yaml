name: A Shusher marks where blows were struck, and spares neither side
level: archive
map: |
  #######
  #g@..s#
  #.....#
  #######
legend: { g: goblin, s: archive_shusher }
hero: { stats: { atk: 1, def: 9, res: 1, hp: 20 } }
cast: { g: { stats: { hp: 30, def: 0, res: 0 } }, s: { stats: { mag: 4 } } }
steps:
  - left
  - expect: { cell: [{ at: [2, 1], effects: { archive_hush: 1 } }, { at: [1, 1], effects: { archive_hush: 1 } }] }
  - wait
  - expect: { hero: { hp: 12 }, g: { hp: 21 } }
---
name: A Shusher marks no hero who cannot step away
level: archive
map: "#@s#"
legend: { s: archive_shusher }
steps:
  - right
  - expect: { cell: { at: [1, 0], effects: { archive_hush: 0 } } }
---
# A step on paper rouses each of the next few enemies from its book.
name: A Shelver marks a shelf's fall, and it lands on a hero who stays
level: archive
map: |
  #######
  #.S...#
  #@p..v#
  #.....#
  #######
legend: { p: { terrain: archive_paper }, S: { terrain: archive_shelf }, v: archive_shelver }
hero: { stats: { def: 5, hp: 20 } }
cast: { v: { stats: { atk: 8 } } }
steps:
  - right
  - expect: { cell: { at: [2, 3], effects: { archive_falling_shelf: 1 } } }
  - wait
  - expect: { hero: { hp: 14 }, cell: { at: [2, 1], terrain: archive_books } }
---
name: Toppling the marked shelf first spoils a Shelver's attack
level: archive
map: |
  #######
  #.S...#
  #@p..v#
  #.....#
  #######
legend: { p: { terrain: archive_paper }, S: { terrain: archive_shelf }, v: archive_shelver }
steps:
  - right
  - expect: { cell: { at: [2, 2], effects: { archive_falling_shelf: 1 } } }
  - up
  - expect: { hero: { hp: 10 } }
---
name: A Blot wells up from the tracks beside the hero
level: archive
map: |
  #########
  #@pt..b.#
  #########
legend: { p: { terrain: archive_paper }, t: { terrain: archive_tracks }, b: archive_blot }
steps:
  - right
  - expect: { b: { at: [3, 1] }, said: wells up }
---
name: A Blot's spray blinds, and leaves ink
level: archive
map: |
  #######
  #.....#
  #@p..b#
  #.....#
  #######
legend: { p: { terrain: archive_paper }, b: archive_blot }
steps:
  - right
  - wait
  - expect: { cell: [{ at: [2, 2], terrain: archive_ink }, { at: [5, 2], visible: false }] }
---
name: A Folio flies down its lane once the hero has left it, and sheds paper
level: archive
map: |
  #######
  #@p..f#
  #.....#
  #######
legend: { p: { terrain: archive_paper }, f: archive_folio }
steps:
  - right
  - expect: { cell: { at: [2, 1], effects: { archive_paper_cuts: 1 } } }
  - down
  - expect: { hero: { hp: 10 }, f: { at: [1, 1] }, cell: { at: [3, 1], terrain: archive_paper } }
---
name: A Censor's X lights the shelf on its corner
level: archive
map: |
  #######
  #S....#
  #@p..c#
  #.....#
  #######
legend: { p: { terrain: archive_paper }, S: { terrain: archive_shelf }, c: archive_censor }
steps:
  - right
  - down
  - wait
  - expect: { cell: { at: [1, 1], terrain: ash } }
---
name: At closing time the shelves stand up, the lamps break, and pages storm
level: archive
map: |
  #########
  #B.....L#
  #.......#
  #..@O...#
  #.......#
  #########
legend: { B: { terrain: archive_books }, L: { terrain: archive_lamp }, O: archive_owl }
hero: { stats: { atk: 9 } }
cast: { O: { hp: 31, stats: { hp: 60, def: 2 } } }
steps:
  - right
  - expect:
      O: { phase: closing }
      reacted: archive_lamps_break
      cell: [{ at: [1, 1], terrain: archive_shelf }, { at: [3, 3], effects: { archive_paper_cuts: 1 } }]
---
name: The Head Librarian leaves the Pop-Up Book
level: archive
map: |
  #####
  #@O.#
  #...#
  #####
legend: { O: archive_owl }
cast: { O: { hp: 1 } }
steps:
  - right
  - right
  - expect: { O: dead, hero: { items: { archive_pop_up_book: 1 } } }
---
name: The Pop-Up Book raises a row of shelves, which fall together
map: |
  #######
  #...g.#
  #@....#
  #...h.#
  #######
legend: { g: goblin, h: goblin }
hero: { stats: { atk: 3 }, equip: [archive_pop_up_book] }
cast: { g: { stats: { hp: 20, def: 0 } }, h: { stats: { hp: 20, def: 0 } } }
steps:
  - refused: invoke archive_pop_up 1 2
  - invoke archive_pop_up 2 2
  - expect: { props: { archive_card_shelf: 3 } }
  - wait
  - right
  - expect: { props: { archive_card_shelf: 0 }, g: { hp: 13 }, h: { hp: 13 }, cell: { at: [3, 2], terrain: none } }
---
name: Pop-up shelves fold away, so they wall nobody in
map: "#@...g#"
legend: { g: goblin }
hero: { equip: [archive_pop_up_book] }
steps:
  - invoke archive_pop_up 2 0
  - repeat: 2 wait
  - expect: { props: { archive_card_shelf: 1 } }
  - wait
  - expect: { props: { archive_card_shelf: 0 } }
