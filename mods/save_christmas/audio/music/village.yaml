# G major: a trot through the snow, with sleigh bells.
# Beside each section are its chords, bar by bar.
music:
  village:
    volume: 84
    tempo: 108
    parts:
      flute: { instrument: flute, volume: 140, pan: -20 }
      celesta: { instrument: celesta, volume: 95, pan: 25 }
      clarinet: { instrument: clarinet, pan: 20 }
      accordion: { instrument: accordion, volume: 110, pan: -40 }
      harp: { instrument: harp, volume: 70, pan: 35 }
      strings: { instrument: strings, volume: 50 }
      bass: { instrument: upright_bass, volume: 135 }
      sleigh: { instrument: sleigh_bells, volume: 185, pan: 35 }
      hooves: { instrument: woodblock, pan: -35 }
      brush: { instrument: brush }
    sections:
      harness: # G | D7
        notes:
          accordion: (.:2 B3+D4+G4 .)*4 | (.:2 C4+F#4+A4 .)*4
          bass: (G2:3 . D2:3 .)*2 | (D2:3 . A1:3 .)*2
          sleigh: x.o.x.oox.o.x.oo
      lane: # G | Am | D7 | G | Em | A7 | D A7 | D
        notes:
          flute: |
            D5:2 G5:3 A5 B5:2 G5:2 .:2 D5:4 | E5:2 G5:3 A5 C6:2 A5:4 E5:4 | F#5:2 A5:2 D6:3 C6 A5:2 F#5:2 E5:2 F#5:2 |
            G5:2 B5:2 D5:8 .:4 | E5:2 G5:3 A5 B5:2 G5:2 .:2 E5:4 | C#5:2 E5:3 G5 B5:2 A5:4 G5:4 |
            F#5:4 A5:2 F#5:2 E5:4 C#5:4 | D5:10 .:6
          accordion: |
            (.:2 B3+D4+G4 .)*4 | (.:2 C4+E4+A4 .)*4 | (.:2 C4+F#4+A4 .)*4 |
            (.:2 B3+D4+G4 .)*4 | (.:2 B3+E4+G4 .)*4 | (.:2 C#4+E4+G4 .)*4 |
            .:2 D4+F#4+A4 . .:2 D4+F#4+A4 . .:2 C#4+E4+G4 . .:2 C#4+E4+G4 . | (.:2 D4+F#4+A4 .)*4
          bass: |
            (G2:3 . D2:3 .)*2 | A1:3 . E2:3 . A1:3 . C2:2 E2:2 | (D2:3 . A1:3 .)*2 |
            G2:3 . D2:3 . G2:3 . B2:2 D3:2 | (E2:3 . B1:3 .)*2 | A1:3 . E2:3 . A1:3 . C#2:2 E2:2 |
            D2:3 . A1:3 . A1:3 . E2:3 . | D2:3 . A1:3 . D2:3 . F#2:2 A2:2
          sleigh: x.o.x.oox.o.x.oo
          brush: ....x.......x..o
      square: # G | Am | D7 | G | G7 | C Cm | G D7 | G
        like: lane
        notes:
          flute: |
            B4:2 B4:3 D5 D5:2 D5:2 .:2 B4:4 | C5:2 E5:3 E5 E5:2 E5:4 C5:4 | D5:2 C5:2 F#5:3 A5 F#5:2 D5:2 C5:2 D5:2 |
            D5:2 D5:2 B4:8 .:4 | B4:2 D5:3 G5 F5:2 G5:2 .:2 D5:4 | C5:2 E5:2 E5:4 C5:2 Eb5:2 Eb5:4 |
            D5:3 D5 B4:4 A4:2 A4:2 C5:4 | B4:10 .:6
          celesta: |
            D5:2 G5:3 A5 B5:2 G5:2 .:2 D5:4 | E5:2 G5:3 A5 C6:2 A5:4 E5:4 | F#5:2 A5:2 D6:3 C6 A5:2 F#5:2 E5:2 F#5:2 |
            G5:2 B5:2 D5:8 .:4 | G5:2 B5:3 C6 D6:2 B5:2 .:2 F5:4 | E5:2 G5:2 C6:4 Eb5:2 G5:2 C6:4 |
            B5:3 G5 D5:4 C5:2 F#5:2 A5:4 | G5:10 .:6
          accordion: |
            (.:2 B3+D4+G4 .)*4 | (.:2 C4+E4+A4 .)*4 | (.:2 C4+F#4+A4 .)*4 |
            (.:2 B3+D4+G4 .)*4 | (.:2 B3+D4+F4 .)*4 | .:2 C4+E4+G4 . .:2 C4+E4+G4 . .:2 C4+Eb4+G4 . .:2 C4+Eb4+G4 . |
            .:2 B3+D4+G4 . .:2 B3+D4+G4 . .:2 C4+F#4+A4 . .:2 C4+F#4+A4 . | (.:2 B3+D4+G4 .)*4
          bass: |
            (G2:3 . D2:3 .)*2 | A1:3 . E2:3 . A1:3 . C2:2 E2:2 | (D2:3 . A1:3 .)*2 |
            G2:3 . D2:3 . G2:3 . B2:2 D3:2 | (G2:3 . D2:3 .)*2 | C2:3 . G2:3 . C2:3 . Eb2:2 G2:2 |
            G2:3 . D2:3 . D2:3 . A1:3 . | G2:3 . D2:3 . G2:3 . B2:2 D3:2
          hooves: (D5:2 G5m:2)*4
      windows: # Cmaj7 | Bm | Am | Em | F | C/E | A7 | D7
        notes:
          celesta: .:16 | .:8 F#5:2 B5:2 D6:4 | .:16 | .:8 G5:2 B5:2 E6:4 | .:16 | .:8 G5:2 C6:2 E6:4 | .:16 | .:16
          clarinet: |
            E4:6 G4:2 B4:6 A4:2 | F#4:6 D4:2 B3:8 | C4:4 E4:4 A4:4 C5:4 | B4:6 A4:2 G4:6 .:2 |
            A4:6 C5:2 F5:6 E5:2 | E5:4 C5:4 G4:8 | A4:4 C#5:4 E5:4 G5:4 | F#5:6 D5:2 C5:4 A4:4
          harp: |
            C3:2 G3:2 C4:2 E4:4 C4:2 G3:2 C4:2 | B2:2 F#3:2 B3:2 D4:4 B3:2 F#3:2 B3:2 |
            A2:2 E3:2 A3:2 C4:4 A3:2 E3:2 A3:2 | E2:2 B2:2 E3:2 G3:4 E3:2 B2:2 E3:2 |
            F2:2 C3:2 F3:2 A3:4 F3:2 C3:2 F3:2 | E2:2 G2:2 E3:2 C4:4 E3:2 G2:2 E3:2 |
            A2:2 E3:2 A3:2 C#4:4 A3:2 E3:2 A3:2 | D3:2 A3:2 D4:2 F#4:4 D4:2 A3:2 D4:2
          strings: |
            G3+B3+E4:16 | B3+D4+F#4:16 | A3+C4+E4:16 | G3+B3+E4:16 |
            A3+C4+F4:16 | G3+C4+E4:16 | G3+C#4+E4:16 | A3+C4+F#4:16
          bass: |
            C2:10 .:2 G2:4 | B1:10 .:2 F#2:4 | A1:10 .:2 E2:4 | E2:10 .:2 B2:4 |
            F2:10 .:2 C3:4 | E2:10 .:2 G2:4 | A1:10 .:2 E2:4 | D2:10 .:2 A2:4
          sleigh: o...x...o...x...
    intro: [harness]
    loop: [lane, square, windows]
