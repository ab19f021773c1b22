# D minor in twelve-eight: a work song over a hammer and the beat of wheels. Beside each section are its chords.
music:
  mine:
    tempo: 126
    beat: 3
    bar: 12
    parts:
      lead: { instrument: base:lead_guitar, volume: 120, pan: -35 }
      twin: { instrument: base:lead_guitar, pan: 35 }
      whistle: { instrument: base:flute, volume: 120, pan: 15 }
      choir: { instrument: base:choir }
      guitar: { instrument: base:rhythm_guitar }
      bass: { instrument: base:bass, volume: 115 }
      hammer: { instrument: base:sfx_clink, volume: 30, pan: -30 }
      kick: { instrument: base:kick, volume: 85 }
      snare: { instrument: base:snare }
      tom: { instrument: base:tom, pan: -15 }
      hat: { instrument: base:hat, pan: 30 }
      crash: { instrument: base:crash, pan: -25 }
    sections:
      cage: # Dm | Dm | Dm | A
        notes:
          hammer: .:3 D6:3 .:3 A5:3
          bass: D2:6 D2:6 | D2:3 D2:3 D2:3 D2:3 | (D2:2 D2)*4 | (A1 A1 A1)*3 C#2:3
          whistle: .:12 | .:6 A5+C6:2 . A5+C6:3 | -:6 .:6 | .:12
          kick: x.....x.....
          tom: (.:12 |)*3 .:6 D3 D3 A2 A2 F2 D2
      wheels: # Dm | Dm | Dm | Bb C
        notes:
          guitar: |
            D2m:2 D2m F2:2 D2m D2m:2 D2m G2:2 G#2 | A2:3 D2m D2m D2m G2:2 F2 D2m:2 D2m |
            D2m:2 D2m F2:2 D2m D2m:2 D2m C3:2 A2 | Bb2:3 Bb2m Bb2m Bb2m C3:3 G2:2 E2
          bass: |
            D2:2 D2 F2:2 D2 D2:2 D2 G2:2 G#2 | A2:3 D2 D2 D2 G2:2 F2 D2:2 D2 |
            D2:2 D2 F2:2 D2 D2:2 D2 C2:2 A1 | Bb1:3 Bb1 Bb1 Bb1 C2:3 G1:2 E2
          hammer: .:3 D6:3 .:3 A5:3
          kick: x.x..xx.x..x
          snare: (...X.....X.. |)*3 ...X.....Xxx
          hat: (x.o)*4
          crash: X .:47
      shift: # Dm | Dm | F | G | Dm | Bb | Gm | A
        notes:
          lead: |
            D5:3 D5:2 A4 D5:2 E5 F5:3 | E5:2 D5 C5:2 E5 D5:3 .:3 |
            F5:3 F5:2 C5 F5:2 G5 A5:3 | B5:2 A5 G5:2 D5 G5:3 .:3 |
            A5:3 D6:3 A5:2 G5 F5:3 | Bb5:2 A5 F5:2 D5 F5:6 | G5:2 F5 D5:2 Bb4 D5:3 G5:3 | E5:6 C#5:3 .:3
          guitar: |
            (D2m:2 D2m)*4 | (D2m:2 D2m)*3 E2:3 | (F2m:2 F2m)*4 | (G2m:2 G2m)*2 G2:6 |
            (D2m:2 D2m)*4 | (Bb2m:2 Bb2m)*4 | G2:12 | A2:6 (A2m A2m A2m)*2
          bass: |
            (D2:3 A1:3)*2 | D2:3 A1:3 D2:3 E2:3 | (F2:3 C2:3)*2 | G2:3 D2:3 B1:3 G1:3 |
            (D2:3 A1:3)*2 | (Bb1:3 F2:3)*2 | (G1:3 D2:3)*2 | A1:3 E2:3 C#2:3 A1:3
          hammer: .:9 D6:3
          kick: x....xx.....
          snare: (...x.....x.. |)*7 ...x..XxxXxx
          hat: (x.o)*4
          crash: x .:95
      runaway: # Bb | C | F | Dm | Gm | Bb | A | A
        notes:
          lead: |
            F5:3 Bb5:3 D6:5 C6 | C6:3 G5:3 E5:2 G5 C6:3 | A5:3 C6:3 F6:3 E6:2 C6 | D6:9 .:2 A5 |
            Bb5:2 A5 G5:2 Bb5 D6:6 | D6:2 C6 Bb5:2 A5 F5:6 | E5 F5 G5 A5 G5 F5 E5:3 A5:3 | C#6:9 .:3
          twin: |
            D5:3 F5:3 Bb5:5 A5 | G5:3 E5:3 C5:2 E5 G5:3 | F5:3 A5:3 C6:3 C6:2 A5 | F5:9 .:2 F5 |
            G5:2 F5 D5:2 G5 Bb5:6 | Bb5:2 A5 F5:2 F5 D5:6 | C#5 D5 E5 F5 E5 D5 C#5:3 E5:3 | A5:9 .:3
          choir: |
            D4+F4+Bb4:12 | E4+G4+C5:12 | F4+A4+C5:12 | D4+F4+A4:12 |
            D4+G4+Bb4:12 | D4+F4+Bb4:12 | C#4+E4+A4:12 | C#4+E4+A4:12
          guitar: |
            Bb2:6 (Bb2m)*6 | C3:6 (C3m)*6 | F2:6 (F2m)*6 | D2:6 (D2m)*6 |
            G2:6 (G2m)*6 | Bb2:6 (Bb2m)*6 | A2:12 | A2:3 A2:3 G2:3 E2:3
          bass: |
            (Bb1:2 Bb1)*4 | (C2:2 C2)*4 | (F2:2 F2)*3 E2:3 | (D2:2 D2)*4 |
            (G1:2 G1)*4 | (Bb1:2 Bb1)*4 | (A1:2 A1)*4 | A1:3 A1:3 G1:3 E2:3
          kick: (xxx)*4
          snare: (...X.....X.. |)*7 ...X..Xxx...
          tom: (.:12 |)*7 .:9 D3 A2 D2
          hat: (X..)*4
          crash: X .:47
      damp: # Dm | Eb | Dm | A
        notes:
          whistle: D5:3 D5:2 A4 D5:2 E5 F5:3 | G5:6 Eb5:3 Bb4:3 | A4:3 D5:3 F5:2 E5 D5:3 | C#5:9 .:3
          choir: D4+F4+A4:12 | Eb4+G4+Bb4:12 | D4+F4+A4:12 | C#4+E4+A4:12
          bass: D2:9 D2:3 | Eb2:9 Eb2:3 | D2:9 D2:3 | A1:12
          hammer: .:6 D6:2 D6:4 | .:6 Eb6:6 | .:6 D6:2 D6:4 | .:6 A5:6
          kick: x.o.........
      steam: # Dm | Eb | Dm | A
        like: damp
        notes:
          guitar: (D2m:3)*4 | (Eb2m:2 Eb2m)*4 | (D2m)*12 | (A2m)*6 A2:6
          kick: x..x..x..x..
          snare: (.:12 |)*2 o..o..o.oo.o | xxxxxxX..X..
    intro: [cage]
    loop: [wheels, wheels, shift, runaway, damp, steam, wheels, runaway]
