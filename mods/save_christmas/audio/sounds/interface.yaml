# Menus, notices and fanfares.
sounds:
  focus:
    step: 25
    vary: 15
    volume: 42
    layers:
      tick: { notes: "C6", synth: { wave: triangle, decay: 70, sustain: 0, release: 25 } }

  press:
    step: 40
    volume: 38
    layers:
      tine: { notes: "F5 C6:2", synth: { wave: triangle, chord: [12], decay: 170, sustain: 0, release: 90 } }

  refusal:
    step: 55
    volume: 32
    layers:
      grumble: { notes: "E3 . Eb3:2", synth: { wave: square, attack: 10, release: 40, low_pass: 1400 } }
      knock: { notes: "E4:2 Eb4", instrument: woodblock, volume: 60 }

  quest:
    ducks: true
    step: 95
    volume: 70
    layers:
      call: { notes: "C5 F5 G5:2 E5 A5:4", instrument: handbell }
      chord: { notes: "F3+C4:2 C3+G3:3 F3+A3+C4:4", instrument: harp, volume: 110 }

  # A new level: the bell swings to and fro.
  bell:
    ducks: true
    step: 170
    volume: 85
    layers:
      clapper: { notes: "C6! G5 C6 G5 C6+E6:4", instrument: handbell }
      bronze: { notes: "C5:4 C5:4", instrument: tower_bell, volume: 70 }

  win_battle:
    ducks: true
    step: 85
    volume: 90
    layers:
      lead: { notes: "A4 D5 F#5:2 G5 E5 C6:2 A5 C#6 D6:6", instrument: trumpet }
      second: { notes: "F#4 A4 D5:2 E5 C5 G5:2 E5 A5 F#5:6", instrument: trumpet, volume: 60 }
      bass: { notes: "D2:4 C2:4 A1:2 D2:6", instrument: tuba, volume: 80 }
      bells: { notes: "x.oox.ooxx X:2", instrument: sleigh_bells, volume: 110 }
      cymbal: { notes: ".:10 x:3", instrument: cymbal, volume: 60 }
