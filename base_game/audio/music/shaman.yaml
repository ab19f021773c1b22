# F# phrygian: war drums and thrash, leaning on the G above the root. Beside each section are its chords, bar by bar.
music:
  shaman:
    tempo: 184
    parts:
      lead: { instrument: lead_guitar, volume: 125, pan: -35 }
      twin: { instrument: lead_guitar, pan: 35 }
      choir: { instrument: choir }
      drum: { instrument: tom, volume: 120, pan: 40 }
      guitar: { instrument: rhythm_guitar }
      bass: { instrument: bass, volume: 115 }
      kick: { instrument: kick, volume: 85 }
      snare: { instrument: snare }
      tom: { instrument: tom, volume: 120, pan: -40 }
      hat: { instrument: hat, pan: 30 }
      crash: { instrument: crash, pan: -25 }
    sections:
      circle: # F#m | F#m | F#m | G
        notes:
          tom: F#2!:3 F#2:3 F#2:2 C#3:2 F#2:2 F#2!:4 | F#2!:3 F#2:3 F#2:2 C#3 C#3 A2 A2 G2:4
          drum: (.:4 F#3:2 .:4 F#3 F#3 .:2 E3:2 |)*3 (F#3 F#3 E3:2)*2 C#3 C#3 C#3 C#3 A2 A2 A2 A2
          kick: X.......x.......
      chant: # F#m | F#m | F#m | G
        like: circle
        notes:
          choir: F#3+F#4:12 G3+G4:4 | F#3+F#4:12 E3+E4:4 | F#3+F#4:8 A3+A4:8 | G3+G4:16
          bass: (F#1:3 F#1:3 F#2:2 .:4 E2:2 C#2:2 |)*3 G1:3 G1:3 G2:2 D2:4 G1:4
          crash: x .:63
      riff: # F#m | F#m | F#m | G Em
        notes:
          guitar: |
            F#2m F#2m F#2m G2:3 F#2m F#2m A2:2 F#2m F#2m G2:2 E2:2 | (F#2m)*6 C#3:2 (F#2m)*2 D3:2 C#3:2 G2:2 |
            F#2m F#2m F#2m G2:3 F#2m F#2m A2:2 F#2m F#2m G2:2 E2:2 | G2:3 G2:3 B2:2 E2:3 E2:3 G2:2
          bass: |
            F#1:3 G1:3 F#1:2 A1:2 F#2:2 G1:2 E2:2 | (F#1:2)*3 C#2:2 F#2:2 D2:2 C#2:2 G1:2 |
            F#1:3 G1:3 F#1:2 A1:2 F#2:2 G1:2 E2:2 | G1:3 D2:3 G2:2 E2:3 B1:3 G1:2
          kick: (xx..)*4
          snare: (..x...x...x...x. |)*3 X..X..X.xxxx....
          tom: (.:16 |)*3 .:12 C#3 C#3 A2 F#2
          hat: (x...)*4
          crash: X .:63
      verse: # F#m | F#m | G | F#m | F#m | F#m | Em | G
        notes:
          lead: |
            C#5:3 D5:3 C#5:2 F#5:6 E5:2 | C#5:2 B4:2 A4:8 .:4 | B4:3 C#5:3 D5:2 G5:6 D5:2 | C#5:12 .:4 |
            C#5:3 D5:3 C#5:2 F#5:6 G5:2 | A5:3 G5:3 E5:2 F#5:8 | G5:3 F#5:3 E5:2 B4:4 E5:4 | D5:6 B4:2 G4:4 .:4
          guitar: |
            (F#2:3 F#2m:3 F#2m:2 (F#2m)*8 |)*2 G2:3 G2m:3 G2m:2 (G2m)*8 |
            (F#2:3 F#2m:3 F#2m:2 (F#2m)*8 |)*3 E2:3 E2m:3 E2m:2 (E2m)*8 |
            G2:8 (G2m)*8
          bass: |
            (F#1:3 F#1:3 C#2:2 F#2:4 E2:2 C#2:2 |)*2 G1:3 G1:3 D2:2 G2:4 D2:2 G1:2 |
            (F#1:3 F#1:3 C#2:2 F#2:4 E2:2 C#2:2 |)*3 E2:3 E2:3 B1:2 E2:4 B1:2 A1:2 |
            G1:4 B1:4 D2:4 B1:4
          kick: X..x..x.xxxxxxxx
          snare: (....X.......X... |)*7 ....X...xxxxXxXx
          tom: .:8 C#3:2 A2:2 .:2 F#2:2
          hat: (x.)*8
          crash: X .:63
      chorus: # D | Em | F#m | G | D | Bm | G | F#m
        notes:
          lead: |
            A5:6 F#5:6 A5:4 | B5:6 G5:6 B5:4 | C#6:8 D6:2 C#6:2 A5:4 | B5:12 .:4 |
            A5:6 F#5:6 A5:4 | D6:6 E6:2 F#6:4 D6:4 | D6:6 B5:6 G5:4 | A5:2 G5:2 F#5:12
          twin: |
            F#5:6 D5:6 F#5:4 | G5:6 E5:6 G5:4 | A5:8 B5:2 A5:2 F#5:4 | G5:12 .:4 |
            F#5:6 D5:6 F#5:4 | B5:6 C#6:2 D6:4 B5:4 | B5:6 G5:6 D5:4 | F#5:2 E5:2 C#5:12
          choir: |
            D4+F#4+A4:16 | E4+G4+B4:16 | C#4+F#4+A4:16 | D4+G4+B4:16 |
            D4+F#4+A4:16 | D4+F#4+B4:16 | D4+G4+B4:16 | C#4+F#4+A4:16
          guitar: |
            D3:6 D3:6 D3:4 | E3:6 E3:6 E3:4 | F#2:16 | G2:8 (G2m)*8 |
            D3:6 D3:6 D3:4 | B2:6 B2:6 B2:4 | G2:16 | F#2:8 (F#2m)*8
          bass: |
            (D2:2)*6 A1:2 D2:2 | (E2:2)*6 B1:2 E2:2 | (F#2:2)*6 C#2:2 A1:2 | (G1:2)*4 B1:2 D2:2 G2:2 E2:2 |
            (D2:2)*6 A1:2 C#2:2 | (B1:2)*6 D2:2 B1:2 | (G1:2)*6 D2:2 G1:2 | (F#1:2)*4 C#2:2 A1:2 G1:4
          kick: (xxxx)*4
          snare: (....X.......X... |)*7 ....X...XxxX....
          tom: (.:16 |)*7 .:12 C#3 C#3 A2 F#2
          hat: (X...)*4
          crash: X .:31
      stomp: # F#m | F#m | F#m | G
        like: chant
        notes:
          guitar: (F#2:3 F#2m:3 F#2m:2 .:8 |)*3 G2:3 G2:3 G2:2 G2:8
          kick: X..X..X.....xxxx
          snare: ........X.......
      frenzy: # F#m | G | F#m | Em | F#m | G | Em | G
        like: riff
        notes:
          lead: |
            (F#5 G5 F#5 C#5)*2 A5:4 F#5:4 | (G5 A5 G5 D5)*2 B5:4 G5:4 |
            C#6 B5 A5 G5 A5 G5 F#5 E5 F#5:8 | (G5 F#5 E5:2)*2 B4:8 |
            (A5:2 A5 B5 C#6:2 A5:2)*2 | (B5:2 B5 C#6 D6:2 B5:2)*2 |
            E6:6 D6 C#6 B5:4 G5:4 | D6:8 B5:2 A5:2 G5:4
          twin: |
            (.:16 |)*4 F#5:2 F#5 G5 A5:2 F#5:2 F#5:2 F#5 G5 A5:2 F#5:2 |
            G5:2 G5 A5 B5:2 G5:2 G5:2 G5 A5 B5:2 G5:2 | B5:6 B5 A5 G5:4 E5:4 |
            B5:8 G5:2 F#5:2 D5:4
          guitar: |
            F#2:4 (F#2m)*12 | G2:4 (G2m)*12 | F#2:4 (F#2m)*12 | E2:16 |
            F#2:4 (F#2m)*12 | G2:4 (G2m)*12 | E2:16 | G2:16
          bass: |
            (F#1:2 F#2:2)*4 | (G1:2 G2:2)*4 | (F#1:2 F#2:2)*4 | E2:4 B1:4 E2:4 G1:4 |
            (F#1:2 F#2:2)*4 | (G1:2 G2:2)*4 | E2:4 G2:4 E2:4 B1:4 | G1:4 B1:4 D2:4 G1:4
      # Stabs on G, which fall to the F# of the riff.
      curse: # G | G
        notes:
          guitar: G2:3 G2:3 G2:2 .:8 | G2:3 G2:3 G2:2 (G2m)*8
          bass: G1:3 G1:3 G1:2 .:8 | G1:3 B1:3 D2:2 G2:4 G1:4
          kick: X..X..X.........
          tom: .:8 C#3 C#3 A2 A2 F#2!:2 F#2!:2
          snare: .:16 | ........xxxxXXXX
          crash: X .:15
    intro: [circle, chant]
    loop: [riff, riff, verse, chorus, chant, stomp, frenzy, riff, chorus, curse]
