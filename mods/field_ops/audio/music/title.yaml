# D minor: the motif in full, over a pulse. Every other track quotes it.
# Beside each section are its chords, bar by bar.
music:
  title:
    volume: 95
    tempo: 100
    parts:
      beacon: { instrument: beacon, volume: 125, pan: 15 }
      lead: { instrument: lead, volume: 130, pan: -10 }
      brass: { instrument: brass, volume: 110, pan: -20 }
      pulse: { instrument: pulse, volume: 125, pan: 35 }
      pad: { instrument: pad, volume: 80 }
      bass: { instrument: bass, volume: 135 }
      kick: { instrument: kick, volume: 95 }
      rim: { instrument: rim, volume: 90, pan: -30 }
      snare: { instrument: snare, volume: 70 }
      tom: { instrument: tom, volume: 55, pan: -20 }
      hat: { instrument: hat, volume: 115, pan: 35 }
      crash: { instrument: crash, volume: 40, pan: -30 }
    sections:
      signal: # Dm | Dm
        notes:
          pulse: D4 . D4 D4 .:2 D4 . D4 .:3 D4 D4 .:2 | D4 . D4 D4 .:2 D4 . D4 .:3 F4 . A3 .
          bass: D2:3 D2m:3 .:10
      insertion: # Dm | Dm | Gm/D | Gm/D | Bb | Gm | Asus4 | A
        notes:
          beacon: |
            D5:3 A5:3 G#5:2 E5:2 F5:6 | -:8 .:8 | D5:3 A5:3 G#5:2 C6:2 Bb5:6 | -:8 .:4 A5:2 G5:2 |
            F5:3 D6:3 C6:2 A5:2 Bb5:6 | G5:6 Bb5:2 D6:8 | E6:6 D6:2 A5:8 | C#6:10 .:6
          pulse: |
            D4 . D4 D4 .:2 D4 . D4 .:3 F4 . A3 . | D4 . D4 D4 .:2 D4 . D4 .:3 F4 . A3 . |
            D4 . D4 D4 .:2 D4 . D4 .:3 G4 . Bb3 . | D4 . D4 D4 .:2 D4 . D4 .:3 G4 . Bb3 . |
            D4 . D4 D4 .:2 D4 . D4 .:3 F4 . Bb3 . | D4 . D4 D4 .:2 D4 . D4 .:3 G4 . Bb3 . |
            D4 . D4 D4 .:2 D4 . D4 .:3 E4 . A3 . | C#4 . C#4 C#4 .:2 C#4 . C#4 .:3 E4 . A3 .
          bass: |
            (D2:3 D2m:3 D2:2 .:4 D2m:2 D2:2 |)*4 Bb1:3 Bb1m:3 Bb1:2 .:4 Bb1m:2 Bb1:2 | G2:3 G2m:3 G2:2 .:4 G2m:2 G2:2 |
            A1:3 A1m:3 A1:2 .:4 A1m:2 A1:2 | A1:3 A1m:3 A1:2 .:4 A1m:2 A1:2
          kick: x..o............
          rim: ............x...
          hat: ..o...x...o...xo
      advance: # Dm | Dm | Gm | Gm | Bb | Eb | A | Dm
        notes:
          lead: |
            D4:3 A4:3 G#4:2 E4:2 F4:6 | -:8 .:8 | D4:3 A4:3 G#4:2 C5:2 Bb4:6 | -:8 .:4 A4:2 G4:2 |
            F4:3 D5:3 E5:2 D5:2 F5:6 | G5:6 F5:2 Eb5:4 Bb4:4 | A4:6 C#5:2 E5:4 C#5:4 | D5:10 .:6
          pulse: |
            (A3 D4 F4 D4)*4 | (A3 D4 F4 D4)*4 | (Bb3 D4 G4 D4)*4 | (Bb3 D4 G4 D4)*4 |
            (Bb3 D4 F4 D4)*4 | (Bb3 Eb4 G4 Eb4)*4 | (A3 C#4 E4 C#4)*4 | (A3 D4 F4 D4)*4
          pad: |
            F3+A3+D4:16 | F3+A3+D4:16 | G3+Bb3+D4:16 | G3+Bb3+D4:16 |
            F3+Bb3+D4:16 | G3+Bb3+Eb4:16 | A3+C#4+E4:16 | F3+A3+D4:16
          bass: |
            D2:2 D2m D2 . D2m D3:2 D2:2 D2m D2 . D2m A2:2 |
            D2:2 D2m D2 . D2m D3:2 D2:2 D2m D2 . D2m A2:2 |
            G2:2 G2m G2 . G2m G3:2 G2:2 G2m G2 . G2m D3:2 |
            G2:2 G2m G2 . G2m G3:2 G2:2 G2m G2 . G2m D3:2 |
            Bb1:2 Bb1m Bb1 . Bb1m Bb2:2 Bb1:2 Bb1m Bb1 . Bb1m F2:2 |
            Eb2:2 Eb2m Eb2 . Eb2m Eb3:2 Eb2:2 Eb2m Eb2 . Eb2m Bb2:2 |
            A1:2 A1m A1 . A1m A2:2 A1:2 A1m A1 . A1m E2:2 |
            D2:2 D2m D2 . D2m D3:2 D2:2 D2m D2 . D2m A2:2
          kick: x..x......x.....
          snare: (....x.......x... |)*3 ....x.......x.oo
          hat: x.o.x.oox.o.x.oo
          crash: x:16 | (.:16 |)*7
      resolve: # Bb | C | Am | Dm | Gm | Eb | Asus4 | A
        notes:
          brass: |
            F4:6 Bb4:2 D5:8 | E5:6 C5:2 G4:8 | E4:6 A4:2 C5:6 E5:2 | F5:6 E5:2 D5:6 .:2 |
            D5:6 Bb4:2 G4:4 Bb4:4 | Eb5:6 F5:2 G5:8 | E5:8 D5:8 | C#5:12 .:4
          pulse: |
            Bb3 F4 Bb4 Bb3 F4 Bb4 Bb3 F4 Bb4 Bb3 F4 Bb4 F4 D4 Bb3 D4 |
            C4 G4 C5 C4 G4 C5 C4 G4 C5 C4 G4 C5 G4 E4 C4 E4 |
            A3 E4 A4 A3 E4 A4 A3 E4 A4 A3 E4 A4 E4 C4 A3 C4 |
            A3 F4 A4 A3 F4 A4 A3 F4 A4 A3 F4 A4 F4 D4 A3 D4 |
            Bb3 G4 Bb4 Bb3 G4 Bb4 Bb3 G4 Bb4 Bb3 G4 Bb4 G4 D4 Bb3 D4 |
            Bb3 G4 Bb4 Bb3 G4 Bb4 Bb3 G4 Bb4 Bb3 G4 Bb4 G4 Eb4 Bb3 Eb4 |
            A3 E4 A4 A3 E4 A4 A3 E4 A4 A3 E4 A4 E4 D4 A3 D4 |
            A3 E4 A4 A3 E4 A4 A3 E4 A4 A3 E4 A4 E4 C#4 A3 C#4
          pad: |
            F3+Bb3+D4:16 | G3+C4+E4:16 | A3+C4+E4:16 | F3+A3+D4:16 |
            G3+Bb3+D4:16 | G3+Bb3+Eb4:16 | A3+D4+E4:16 | A3+C#4+E4:16
          bass: |
            Bb1:6 Bb1:6 F2:4 | C2:6 C2:6 G2:4 | A1:6 A1:6 E2:4 | D2:6 D2:6 A2:4 |
            G2:6 G2:6 D3:4 | Eb2:6 Eb2:6 Bb2:4 | A1:6 A1:6 E2:4 | A1:6 A1:6 E2:4
          kick: x.....x.....o...
          snare: ........x.......
          tom: |
            .:12 D3:2 A2:2 | .:16 | .:12 D3:2 A2:2 | .:16 |
            .:12 D3:2 A2:2 | .:16 | .:16 | D3:3 D3:3 A2:2 A2:2 F2:2 F2 F2 D2:2
          hat: x.o.x.o.x.o.x.o.
          crash: x:16 | (.:16 |)*3
    intro: [signal]
    loop: [insertion, advance, resolve]
