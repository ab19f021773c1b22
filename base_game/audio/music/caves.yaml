# E minor: a gallop into the dark, with a quiet cavern in its middle. Beside each section are its chords, bar by bar.
music:
  caves:
    tempo: 148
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
      mouth: # Em | Em | C | D
        notes:
          bass: |
            (E2:2 E2 E2)*3 B1:2 D2:2 | (E2:2 E2 E2)*2 G2:2 F#2:2 E2:2 D2:2 |
            (C2:2 C2 C2)*3 G2:2 E2:2 | (D2:2 D2 D2)*2 A1:2 B1:2 D2:2 F#2:2
          guitar: E2:16 | .:16 | C3:16 | D3:8 .:8
          kick: X .:31
          hat: (x.oo)*4
          tom: (.:16 |)*3 .:8 E3 E3 B2 B2 G2 G2 E2 E2
          crash: X .:31
      riff: # Em | Em | Em | C D
        notes:
          guitar: |
            (E2m:2 E2m E2m)*2 B2:2 E2m E2m A2:2 G2:2 | (E2m:2 E2m E2m)*2 G2:2 A2:2 F#2:4 |
            (E2m:2 E2m E2m)*2 B2:2 E2m E2m D3:2 B2:2 | C3:4 C3m:2 C3m C3m D3:4 A2:2 F#2:2
          bass: |
            (E2:2 E2 E2)*3 D2:2 B1:2 | (E2:2 E2 E2)*2 B1:2 C2:2 D2:4 |
            (E2:2 E2 E2)*3 G2:2 E2:2 | C2:2 C2 C2 G2:2 E2:2 D2:2 D2 D2 A1:2 D2:2
          kick: (x.xx)*4
          snare: (....X.......X... |)*3 ....X.......X.xx
          hat: (x.)*8
          crash: X .:63
      verse: # Em | Em | G | D | Am | Em | C | B
        notes:
          lead: |
            B4:6 E5:2 G5:4 F#5:2 D5:2 | E5:8 .:8 | B4:6 D5:2 G5:4 A5:2 G5:2 | F#5:8 .:8 |
            E5:6 A5:2 C6:4 B5:2 A5:2 | B5:4 G5:2 F#5:2 E5:6 F#5:2 | G5:4 E5:2 D5:2 C5:4 E5:4 | D#5:8 .:8
          guitar: |
            (E2m:2 E2m E2m)*4 | (E2m:2 E2m E2m)*2 B2:4 A2:4 | (G2m:2 G2m G2m)*4 | (D2m:2 D2m D2m)*2 D3:4 B2:4 |
            (A2m:2 A2m A2m)*4 | (E2m:2 E2m E2m)*4 | C3:16 | B2:8 (B2m:2 B2m B2m)*2
          bass: |
            (E2:2 E2 E2)*4 | E2:4 G2:2 E2:2 B1:4 A1:4 | (G1:2 G1 G1)*3 B1:2 C2:2 | D2:4 F#2:2 E2:2 D2:4 B1:4 |
            (A1:2 A1 A1)*3 C2:2 D2:2 | (E2:2 E2 E2)*3 B1:2 D2:2 | C2:4 G2:4 E2:4 C2:4 | B1:4 F#2:4 D#2:4 B1:4
          kick: x.....xxx.x.....
          snare: (....x.......x... |)*7 ....x...XxxX....
          tom: (.:16 |)*7 .:12 E3 B2 G2 E2
          hat: (x.oo)*4
          crash: x .:127
      chorus: # C | D | G | Em | Am | C | D B | Em
        notes:
          lead: |
            G5:6 E5:2 G5:2 A5:2 G5:4 | A5:6 F#5:2 A5:2 B5:2 A5:4 | B5:8 D6:4 B5:2 A5:2 | G5:12 .:2 B5:2 |
            C6:6 A5:2 C6:2 D6:2 E6:4 | E6:6 D6:2 C6:4 G5:4 | A5:6 G5:2 F#5:4 B5:4 | G5:12 .:4
          twin: |
            E5:6 C5:2 E5:2 F#5:2 E5:4 | F#5:6 D5:2 F#5:2 G5:2 F#5:4 | G5:8 B5:4 G5:2 F#5:2 | E5:12 .:2 G5:2 |
            A5:6 F#5:2 A5:2 B5:2 C6:4 | C6:6 B5:2 G5:4 E5:4 | F#5:6 E5:2 D#5:4 F#5:4 | E5:12 .:4
          guitar: |
            C3:8 (C3m:2 C3m C3m)*2 | D3:8 (D3m:2 D3m D3m)*2 | G2:8 (G2m:2 G2m G2m)*2 | E2:8 (E2m:2 E2m E2m)*2 |
            A2:16 | C3:16 | D3:8 B2:8 | E2:16
          bass: |
            (C2:2 C2 C2)*3 E2:2 C2:2 | (D2:2 D2 D2)*3 F#2:2 D2:2 |
            (G2:2 G2 G2)*3 D2:2 F#2:2 | (E2:2 E2 E2)*2 G2:2 E2:2 D2:2 B1:2 |
            (A1:2 A1 A1)*3 E2:2 A1:2 | (C2:2 C2 C2)*3 G2:2 E2:2 |
            D2:4 A1:4 B1:4 D#2:4 | E2:8 B1:4 E2:4
          kick: (x.xx)*4
          snare: (....X.......X... |)*7 ....X.xxX.......
          tom: (.:16 |)*7 .:10 E3 E3 B2 B2 G2 E2
          hat: (X.x.)*4
          crash: X .:63
      cavern: # Em | C | Am | B
        notes:
          acoustic: |
            E3:2 B3:2 F#4:2 G4:4 B3:2 E4:4 | C3:2 G3:2 D4:2 E4:4 G3:2 C4:4 |
            A2:2 E3:2 B3:2 C4:4 E3:2 A3:4 | B2:2 F#3:2 B3:2 D#4:4 F#4:2 B3:4
          bass: E2:8 .:6 D2:2 | C2:8 .:6 B1:2 | A1:8 .:6 C2:2 | B1:8 .:8
          hat: ....o.......o.oo
      echoes: # Em | C | Am | B
        like: cavern
        notes:
          lead: .:8 B4:4 G4:4 | E4:8 .:8 | .:8 C5:4 E5:4 | F#5:8 .:8
          choir: B3+E4+G4:16 | C4+E4+G4:16 | C4+E4+A4:16 | B3+D#4+F#4:16
          kick: x.oo............
          tom: (.:16 |)*3 .:8 E2:2 E2 E2 B2:2 B2 B2
      solo: # Em | D | C | B | Em | G | Am | B
        like: chorus
        notes:
          lead: |
            E5:2 E5 F#5 G5:2 E5:2 B5:6 A5 G5 | F#5:2 F#5 G5 A5:2 F#5:2 D5:8 |
            (E5 G5 C6 G5)*2 E5 F#5 G5 A5 G5:4 | F#5:2 E5:2 D#5:2 E5:2 F#5:8 |
            (B5:2 G5 A5)*2 B5:2 D6:2 E6:4 | (D6:2 B5 C6)*2 D6:4 B5:4 |
            C6 B5 A5 G5 A5 G5 F#5 E5 A5:4 C6:4 | B5:12 .:4
          twin: |
            (.:16 |)*4 (G5:2 E5 F#5)*2 G5:2 B5:2 B5:4 |
            (B5:2 G5 A5)*2 B5:4 G5:4 | A5 G5 F#5 E5 F#5 E5 D5 C5 E5:4 A5:4 |
            F#5:12 .:4
          guitar: |
            (E2m:2 E2m E2m)*4 | (D2m:2 D2m D2m)*4 | C3:16 | B2:16 |
            (E2m:2 E2m E2m)*4 | (G2m:2 G2m G2m)*4 | A2:16 | B2:16
          bass: |
            (E2:2)*6 G2:2 E2:2 | (D2:2)*6 F#2:2 D2:2 | (C2:2)*6 E2:2 C2:2 | B1:4 F#2:4 B1:4 D#2:4 |
            (E2:2)*6 B1:2 A1:2 | (G1:2)*6 D2:2 B1:2 | (A1:2)*6 E2:2 C2:2 | B1:4 F#2:4 D#2:4 B1:4
      anthem: # C | D | G | Em | Am | C | D B | Em
        like: chorus
        notes:
          choir: |
            C4+E4+G4:16 | D4+F#4+A4:16 | D4+G4+B4:16 | E4+G4+B4:16 |
            E4+A4+C5:16 | E4+G4+C5:16 | D4+F#4+A4:8 D#4+F#4+B4:8 | E4+G4+B4:16
          kick: (xxxx)*4
      turn: # C | D
        notes:
          guitar: C3:2 .:4 C3:2 .:8 | D3:2 .:4 D3:2 .:4 A2:2 F#2:2
          bass: C2:2 .:4 C2:2 .:2 E2:2 G2:2 E2:2 | D2:2 .:4 D2:2 .:4 A1:2 D2:2
          kick: X.....X.........
          snare: .:16 | ........xxxxX.X.
          crash: X .:15
    intro: [mouth]
    loop: [riff, riff, verse, chorus, cavern, echoes, riff, solo, anthem, turn]
