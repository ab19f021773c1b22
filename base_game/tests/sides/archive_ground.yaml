name: A toppled shelf topples the next, and hits everyone on the way
level: archive
map: "#@S.gS.h.i#"
legend: { S: { terrain: archive_shelf }, g: goblin, h: goblin, i: goblin }
hero: { stats: { atk: 3 } }
cast:
  g: { stats: { hp: 20, def: 0 } }
  h: { stats: { hp: 20, def: 0 } }
  i: { stats: { hp: 20, def: 0 } }
steps:
  - right
  - expect: { reacted: archive_shelves_fall }
  - expect:
      hero: { at: [1, 0] }
      g: { hp: 13, at: [4, 0] }
      h: { hp: 13, at: [7, 0] }
      i: { hp: 20 }
      cell:
        - { at: [2, 0], terrain: archive_books }
        - { at: [3, 0], terrain: archive_paper }
        - { at: [5, 0], terrain: archive_books }
---
name: A shelf that falls on a lamp starts a fire, which runs back along the paper
level: archive
map: "#@.S.L...+g#"
legend: { S: { terrain: archive_shelf }, L: { terrain: archive_lamp }, g: goblin }
steps:
  - right
  - right
  - expect: { reacted: archive_lamps_break }
  - left
  - wait
  - expect: { cell: [{ at: [3, 0], terrain: ash }, { at: [4, 0], terrain: ash }] }
---
name: A lamp spills fire ahead, and ink stops it
level: archive
map: "#@Lppp~p#"
legend: { L: { terrain: archive_lamp }, p: { terrain: archive_paper }, "~": { terrain: archive_ink } }
steps:
  - right
  - repeat: 4 wait
  - expect: { cell: [{ at: [5, 0], terrain: ash }, { at: [7, 0], terrain: archive_paper }] }
---
name: An inkwell blinds whoever is behind it
level: archive
map: "#@Ig..#"
legend: { I: { terrain: archive_inkwell }, g: goblin }
hero: { stats: { def: 0 } }
cast: { g: { stats: { atk: 5 } } }
steps:
  - right
  - expect: { reacted: [archive_inkwells_break, archive_ink_clings] }
  - wait
  - expect: { hero: { hp: 8 }, cell: { at: [4, 0], terrain: archive_ink } }
---
name: A reader ignores a step on the boards, but not one on paper
level: archive
map: "#@.p..v#"
legend: { p: { terrain: archive_paper }, v: archive_shelver }
steps:
  - right
  - wait
  - expect: { v: { at: [6, 0], awake: true } }
  - right
  - expect: { v: { at: [5, 0] } }
---
name: Inky feet leave tracks, and cross paper in silence
level: archive
map: "#@~pp..v#"
legend: { p: { terrain: archive_paper }, "~": { terrain: archive_ink }, v: archive_shelver }
steps:
  - repeat: 4 right
  - expect: { v: { at: [7, 0] }, cell: { at: [3, 0], terrain: archive_tracks } }
---
name: A blow disturbs the readers near it, and no others
level: archive
map: "#w.......g@...v#"
legend: { g: goblin, v: archive_shelver, w: archive_shelver }
cast: { g: { stats: { hp: 20 } } }
steps:
  - left
  - expect: { v: { at: [13, 0] }, w: { at: [1, 0] } }
---
name: A blow from a rug disturbs nobody
level: archive
map: "#g@...v#"
legend: { g: goblin, v: archive_shelver, "@": { terrain: archive_rug } }
hero: { stats: { atk: 9 } }
cast: { g: { stats: { hp: 3 } } }
steps:
  - left
  - expect: { g: dead, v: { at: [6, 0] } }
---
name: The last reader gives up its book
level: archive
map: |
  ##########
  #.g#######
  #h@.....v#
  #.i#######
  ##########
legend: { g: goblin, h: goblin, i: goblin, v: archive_shelver }
hero: { stats: { atk: 9, hp: 30 } }
steps:
  - up
  - left
  - expect: { v: { at: [8, 2] } }
  - down
  - wait
  - expect: { v: { at: [7, 2] } }
---
name: A reader who is stared at for long looks up
level: archive
map: "#@...v#"
legend: { v: archive_shelver }
steps:
  - repeat: 15 wait
  - expect: { v: { at: [5, 0] } }
  - wait
  - expect: { v: { at: [4, 0] } }
