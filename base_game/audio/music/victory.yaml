# D major: a homecoming, which turns the theme of `title` to the major. Beside each section are its chords, bar by bar.
music:
  victory:
    tempo: 144
    parts:
      lead: { instrument: lead_guitar, volume: 125, pan: -35 }
      twin: { instrument: lead_guitar, pan: 35 }
      choir: { instrument: choir }
      acoustic: { instrument: acoustic_guitar, pan: 20 }
      bell: { instrument: bell, volume: 170, pan: 25 }
      guitar: { instrument: rhythm_guitar }
      bass: { instrument: bass, volume: 115 }
      kick: { instrument: kick, volume: 85 }
      snare: { instrument: snare }
      tom: { instrument: tom, pan: -15 }
      hat: { instrument: hat, pan: 30 }
      crash: { instrument: crash, pan: -25 }
    sections:
      fanfare: # D | G | Bb C | A
        notes:
          lead: A4:2 A4 A4 D5:2 F#5:2 A5:8 | B4:2 B4 B4 D5:2 G5:2 B5:8 | Bb5:6 F5:2 C6:6 G5:2 | C#6:12 .:4
          twin: F#4:2 F#4 F#4 A4:2 D5:2 F#5:8 | G4:2 G4 G4 B4:2 D5:2 G5:8 | F5:6 D5:2 G5:6 E5:2 | A5:12 .:4
          choir: D4+F#4+A4:16 | D4+G4+B4:16 | D4+F4+Bb4:8 C4+E4+G4:8 | C#4+E4+A4:16
          guitar: D3:16 | G2:16 | Bb2:8 C3:8 | A2:16
          bass: D2:16 | B1:16 | Bb1:8 C2:8 | A1:8 E2:4 C#2:4
          kick: X.......x.......
          snare: (X.ooo.o.x....... |)*3 o.ooo.ooxxxxXXXX
          crash: X .:15
      chorus: # D | G | A | D A | Bm | G | Em A | D
        notes:
          lead: |
            D5:3 A5:3 G5:2 A5:6 F#5:2 | G5:3 F#5:3 E5:2 G5:4 D5:4 |
            E5:3 C#6:3 B5:2 A5:6 E5:2 | A5:3 G5:3 F#5:2 E5:8 |
            D5:3 B5:3 A5:2 B5:6 C#6:2 | D6:6 C#6:2 B5:4 G5:4 |
            G5:3 A5:3 B5:2 C#6:3 D6:3 E6:2 | D6:12 .:4
          twin: |
            A4:3 F#5:3 E5:2 F#5:6 D5:2 | D5:3 D5:3 C#5:2 D5:4 B4:4 |
            C#5:3 A5:3 G5:2 E5:6 C#5:2 | F#5:3 E5:3 D5:2 C#5:8 |
            B4:3 F#5:3 F#5:2 F#5:6 A5:2 | B5:6 A5:2 G5:4 D5:4 |
            E5:3 F#5:3 G5:2 A5:3 B5:3 C#6:2 | A5:12 .:4
          choir: |
            D4+F#4+A4:16 | D4+G4+B4:16 | C#4+E4+A4:16 | D4+F#4+A4:8 C#4+E4+A4:8 |
            D4+F#4+B4:16 | D4+G4+B4:16 | E4+G4+B4:8 C#4+E4+A4:8 | D4+F#4+A4:16
          guitar: |
            D3:8 (D3m)*8 | G2:8 (G2m)*8 | A2:8 (A2m)*8 | D3:8 A2:8 |
            B2:8 (B2m)*8 | G2:8 (G2m)*8 | E2:8 A2:8 | D3:16
          bass: |
            (D2:2)*6 E2:2 F#2:2 | (G2:2)*4 D2:2 B1:2 G1:4 | (A1:2)*6 B1:2 C#2:2 | D2:4 F#2:4 E2:4 C#2:4 |
            (B1:2)*6 D2:2 B1:2 | (G1:2)*6 B1:2 D2:2 | E2:4 G2:4 A1:4 C#2:4 | D2:4 A1:4 D2:2 F#2:2 E2:2 A1:2
          kick: (xxxx)*4
          snare: (....X.......X... |)*7 ....X...XxxX....
          tom: (.:16 |)*7 .:12 D3 D3 A2 F#2
          hat: (X.x.)*4
          crash: X .:31
      riff: # D | D | C | G A
        notes:
          guitar: |
            D3:2 D2m D2m D2m:2 A2:2 D2m D2m B2:2 A2:4 | D3:2 D2m D2m D2m:2 A2:2 D2m D2m G2:2 A2:2 B2:2 |
            C3:2 C3m C3m C3m:2 G2:2 C3m C3m D3:2 C3:4 | G2:6 G2:2 A2:6 A2:2
          bass: |
            D2:4 D2:2 A1:2 D2:2 B1:2 F#2:4 | D2:4 D2:2 A1:2 D2:2 G1:2 A1:2 B1:2 |
            C2:4 C2:2 G1:2 C2:2 D2:2 E2:4 | G2:4 D2:2 B1:2 A1:4 E2:2 C#2:2
          kick: x.xx..x.xx....x.
          snare: (....X.......X... |)*3 ....X.....x.XxXx
          hat: (x.)*8
          crash: X .:63
      verse: # D | D | C | G A
        like: riff
        notes:
          lead: |
            F#5:4 D5:2 E5:2 F#5:2 G5:2 A5:4 | F#5:6 E5:2 D5:4 .:4 |
            E5:4 C5:2 D5:2 E5:2 F#5:2 G5:4 | D5:6 B4:2 E5:4 .:4 |
            F#5:4 D5:2 E5:2 F#5:2 G5:2 A5:4 | D6:6 B5:2 A5:4 F#5:4 |
            G5:6 A5:2 G5:4 E5:4 | B5:6 G5:2 A5:8
      hearth: # Bm | G | D | A | Bm | G | Em | A
        notes:
          lead: |
            F#5:8 D5:4 B4:4 | D5:12 .:4 | F#5:8 E5:2 D5:2 A4:4 | C#5:12 .:4 |
            D5:8 F#5:4 B5:4 | B5:8 A5:2 G5:2 D5:4 | G5:8 F#5:2 E5:2 G5:4 | E5:12 .:4
          acoustic: |
            B2:2 F#3:2 B3:2 D4:2 F#4:2 D4:2 B3:2 F#3:2 | G2:2 D3:2 G3:2 B3:2 D4:2 B3:2 G3:2 D3:2 |
            D3:2 A3:2 D4:2 F#4:2 A4:2 F#4:2 D4:2 A3:2 | A2:2 E3:2 A3:2 C#4:2 E4:2 C#4:2 A3:2 E3:2 |
            B2:2 F#3:2 B3:2 D4:2 F#4:2 D4:2 B3:2 F#3:2 | G2:2 D3:2 G3:2 B3:2 D4:2 B3:2 G3:2 D3:2 |
            E2:2 B2:2 E3:2 G3:2 B3:2 G3:2 E3:2 B2:2 | A2:2 E3:2 A3:2 C#4:2 E4:2 C#4:2 A3:2 E3:2
          bass: B1:16 | G1:16 | D2:16 | A1:16 | B1:16 | G1:16 | E2:16 | A1:8 C#2:4 A1:4
          snare: (.:16 |)*7 o.o.ooooxxxxXXXX
          crash: x .:127
      peal: # G | A | F#m | Bm | G | A | Bb | C
        like: chorus
        notes:
          lead: |
            (B5 G5 D5 G5)*2 B5:6 A5:2 | (C#6 A5 E5 A5)*2 C#6:6 B5:2 |
            A5:2 B5:2 C#6:4 A5:4 F#5:4 | D6:8 C#6:2 B5:2 F#5:4 |
            D5 E5 F#5 G5 A5 B5 C#6 D6 B5:8 | E5 F#5 G5 A5 B5 C#6 D6 E6 C#6:8 |
            D6:12 F5:4 | E6:12 .:4
          twin: |
            (G5 D5 B4 D5)*2 G5:6 F#5:2 | (A5 E5 C#5 E5)*2 A5:6 G5:2 |
            F#5:2 G5:2 A5:4 F#5:4 C#5:4 | B5:8 A5:2 G5:2 D5:4 |
            B4 C#5 D5 E5 F#5 G5 A5 B5 G5:8 | C#5 D5 E5 F#5 G5 A5 B5 C#6 A5:8 |
            Bb5:12 D5:4 | C6:12 .:4
          choir: ""
          bell: D5:16 | E5:16 | F#5:16 | F#5:16 | G5:16 | A5:16 | F5:16 | G5:16
          guitar: |
            G2:4 (G2m:2)*6 | A2:4 (A2m:2)*6 | F#2:16 | B2:16 |
            G2:4 (G2m:2)*6 | A2:4 (A2m:2)*6 | Bb2:16 | C3:16
          bass: |
            (G1:2)*6 D2:2 B1:2 | (A1:2)*6 E2:2 A1:2 | F#2:4 C#2:4 A1:4 C#2:4 | B1:4 F#2:4 D2:4 B1:4 |
            (G1:2)*6 D2:2 B1:2 | (A1:2)*6 E2:2 A1:2 | Bb1:4 D2:4 F2:4 D2:4 | C2:4 E2:4 G2:4 E2:4
          kick: (x.xx)*4
    intro: [fanfare]
    loop: [chorus, riff, verse, chorus, hearth, peal]
