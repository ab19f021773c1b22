# Getting about, and what is found on the way.
sounds:
  step:
    step: 18
    vary: 260
    volume: 30
    layers:
      snow: { notes: "o x o:2", instrument: sfx_crunch }
      boot: { notes: "C3:2", instrument: sfx_thump, volume: 22 }

  door:
    step: 45
    vary: 70
    volume: 60
    layers:
      latch: { notes: "A5 E5", instrument: woodblock, volume: 150 }
      hinge: { notes: ". E2:5", instrument: sfx_hinge, volume: 40 }
      frame: { notes: ".:7 A2:3", instrument: sfx_thump, volume: 80 }

  pick_up:
    step: 50
    vary: 30
    volume: 45
    layers:
      twinkle: { notes: "C5 G5:2", instrument: sfx_twinkle }

  # The first notes of the title's waltz.
  present:
    step: 75
    volume: 75
    layers:
      tune: { notes: "A5:2 E5 F5 C6:4", instrument: music_box }
      ribbon: { notes: "o.o.Xo", instrument: sleigh_bells, volume: 90 }
      chord: { notes: ".:4 F4+A4+C5:4", instrument: harp, volume: 90 }

  shovel:
    step: 35
    vary: 140
    volume: 75
    layers:
      blade: { notes: "D5:2", instrument: sfx_glass, volume: 45 }
      bite: { notes: "X:2 x o x o", instrument: sfx_crunch, volume: 150 }
      chips: { notes: ".:4 A6 E6 C7", instrument: sfx_glass, volume: 25 }
      toss: { notes: ".:6 x:5", instrument: sfx_whoosh, volume: 70 }

  chest:
    step: 55
    vary: 20
    volume: 55
    layers:
      lid: { notes: "D4:6 G3", instrument: woodblock, volume: 170 }
      hinge: { notes: ". B1:5", instrument: sfx_hinge, volume: 40 }
      treasure: { notes: ".:7 F5 Bb5 D6 F6:3", instrument: celesta }
