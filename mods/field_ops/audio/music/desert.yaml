# A, with a flat second, in 7/8: a plucked wire and a limping drum in the heat.
# Beside each section are its chords, bar by bar.
music:
  desert:
    volume: 82
    tempo: 92
    bar: 14
    parts:
      wire: { instrument: wire, volume: 110, pan: -20 }
      reed: { instrument: reed, pan: 25 }
      pulse: { instrument: pulse, volume: 130, pan: 40 }
      haze: { instrument: pad, volume: 55 }
      drone: { instrument: drone, volume: 85 }
      bass: { instrument: bass, volume: 125 }
      drums: { instrument: hand_drum, pan: -30 }
      tom: { instrument: tom, volume: 75, pan: 10 }
      shaker: { instrument: shaker, volume: 95, pan: 45 }
      wind: { instrument: wind, volume: 155 }
    sections:
      horizon: # A5 | Bb/A
        notes:
          drone: A1:14
          drums: A2:4 A3m:2 A3:2 A2:2 A3m:4
          wind: x:14 | .:14
      dunes: # A5 | A5 | Bb/A | A5 | Gm | Gm | Bb | A
        notes:
          wire: |
            A3:3 E4:3 D#4:2 B3:2 C4:4 | -:6 .:8 | D4 F4 D4:2 Bb3:4 D4:2 Bb3:4 | A3:8 .:6 |
            G3:3 D4:3 C#4:2 A3:2 Bb3:4 | -:6 .:4 D4:2 G4:2 | F4:3 E4 D4:4 Bb3:2 D4:4 | C#4 D4 C#4 Bb3 A3:6 .:4
          pulse: |
            .:4 A3:2 .:4 A3:2 A3:2 | .:4 A3:2 .:4 A3:2 A3:2 | .:4 Bb3:2 .:4 Bb3:2 Bb3:2 | .:4 A3:2 .:4 A3:2 A3:2 |
            (.:4 Bb3:2 .:4 Bb3:2 Bb3:2 |)*3 .:4 A3:2 .:4 A3:2 A3:2
          drone: (A1:14 |)*4 G1:14 | G1:14 | Bb1:14 | A1:14
          drums: A2:4 A3m:2 A3:2 A2:2 A3m:4 | A2:4 A3m:2 A3:2 .:2 E3 E3m A3:2
          shaker: ..o...o...x.o.
      mirage: # Dm | Dm | Bb | A | Gm | Eb | Bb | A
        notes:
          wire: .:14 | .:8 A3:2 F3:4 | .:14 | .:8 E4:2 A3:4
          reed: |
            A4:4 D5:4 E5:2 F5:4 | E5 F5 E5:2 D5:6 .:4 | F5:4 D5:4 Bb4:2 D5:4 | C#5:10 .:4 |
            D5:4 G5:4 A5:2 Bb5:4 | G5:6 F5:2 Eb5:6 | D5:4 F5:2 E5:2 D5:2 Bb4:4 | A4:10 .:4
          pulse: |
            A3:2 D4:2 A3:2 F4:2 A3:2 D4:2 F4:2 | A3:2 D4:2 A3:2 F4:2 A3:2 D4:2 F4:2 |
            Bb3:2 D4:2 Bb3:2 F4:2 Bb3:2 D4:2 F4:2 | A3:2 C#4:2 A3:2 E4:2 A3:2 C#4:2 E4:2 |
            Bb3:2 D4:2 Bb3:2 G4:2 Bb3:2 D4:2 G4:2 | Bb3:2 Eb4:2 Bb3:2 G4:2 Bb3:2 Eb4:2 G4:2 |
            Bb3:2 D4:2 Bb3:2 F4:2 Bb3:2 D4:2 F4:2 | A3:2 C#4:2 A3:2 E4:2 A3:2 C#4:2 E4:2
          haze: |
            A3+D4+F4:14 | A3+D4+F4:14 | Bb3+D4+F4:14 | A3+C#4+E4:14 |
            Bb3+D4+G4:14 | Bb3+Eb4+G4:14 | Bb3+D4+F4:14 | A3+C#4+E4:14
          bass: |
            D2:4 D2m:2 A2:2 D2:2 .:2 D2m:2 | D2:4 D2m:2 A2:2 D2:2 .:2 D2m:2 | Bb1:4 Bb1m:2 F2:2 Bb1:2 .:2 Bb1m:2 |
            A1:4 A1m:2 E2:2 A1:2 .:2 A1m:2 | G1:4 G1m:2 D2:2 G1:2 .:2 G1m:2 | Eb2:4 Eb2m:2 Bb2:2 Eb2:2 .:2 Eb2m:2 |
            Bb1:4 Bb1m:2 F2:2 Bb1:2 .:2 Bb1m:2 | A1:4 A1m:2 E2:2 A1:2 .:2 A1m:2
          drums: A2:2 A3m A3m E3:2 A3:2 A2:2 A3m A3m E3:2
          tom: x.......o.....
          shaker: x.o.x.o.x.o.oo
      noon: # A5 | Bb/A | Gm/A | A
        notes:
          wire: .:8 E4:2 A4:4 | F4:8 .:6 | .:8 D4:2 Bb3:4 | A3:8 .:6
          haze: A3+E4:14 | Bb3+D4+F4:14 | Bb3+D4+G4:14 | A3+C#4+E4:14
          drone: A1:14
          tom: x..o..........
          wind: x:14 | .:14
    intro: [horizon]
    loop: [dunes, mirage, noon]
