# D major, with flat sevenths: a snowball fight at a gallop.
# Beside each section are its chords, bar by bar.
music:
  battle:
    tempo: 160
    parts:
      trumpet: { instrument: trumpet, volume: 115, pan: -15 }
      second: { instrument: trumpet, volume: 60, pan: 30 }
      flute: { instrument: flute, volume: 125, pan: 15 }
      sparkle: { instrument: celesta, volume: 30, pan: 45 }
      bells: { instrument: handbell, volume: 80, pan: 20 }
      stabs: { instrument: accordion, volume: 130, pan: -40 }
      strings: { instrument: strings, volume: 70 }
      bass: { instrument: tuba, volume: 115 }
      kick: { instrument: kick, volume: 110 }
      snare: { instrument: snare, volume: 90 }
      sleigh: { instrument: sleigh_bells, volume: 190, pan: 35 }
      cymbal: { instrument: cymbal, volume: 70, pan: -30 }
    sections:
      charge: # Bb C | A
        notes:
          trumpet: Bb4 D5 F5 Bb5 .:2 Bb5:2 C5 E5 G5 C6 .:2 C6:2 | C#6:3 A5:3 E5:2 A5:2 .:6
          bass: Bb1:3 Bb1:3 Bb1:2 C2:3 C2:3 C2:2 | (A1:3 A1:3 A1:2)*2
          kick: x..x..x.x..x..x.
          snare: .:16 | x..x..x.x...xxXx
          cymbal: x:16 | .:16
      volley: # D | C | G | D | Bm | E7 | G | A
        notes:
          trumpet: |
            A4:2 D5:2 . D5 E5:2 F#5:3 A5:3 F#5:2 | G5:3 E5:3 C5:2 E5:2 G5:6 | B4:2 D5:2 . D5 E5:2 G5:3 B5:3 G5:2 |
            A5:3 F#5:3 D5:2 A5:6 .:2 | B5:3 F#5:3 D5:2 F#5:2 B5:4 A5:2 | G#5:3 E5:3 B4:2 D5:2 E5:6 |
            D5 E5 G5:2 B5:2 G5:2 D6:4 B5:4 | C#6:3 A5:3 E5:2 A5:4 .:4
          stabs: |
            (.:2 A3+D4+F#4 .)*4 | (.:2 C4+E4+G4 .)*4 | (.:2 B3+D4+G4 .)*4 | (.:2 A3+D4+F#4 .)*4 |
            (.:2 B3+D4+F#4 .)*4 | (.:2 B3+D4+G#4 .)*4 | (.:2 B3+D4+G4 .)*4 | (.:2 A3+C#4+E4 .)*4
          bass: |
            D2:2 D3 . A2:2 D3 . D2:2 D3 . A2:2 F#2:2 | C2:2 C3 . G2:2 C3 . C2:2 C3 . G2:2 E2:2 |
            G2:2 G3 . D3:2 G3 . G2:2 G3 . D3:2 B2:2 | D2:2 D3 . A2:2 D3 . D2:2 D3 . A2:2 F#2:2 |
            B1:2 B2 . F#2:2 B2 . B1:2 B2 . F#2:2 D2:2 | E2:2 E3 . B2:2 E3 . E2:2 E3 . B2:2 G#2:2 |
            G2:2 G3 . D3:2 G3 . G2:2 G3 . D3:2 B2:2 | A1:2 A2 . E2:2 A2 . A1:2 A2 . E2:2 C#2:2
          kick: x.....x.x.......
          snare: (....x.......x... |)*3 ....x.....x.xxXx
          sleigh: x.oox.oox.oox.oo
          cymbal: x:16 | (.:16 |)*3
      rally: # D | C | G | D | Bb | C | D A | D
        like: volley
        notes:
          trumpet: |
            A4:2 D5:2 . D5 E5:2 F#5:3 A5:3 F#5:2 | G5:3 E5:3 C5:2 E5:2 G5:6 | B4:2 D5:2 . D5 E5:2 G5:3 B5:3 G5:2 |
            A5:3 F#5:3 D5:2 A5:6 .:2 | Bb5:3 F5:3 D5:2 F5:2 Bb5:4 D6:2 | C6:3 G5:3 E5:2 G5:2 C6:4 E5:2 |
            F#5:2 A5:2 D6:4 C#6:2 A5:2 E5:4 | D5:10 .:6
          second: |
            F#4:2 F#4:2 . F#4 A4:2 A4:3 F#5:3 D5:2 | E5:3 C5:3 G4:2 G4:2 E5:6 | G4:2 B4:2 . B4 B4:2 B4:3 D5:3 D5:2 |
            F#5:3 D5:3 A4:2 F#5:6 .:2 | F5:3 D5:3 Bb4:2 D5:2 D5:4 F5:2 | E5:3 E5:3 C5:2 E5:2 E5:4 C5:2 |
            D5:2 F#5:2 F#5:4 A5:2 E5:2 C#5:4 | A4:10 .:6
          sparkle: |
            A4 D5 F#5 A5 A4 D5 F#5 A5 D6:2 A5:2 F#5:2 D5:2 | C5 E5 G5 C6 C5 E5 G5 C6 E6:2 C6:2 G5:2 E5:2 |
            B4 D5 G5 B5 B4 D5 G5 B5 D6:2 B5:2 G5:2 D5:2 | A4 D5 F#5 A5 A4 D5 F#5 A5 D6:2 A5:2 F#5:2 D5:2 |
            Bb4 D5 F5 Bb5 Bb4 D5 F5 Bb5 D6:2 Bb5:2 F5:2 D5:2 | C5 E5 G5 C6 C5 E5 G5 C6 E6:2 C6:2 G5:2 E5:2 |
            A4 D5 F#5 A5 A4 D5 F#5 A5 C#6:2 A5:2 E5:2 C#5:2 | A4 D5 F#5 A5 A4 D5 F#5 A5 D6:2 A5:2 F#5:2 D5:2
          stabs: |
            (.:2 A3+D4+F#4 .)*4 | (.:2 C4+E4+G4 .)*4 | (.:2 B3+D4+G4 .)*4 |
            (.:2 A3+D4+F#4 .)*4 | (.:2 Bb3+D4+F4 .)*4 | (.:2 C4+E4+G4 .)*4 |
            .:2 A3+D4+F#4 . .:2 A3+D4+F#4 . .:2 A3+C#4+E4 . .:2 A3+C#4+E4 . | (.:2 A3+D4+F#4 .)*4
          bass: |
            D2:2 D3 . A2:2 D3 . D2:2 D3 . A2:2 F#2:2 | C2:2 C3 . G2:2 C3 . C2:2 C3 . G2:2 E2:2 |
            G2:2 G3 . D3:2 G3 . G2:2 G3 . D3:2 B2:2 | D2:2 D3 . A2:2 D3 . D2:2 D3 . A2:2 F#2:2 |
            Bb1:2 Bb2 . F2:2 Bb2 . Bb1:2 Bb2 . F2:2 D2:2 | C2:2 C3 . G2:2 C3 . C2:2 C3 . G2:2 E2:2 |
            D2:2 D3 . A2:2 D3 . A1:2 A2 . E2:2 C#2:2 | D2:2 D3 . A2:2 D3 . D2:2 D3 . A2:2 F#2:2
      sledge: # Bm | G | A | D | Em | F# | E7 | A7
        notes:
          second: |
            D5:6 B4:2 F#4:4 F#4:2 D5:2 | D5:6 D5:2 D5:8 | C#5:6 A4:2 E4:4 E4:2 C#5:2 | D5:6 D5:2 F#5:8 |
            G5:6 E5:2 E5:4 B4:4 | C#5:6 C#5:2 A#5:8 | B5:4 G#5:4 E5:4 B4:4 | C#5:4 . C#5 C#5:2 E5:2 C#5:2 A4:4
          flute: |
            F#5:6 D5:2 B4:4 D5:2 F#5:2 | G5:6 A5:2 B5:8 | E5:6 C#5:2 A4:4 C#5:2 E5:2 | F#5:6 G5:2 A5:8 |
            B5:6 A5:2 G5:4 E5:4 | A#5:6 F#5:2 C#6:8 | D6:4 B5:4 G#5:4 E5:4 | A5:4 . A5 A5:2 G5:2 E5:2 C#5:4
          sparkle: |
            (B4 F#5 D5 B5)*4 | (B4 G5 D5 B5)*4 | (A4 E5 C#5 A5)*4 | (A4 F#5 D5 A5)*4 |
            (B4 G5 E5 B5)*4 | (A#4 F#5 C#5 A#5)*4 | (B4 G#5 D5 B5)*4 | (C#5 G5 E5 C#6)*4
          strings: |
            B3+D4+F#4:16 | B3+D4+G4:16 | A3+C#4+E4:16 | A3+D4+F#4:16 |
            B3+E4+G4:16 | A#3+C#4+F#4:16 | B3+D4+G#4:16 | C#4+E4+G4:16
          bass: |
            B1:2 B1m B1m B1:2 B1m B1m B1:2 B1m B1m F#2:2 B2:2 |
            G2:2 G2m G2m G2:2 G2m G2m G2:2 G2m G2m D3:2 G3:2 |
            A1:2 A1m A1m A1:2 A1m A1m A1:2 A1m A1m E2:2 A2:2 |
            D2:2 D2m D2m D2:2 D2m D2m D2:2 D2m D2m A2:2 D3:2 |
            E2:2 E2m E2m E2:2 E2m E2m E2:2 E2m E2m B2:2 E3:2 |
            F#2:2 F#2m F#2m F#2:2 F#2m F#2m F#2:2 F#2m F#2m C#3:2 F#3:2 |
            E2:2 E2m E2m E2:2 E2m E2m E2:2 E2m E2m B2:2 E3:2 |
            A1:2 A1m A1m A1:2 A1m A1m A1:2 A1m A1m E2:2 A2:2
          kick: x...x...x...x...
          snare: (....x.......x... |)*3 ....x.....x.xxXx
          sleigh: ..x...x...x...xo
          cymbal: x:16 | (.:16 |)*3
      breather: # Gm | D | Gm | D | Bb | C | Asus4 | A
        notes:
          bells: |
            D5:3 G5:3 Bb5:2 A5:4 G5:4 | F#5:3 A5:3 D5:10 | D5:3 G5:3 Bb5:2 C6:4 Bb5:4 | A5:16 |
            F5:3 Bb5:3 D6:10 | G5:3 C6:3 E6:10 | D6:4 A5:4 E5:4 D5:4 | C#5:4 E5:4 A5:8
          stabs: |
            Bb3+D4+G4:2 . Bb3+D4+G4:2 . Bb3+D4+G4:2 .:8 | A3+D4+F#4:2 . A3+D4+F#4:2 . A3+D4+F#4:2 .:8 |
            Bb3+D4+G4:2 . Bb3+D4+G4:2 . Bb3+D4+G4:2 .:8 | A3+D4+F#4:2 . A3+D4+F#4:2 . A3+D4+F#4:2 .:8 |
            Bb3+D4+F4:2 . Bb3+D4+F4:2 . Bb3+D4+F4:2 .:8 | C4+E4+G4:2 . C4+E4+G4:2 . C4+E4+G4:2 .:8 |
            A3+D4+E4:2 . A3+D4+E4:2 . A3+D4+E4:2 .:8 | A3+C#4+E4:2 . A3+C#4+E4:2 . A3+C#4+E4:2 .:8
          bass: |
            G2:3 G2:3 G2:2 .:4 D3:2 G3:2 | D2:3 D2:3 D2:2 .:4 A2:2 D3:2 | G2:3 G2:3 G2:2 .:4 D3:2 G3:2 |
            D2:3 D2:3 D2:2 .:4 A2:2 D3:2 | Bb1:3 Bb1:3 Bb1:2 .:4 F2:2 Bb2:2 | C2:3 C2:3 C2:2 .:4 G2:2 C3:2 |
            A1:3 A1:3 A1:2 .:4 E2:2 A2:2 | A1:3 A1:3 A1:2 .:4 E2:2 A2:2
          kick: x..x..x.........
          snare: (............x... |)*6 x...x...x.x.x.x. | xoxoxoxoxxxxXxXX
          sleigh: x.o.x.o.x.o.x.oo
    intro: [charge]
    loop: [volley, rally, sledge, breather]
