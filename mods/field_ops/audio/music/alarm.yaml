# D minor: the motif at a run. It starts on a blow, since it cuts in when the agent is seen.
# Beside each section are its chords, bar by bar.
music:
  alarm:
    tempo: 156
    parts:
      lead: { instrument: lead, volume: 150, pan: -10 }
      second: { instrument: lead, volume: 75, pan: 35 }
      brass: { instrument: brass, volume: 165, pan: -20 }
      siren: { instrument: siren, volume: 95, pan: 30 }
      pulse: { instrument: pulse, volume: 110, pan: 45 }
      stabs: { instrument: stab, volume: 95 }
      bass: { instrument: driven_bass }
      kick: { instrument: kick, volume: 145 }
      snare: { instrument: snare }
      tom: { instrument: tom, volume: 70, pan: -25 }
      hat: { instrument: hat, volume: 210, pan: 35 }
      crash: { instrument: crash, volume: 65, pan: -30 }
    sections:
      seen: # Dm | Eb/D
        notes:
          siren: A5:8 A5:8 | Bb5:8 Bb5:8
          stabs: A3+D4+F4!:3 A3+D4+F4:3 A3+D4+F4:2 .:8 | Bb3+Eb4+G4!:3 Bb3+Eb4+G4:3 Bb3+Eb4+G4:2 .:8
          bass: |
            D2! D2m D2m D3 D2m D2m D2! D2m D2m D3 D2m D2m A2! D2m D3 D2m |
            D2! D2m D2m D3 D2m D2m D2! D2m D2m D3 D2m D2m Bb2! D2m D3 D2m
          kick: x..x..x.x...x...
          snare: .:16 | ........xoxoxxXx
          crash: X:16 | .:16
      pursuit: # Dm | Dm | Bb | Eb | Gm | Dm/F | E7 | A
        notes:
          lead: |
            D5:3 A5:3 G#5:2 E5:2 F5:6 | . D5 F5 A5 G#5:2 A5:2 F5:2 E5:2 D5:4 | D5:3 Bb5:3 A5:2 F5:2 D5:6 |
            Eb5:3 G5:3 Bb5:2 A5:2 G5:2 Eb5:4 | G5:3 Bb5:3 A5:2 G5:2 D5:6 | F5:3 A5:3 G5:2 F5:2 D5:6 |
            E5:2 G#5:2 B5:2 G#5:2 D6:4 B5:4 | C#6:3 A5:3 E5:6 .:4
          stabs: |
            A3+D4+F4:2 . A3+D4+F4:2 .:11 | .:10 A3+D4+F4:2 . A3+D4+F4:3 | Bb3+D4+F4:2 . Bb3+D4+F4:2 .:11 |
            .:10 Bb3+Eb4+G4:2 . Bb3+Eb4+G4:3 | Bb3+D4+G4:2 . Bb3+D4+G4:2 .:11 | .:10 A3+D4+F4:2 . A3+D4+F4:3 |
            B3+D4+G#4:2 . B3+D4+G#4:2 .:11 | .:10 A3+C#4+E4:2 . A3+C#4+E4:3
          bass: |
            D2! D2m D2m D3 D2m D2m D2! D2m D2m D3 D2m D2m A2! D2m D3 D2m |
            D2! D2m D2m D3 D2m D2m D2! D2m D2m D3 D2m D2m A2! D2m D3 D2m |
            Bb1! Bb1m Bb1m Bb2 Bb1m Bb1m Bb1! Bb1m Bb1m Bb2 Bb1m Bb1m F2! Bb1m Bb2 Bb1m |
            Eb2! Eb2m Eb2m Eb3 Eb2m Eb2m Eb2! Eb2m Eb2m Eb3 Eb2m Eb2m Bb2! Eb2m Eb3 Eb2m |
            G2! G2m G2m G3 G2m G2m G2! G2m G2m G3 G2m G2m D3! G2m G3 G2m |
            F2! F2m F2m F3 F2m F2m F2! F2m F2m F3 F2m F2m A2! F2m F3 F2m |
            E2! E2m E2m E3 E2m E2m E2! E2m E2m E3 E2m E2m B2! E2m E3 E2m |
            A1! A1m A1m A2 A1m A1m A1! A1m A1m A2 A1m A1m E2! A1m A2 A1m
          kick: x...x...x...x...
          snare: (....x.......x... |)*3 ....x...x.xoxxXx
          hat: o.xoo.xoo.xoo.xo
          crash: x:16 | (.:16 |)*3
      crossfire: # Dm | Dm | Bb | Eb | Gm | Eb | A7 | Dm
        like: pursuit
        notes:
          lead: |
            D5:3 A5:3 G#5:2 E5:2 F5:6 | . D5 F5 A5 G#5:2 A5:2 F5:2 E5:2 D5:4 | D5:3 Bb5:3 A5:2 F5:2 D5:6 |
            Eb5:3 G5:3 Bb5:2 A5:2 G5:2 Eb5:4 | G5:3 D6:3 C#6:2 A5:2 Bb5:6 | Bb5:2 G5:2 Eb5:2 G5:2 Bb5:4 Eb6:4 |
            C#6:3 A5:3 E5:2 G5:2 A5:2 C#6:4 | D6:8 .:8
          second: |
            D4:3 A4:3 G#4:2 E4:2 F4:6 | . D4 F4 A4 G#4:2 A4:2 F4:2 E4:2 D4:4 | D4:3 Bb4:3 A4:2 F4:2 D4:6 |
            Eb4:3 G4:3 Bb4:2 A4:2 G4:2 Eb4:4 | G4:3 D5:3 C#5:2 A4:2 Bb4:6 | Bb4:2 G4:2 Eb4:2 G4:2 Bb4:4 Eb5:4 |
            C#5:3 A4:3 E4:2 G4:2 A4:2 C#5:4 | D5:8 .:8
          pulse: |
            (D4 F4 A4 D5)*4 | (D4 F4 A4 D5)*4 | (D4 F4 Bb4 D5)*4 | (Eb4 G4 Bb4 Eb5)*4 |
            (D4 G4 Bb4 D5)*4 | (Eb4 G4 Bb4 Eb5)*4 | (E4 G4 C#5 E5)*4 | (D4 F4 A4 D5)*4
          stabs: |
            A3+D4+F4:2 . A3+D4+F4:2 .:11 | .:10 A3+D4+F4:2 . A3+D4+F4:3 | Bb3+D4+F4:2 . Bb3+D4+F4:2 .:11 |
            .:10 Bb3+Eb4+G4:2 . Bb3+Eb4+G4:3 | Bb3+D4+G4:2 . Bb3+D4+G4:2 .:11 | .:10 Bb3+Eb4+G4:2 . Bb3+Eb4+G4:3 |
            C#4+E4+G4:2 . C#4+E4+G4:2 .:11 | .:10 A3+D4+F4:2 . A3+D4+F4:3
          bass: |
            D2! D2m D2m D3 D2m D2m D2! D2m D2m D3 D2m D2m A2! D2m D3 D2m |
            D2! D2m D2m D3 D2m D2m D2! D2m D2m D3 D2m D2m A2! D2m D3 D2m |
            Bb1! Bb1m Bb1m Bb2 Bb1m Bb1m Bb1! Bb1m Bb1m Bb2 Bb1m Bb1m F2! Bb1m Bb2 Bb1m |
            Eb2! Eb2m Eb2m Eb3 Eb2m Eb2m Eb2! Eb2m Eb2m Eb3 Eb2m Eb2m Bb2! Eb2m Eb3 Eb2m |
            G2! G2m G2m G3 G2m G2m G2! G2m G2m G3 G2m G2m D3! G2m G3 G2m |
            Eb2! Eb2m Eb2m Eb3 Eb2m Eb2m Eb2! Eb2m Eb2m Eb3 Eb2m Eb2m Bb2! Eb2m Eb3 Eb2m |
            A1! A1m A1m A2 A1m A1m A1! A1m A1m A2 A1m A1m E2! A1m A2 A1m |
            D2! D2m D2m D3 D2m D2m D2! D2m D2m D3 D2m D2m A2! D2m D3 D2m
          kick: x..xx...x..xx...
      cornered: # Fm | Fm | Db | C | Fm | Gb | Eb | A
        notes:
          brass: |
            F4:6 C5:6 B4:4 | G4:4 Ab4:12 | Ab4:6 Db5:6 F5:4 | E5:12 .:4 |
            F4:6 C5:6 F5:4 | Gb5:6 F5:2 Db5:8 | Eb5:6 G5:6 Bb4:4 | C#5:8 E5:8
          pulse: |
            F4 C5 F5 F4 C5 F5 F4 C5 F5 F4 C5 F5 C5 Ab4 F4 Ab4 |
            F4 C5 F5 F4 C5 F5 F4 C5 F5 F4 C5 F5 C5 Ab4 F4 Ab4 |
            F4 Db5 F5 F4 Db5 F5 F4 Db5 F5 F4 Db5 F5 Db5 Ab4 F4 Ab4 |
            E4 C5 E5 E4 C5 E5 E4 C5 E5 E4 C5 E5 C5 G4 E4 G4 |
            F4 C5 F5 F4 C5 F5 F4 C5 F5 F4 C5 F5 C5 Ab4 F4 Ab4 |
            Gb4 Db5 Gb5 Gb4 Db5 Gb5 Gb4 Db5 Gb5 Gb4 Db5 Gb5 Db5 Bb4 Gb4 Bb4 |
            Eb4 Bb4 Eb5 Eb4 Bb4 Eb5 Eb4 Bb4 Eb5 Eb4 Bb4 Eb5 Bb4 G4 Eb4 G4 |
            E4 C#5 E5 E4 C#5 E5 E4 C#5 E5 E4 C#5 E5 C#5 A4 E4 A4
          stabs: |
            (.:2 C4+F4+Ab4 .)*4 | (.:2 C4+F4+Ab4 .)*4 | (.:2 Db4+F4+Ab4 .)*4 | (.:2 C4+E4+G4 .)*4 |
            (.:2 C4+F4+Ab4 .)*4 | (.:2 Bb3+Db4+Gb4 .)*4 | (.:2 Bb3+Eb4+G4 .)*4 | (.:2 A3+C#4+E4 .)*4
          bass: |
            (F2 F2m F3 F2m)*4 | (F2 F2m F3 F2m)*4 | (Db2 Db2m Db3 Db2m)*4 | (C2 C2m C3 C2m)*4 |
            (F2 F2m F3 F2m)*4 | (Gb2 Gb2m Gb3 Gb2m)*4 | (Eb2 Eb2m Eb3 Eb2m)*4 | (A1 A1m A2 A1m)*4
          kick: x.....x.x.....x.
          snare: (....x.......x... |)*3 ....x...x.xoxxXx
          hat: xoxoxoxoxoxoxoxo
          crash: x:16 | (.:16 |)*3
      cover: # Dm | Eb/D | Dm | A
        notes:
          siren: A5:8 .:8 | Bb5:8 .:8 | A5:8 A5:8 | C#6:8 E6:8
          bass: |
            (D2!:2 . D2:2 . D2:2 D2m D2m D2m D2m D2m D2m D2m D2m |)*3
            A1!:2 . A1:2 . A1:2 A1m A1m A1m A1m A1m A1m A1m A1m
          kick: x..x..x.........
          snare: (.:16 |)*3 x.x.x.x.xoxoxxXX
          tom: .:8 D3 D3 A2:2 A2 A2 F2:2
          hat: x.o.x.o.x.o.x.o.
    intro: [seen]
    loop: [pursuit, crossfire, cornered, cover]
