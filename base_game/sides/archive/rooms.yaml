# The side rooms, each with a chest, and the Head Librarian's lairs.
rooms:
  # The inkwells splash whoever comes between them, and inky feet cross the paper in silence.
  archive_scriptorium:
    map: |
      #..pCp..#
      .I.ppp.I.
      .~..b..~.
      .I.....I.
      #.......#
    legend:
      I: { terrain: archive_inkwell }
      "~": { terrain: archive_ink }
      p: { terrain: archive_paper }
      C: { prop: archive_catalogue }
      b: archive_blot

  # There is no quiet way to the chest, but one lamp would clear the room.
  archive_returns:
    map: |
      #BpCpB#
      Bpfpppp
      ppppBpB
      .LpppL.
      .......
    legend:
      B: { terrain: archive_books }
      p: { terrain: archive_paper }
      L: { terrain: archive_lamp }
      C: { prop: archive_catalogue }
      f: archive_folio

  # One push runs the length of the room, through whoever reads in it.
  archive_cage:
    map: |
      ........#
      .S..S..S#
      .S.cS.v.C
      .S..S..S#
      ........#
    legend:
      S: { terrain: archive_shelf }
      C: { prop: archive_catalogue }
      c: archive_censor
      v: archive_shelver

  # A fight on the rug is the one that its Shusher never hears.
  archive_reading_room:
    map: |
      #SSCSS#
      L.psp.L
      .rrrrr.
      .rrrrr.
      .......
    legend:
      S: { terrain: archive_shelf }
      L: { terrain: archive_lamp }
      r: { terrain: archive_rug }
      p: { terrain: archive_paper }
      C: { prop: archive_catalogue }
      s: archive_shusher

  # In both lairs the gaps are two cells wide, so that she fits everywhere.
  archive_rotunda:
    map: |
      #L......L#
      ..........
      ..SS..SS..
      ..S....S..
      r........r
      r........r
      ..S....S..
      ..SS..SS..
      ..........
      #I......I#
    legend: &lair
      S: { terrain: archive_shelf }
      L: { terrain: archive_lamp }
      I: { terrain: archive_inkwell }
      r: { terrain: archive_rug }

  archive_strongroom:
    map: |
      L..........I
      ............
      ..SSS..SSS..
      r..........r
      r..........r
      ..SSS..SSS..
      ............
      I..........L
    legend: *lair

props:
  archive_catalogue:
    name: Card Catalogue
    description: Walk into it. Try under T, for treasure.
    sprite: archive_catalogue
    glyph: "="
    color: "#ffc83d"
    solid: true
    traits:
      base:container: { table: base:catacomb_chest, opened: archive_rifled_catalogue, least_gold: 8, most_gold: 16 }

  archive_rifled_catalogue:
    name: Empty Drawers
    sprite: archive_rifled_catalogue
    glyph: "_"
    color: "#77738a"
    solid: true
