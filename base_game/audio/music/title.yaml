# D minor, with a chorus in F: a heroic anthem. Beside each section are its chords, bar by bar.
music:
  title:
    tempo: 160
    parts:
      lead: { instrument: lead_guitar, volume: 125, pan: -35 }
      twin: { instrument: lead_guitar, pan: 35 }
      choir: { instrument: choir }
      acoustic: { instrument: acoustic_guitar, pan: 20 }
      guitar: { instrument: rhythm_guitar }
      bass: { instrument: bass, volume: 115 }
      kick: { instrument: kick, volume: 85 }
      snare: { instrument: snare }
      tom: { instrument: tom, pan: -15 }
      hat: { instrument: hat, pan: 30 }
      crash: { instrument: crash, pan: -25 }
    sections:
      dawn: # Dm | Bb | C | F A
        tempo: 88
        notes:
          acoustic: |
            D3:2 A3:2 D4:2 F4:2 A4:2 F4:2 D4:2 A3:2 | Bb2:2 F3:2 Bb3:2 D4:2 F4:2 D4:2 Bb3:2 F3:2 |
            C3:2 G3:2 C4:2 E4:2 G4:2 E4:2 C4:2 G3:2 | F3:2 C4:2 F4:2 A4:2 A2:2 E3:2 A3:2 C#4:2
          choir: |
            D4+A4+D5:8 F4+A4+F5:8 | D4+Bb4+F5:8 F4+Bb4+D5:8 | E4+G4+E5:8 E4+C5+G5:8 | F4+C5+A5:8 E4+C#5+E5:8
          tom: (.:16 |)*3 .:8 A2 A2 A2 A2 A2! A2! A2! A2!
      theme: # Dm | Bb | C | F A | Dm | Bb | Gm A | Dm
        notes:
          lead: |
            D5:3 A5:3 G5:2 A5:6 F5:2 | G5:3 F5:3 E5:2 F5:4 D5:4 | E5:3 C6:3 Bb5:2 G5:6 E5:2 | A5:3 G5:3 F5:2 E5:8 |
            D5:3 A5:3 G5:2 A5:6 C6:2 | D6:6 C6:2 Bb5:4 F5:4 | G5:3 A5:3 Bb5:2 A5:3 G5:3 E5:2 | F5:2 E5:2 D5:12
          twin: |
            A4:3 F5:3 E5:2 F5:6 D5:2 | D5:3 D5:3 C5:2 D5:4 Bb4:4 | C5:3 G5:3 F5:2 E5:6 C5:2 | F5:3 E5:3 D5:2 C#5:8 |
            A4:3 F5:3 E5:2 F5:6 A5:2 | Bb5:6 A5:2 F5:4 D5:4 | D5:3 F5:3 G5:2 E5:3 D5:3 C#5:2 | D5:2 C#5:2 A4:12
          guitar: |
            D2:3 D2:3 D2:2 (D2m)*8 | Bb2:3 Bb2:3 Bb2:2 (Bb2m)*8 | C3:3 C3:3 C3:2 (C3m)*8 | F2:8 A2:8 |
            D2:3 D2:3 D2:2 (D2m)*8 | Bb2:3 Bb2:3 Bb2:2 (Bb2m)*8 | G2:8 A2:8 | D2:8 (D2m)*8
          bass: |
            (D2:2)*5 A1:2 D2:2 C2:2 | (Bb1:2)*5 F2:2 D2:2 Bb1:2 |
            (C2:2)*5 G1:2 C2:2 E2:2 | F2:4 C2:4 A1:4 C#2:4 |
            (D2:2)*5 F2:2 E2:2 D2:2 | (Bb1:2)*5 D2:2 Bb1:2 A1:2 |
            G1:4 Bb1:4 A1:4 C#2:4 | D2:4 A1:4 D2:2 F2:2 E2:2 C2:2
          kick: X..x..x.xxxxxxxx
          snare: (....X.......X... |)*7 ....X...xxxx....
          tom: (.:16 |)*7 .:12 D3 D3 A2 F2
          hat: (x.)*8
          crash: X .:63
      verse: # Dm | Dm | Dm | Bb C
        notes:
          guitar: |
            (D2m)*4 F2:2 D2m D2m G2:2 D2m D2m A2:4 | (D2m)*4 C3:2 D2m D2m A2:2 G2:2 F2:2 E2:2 |
            (D2m)*4 F2:2 D2m D2m G2:2 D2m D2m A2:4 | Bb2:3 Bb2:3 A2:2 C3:3 C3:3 E2:2
          bass: |
            (D2:2)*6 F2:2 E2:2 | (D2:2)*4 A1:2 Bb1:2 A1:2 C2:2 | (D2:2)*6 F2:2 D2:2 | Bb1:4 F2:2 D2:2 C2:4 G2:2 E2:2
          kick: xxxx..xx..xx..x.
          snare: (....X.......X... |)*3 ....X.....x.XxXx
          hat: (X.x.)*4
          crash: X .:63
      tale: # Dm | Dm | Dm | Bb C
        like: verse
        notes:
          lead: |
            .:4 A4:2 A4:2 D5:4 E5:2 F5:2 | F5:4 E5:2 D5:2 A4:8 | .:4 A4:2 A4:2 D5:4 E5:2 F5:2 | F5:6 D5:2 E5:8 |
            .:4 D5:2 F5:2 A5:4 G5:2 F5:2 | A5:4 G5:2 F5:2 D5:8 | .:4 F5:2 E5:2 D5:4 A4:4 | Bb4:4 D5:4 C5:8
      rise: # Gm | Am | Bb | C
        notes:
          lead: Bb4:6 C5:2 D5:8 | C5:6 D5:2 E5:8 | D5:6 E5:2 F5:8 | E5:4 F5:4 G5:4 .:4
          twin: G4:6 A4:2 Bb4:8 | A4:6 Bb4:2 C5:8 | Bb4:6 C5:2 D5:8 | C5:4 D5:4 E5:4 .:4
          choir: Bb3+D4+G4:16 | C4+E4+A4:16 | D4+F4+Bb4:16 | C4+E4+G4:16
          guitar: G2:16 | A2:16 | (Bb2m:2)*8 | (C3m)*8 C3:4 .:4
          bass: G1:8 Bb1:4 G1:4 | A1:8 C2:4 A1:4 | (Bb1:2)*6 D2:2 Bb1:2 | C2:4 E2:4 G2:4 .:4
          kick: (X.....x.......x. |)*2 (x...)*4 | xxxxxxxxX.......
          snare: (........X....... |)*2 (x.)*8 | xxxxxxxxX.......
          tom: (.:16 |)*3 .:12 D3 D3 A2 F2
          crash: X .:31
      chorus: # Bb | F | C | Dm | Bb | F | Gm | A
        notes:
          lead: |
            F5:8 G5:4 Bb5:4 | A5:12 F5:4 | G5:6 G5:2 A5:2 G5:2 E5:4 | F5:12 .:4 |
            F5:8 G5:4 Bb5:4 | C6:8 A5:4 C6:4 | Bb5:6 A5:2 G5:4 D5:4 | E5:12 .:4
          twin: |
            D5:8 D5:4 F5:4 | F5:12 C5:4 | E5:6 E5:2 F5:2 E5:2 C5:4 | D5:12 .:4 |
            D5:8 D5:4 F5:4 | A5:8 F5:4 A5:4 | G5:6 F5:2 D5:4 Bb4:4 | C#5:12 .:4
          choir: |
            Bb3+D4+F4:16 | C4+F4+A4:16 | C4+E4+G4:16 | D4+F4+A4:16 |
            D4+F4+Bb4:16 | C4+F4+A4:16 | D4+G4+Bb4:16 | C#4+E4+A4:16
          guitar: Bb2:16 | F2:16 | C3:16 | D3:8 (D3m)*8 | Bb2:16 | F2:16 | G2:16 | A2:8 (A2m)*8
          bass: |
            (Bb1:2)*6 D2:2 E2:2 | (F2:2)*6 E2:2 D2:2 | (C2:2)*6 G1:2 C2:2 | (D2:2)*4 F2:2 E2:2 D2:2 C2:2 |
            (Bb1:2)*6 D2:2 Bb1:2 | (A1:2)*4 C2:2 F2:2 C2:2 A1:2 | (G1:2)*6 D2:2 Bb1:2 | (A1:2)*4 E2:2 C#2:2 A1:4
          kick: (xxxx)*4
          snare: (....X.......X... |)*7 ....X...XxxX....
          tom: (.:16 |)*7 .:12 D3 A2 A2 F2
          hat: (X...)*4
          crash: X .:31
      summit: # Bb | F | C | Dm | Bb | F | Gm | A
        like: chorus
        notes:
          lead: |
            F5:8 G5:4 Bb5:4 | A5:12 F5:4 | G5:6 G5:2 A5:2 Bb5:2 C6:4 | A5:12 Bb5:2 C6:2 |
            D6:12 F6:4 | C6:8 A5:4 C6:4 | D6:6 C6:2 Bb5:4 G5:4 | A5:16
          twin: |
            D5:8 D5:4 F5:4 | F5:12 C5:4 | E5:6 E5:2 F5:2 G5:2 G5:4 | F5:12 G5:2 A5:2 |
            Bb5:12 D6:4 | A5:8 F5:4 A5:4 | Bb5:6 A5:2 G5:4 D5:4 | E5:16
      hush: # Gm | Dm | Bb | A
        notes:
          acoustic: |
            G2:2 D3:2 G3:2 Bb3:2 D4:3 G4:3 A4:2 | D3:2 A3:2 D4:2 E4:2 F4:8 |
            Bb2:2 F3:2 Bb3:2 D4:2 F4:3 Bb4:3 G4:2 | A2:2 E3:2 A3:2 C#4:2 E4:8
          choir: Bb3+D4+G4:16 | D4+F4+A4:16 | D4+F4+Bb4:16 | C#4+E4+A4:16
          bass: G1:16 | F1:16 | Bb1:16 | A1:8 C#2:4 E2:4
          snare: (.:16 |)*3 o.o.ooooxxxxXXXX
          crash: x .:63
      solo: # Dm | C | Bb | A | Dm | Gm | Bb | A
        like: chorus
        notes:
          lead: |
            (D5 F5 A5 F5)*2 D6:4 C6:2 A5:2 | (C5 E5 G5 E5)*2 C6:4 Bb5:2 G5:2 |
            Bb5 A5 G5 F5 G5 F5 E5 D5 F5:4 D5:4 | C#5:2 D5:2 E5:2 G5:2 E5:8 |
            (A5 F5 D5 F5)*2 A5 Bb5 C6 D6 F6:4 | (D6 Bb5 G5 Bb5)*2 D6:6 C6:2 |
            (D6 C6 Bb5:2)*2 F5 G5 A5 Bb5 D6:4 | C#6:8 A5:2 G5:2 E5:2 C#5:2
          twin: |
            (.:16 |)*4 (F5 D5 A4 D5)*2 F5 G5 A5 Bb5 D6:4 |
            (Bb5 G5 D5 G5)*2 Bb5:6 A5:2 | (Bb5 A5 G5:2)*2 D5 E5 F5 G5 Bb5:4 |
            A5:8 F5:2 E5:2 C#5:2 A4:2
          choir: ""
          guitar: |
            D3:4 (D3m:2)*6 | C3:4 (C3m:2)*6 | Bb2:4 (Bb2m:2)*6 | A2:16 |
            D3:4 (D3m:2)*6 | G2:4 (G2m:2)*6 | Bb2:4 (Bb2m:2)*6 | A2:16
          bass: |
            (D2:2)*6 A1:2 D2:2 | (C2:2)*6 G1:2 C2:2 | (Bb1:2)*6 F2:2 D2:2 | A1:4 E2:4 A1:4 C#2:4 |
            (D2:2)*6 F2:2 D2:2 | (G1:2)*6 D2:2 G1:2 | (Bb1:2)*6 F2:2 D2:2 | A1:4 E2:4 A1:4 C#2:4
          kick: (xx..)*4
          snare: (..x...x...x...x. |)*7 X...X...XxxX....
    intro: [dawn]
    loop: [theme, verse, tale, rise, chorus, summit, hush, solo]
