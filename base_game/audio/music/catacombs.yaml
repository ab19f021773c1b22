# G harmonic minor: a slow funeral march for organ and bell. Beside each section are its chords, bar by bar.
music:
  catacombs:
    tempo: 72
    parts:
      lead: { instrument: lead_guitar, volume: 110, pan: -35 }
      twin: { instrument: lead_guitar, volume: 90, pan: 35 }
      choir: { instrument: catacombs_choir, volume: 115 }
      organ: { instrument: organ, volume: 115, pan: -10 }
      bell: { instrument: bell, volume: 190, pan: 25 }
      guitar: { instrument: rhythm_guitar }
      bass: { instrument: bass, volume: 115 }
      kick: { instrument: kick, volume: 85 }
      snare: { instrument: snare }
      tom: { instrument: tom, pan: -15 }
      ride: { instrument: ride, pan: 30 }
      crash: { instrument: crash, pan: -25 }
    sections:
      toll: # Gm | Cm D
        notes:
          bell: G3:8 G3:8 | G3:8 D4:8
          organ: G2+D4:4 G3+Bb4:4 G3+A4:2 G3+Bb4:2 G2+G4:4 | C3+Eb4+C5:4 C3+G4+Eb5:4 D3+F#4+D5:4 D3+F#4+A4:4
          tom: .:16 | .:12 D3 Bb2 G2 D2
      riff: # Gm | Gm | Gm | Eb D
        notes:
          guitar: |
            G2:4 G2m G2m Bb2:2 G2m G2m A2:2 F#2:4 | G2:4 G2m G2m D3:2 Eb3:2 D3:2 .:4 |
            G2:4 G2m G2m Bb2:2 G2m G2m C3:2 Bb2:2 A2:2 | Eb2:6 Eb2m Eb2m D2:4 F#2:4
          bass: |
            G1:6 Bb1:2 G1:2 A1:2 D2:4 | G1:6 D2:2 Eb2:2 D2:2 C2 Bb1 A1 F#1 |
            G1:6 Bb1:2 G1:2 C2:2 D2:4 | Eb2:4 Bb1:4 D2:4 A1:2 F#1:2
          bell: G3:16 | .:16
          kick: X...xx..xx....x.
          snare: (......X.....X... |)*3 ......X.X.xx....
          tom: (.:16 |)*3 .:12 D3 Bb2 G2 D2
          ride: (x...)*4
          crash: X .:31
      verse: # Gm | Cm | D | Gm | Eb | Cm | Gm D | Gm
        notes:
          lead: |
            D5:6 Eb5 D5 Bb4:4 G4:4 | C5:4 Eb5:2 G5:2 Eb5:6 .:2 | D5:6 Eb5:2 F#5:4 A4:4 | Bb4:2 A4:2 G4:8 .:4 |
            G5:6 A5 G5 Eb5:4 Bb4:4 | C5:4 G5:2 F#5:2 G5:4 Eb5:4 | D5:4 Bb4:4 A4:4 F#4:4 | G4:8 .:8
          organ: |
            G3+Bb3+D4:16 | G3+C4+Eb4:16 | F#3+A3+D4:16 | G3+Bb3+D4:16 |
            G3+Bb3+Eb4:16 | G3+C4+Eb4:16 | G3+Bb3+D4:8 F#3+A3+D4:8 | G3+Bb3+D4:16
          bass: |
            G1:12 Bb1:4 | C2:12 Eb2:4 | D2:8 A1:4 F#1:4 | G1:8 Bb1:4 D2:4 |
            Eb2:12 D2:4 | C2:12 Eb2:4 | D2:8 A1:4 F#1:4 | G1:8 G1:2 A1:2 Bb1:2 G1:2
          bell: (.:16 |)*3 .:8 G4:8
          kick: x.....o.........
          snare: (........o....... |)*7 ........xxXx....
          tom: (.:16 |)*7 .:12 D3 Bb2 G2 D2
          ride: (o...)*4
      chorus: # Cm | Gm | D | Eb | Cm | Gm | Eb | D
        notes:
          lead: |
            Eb5:4 G5:6 F#5:2 G5:4 | Bb5:8 A5:2 G5:2 D5:4 | F#5:4 A5:6 G5:2 F#5:4 | G5:12 .:4 |
            G5:4 C6:6 D6:2 Eb6:4 | D6:8 C6:2 A5:2 Bb5:4 | Bb5:6 A5:2 G5:4 Eb5:4 | F#5:12 .:4
          twin: |
            C5:4 Eb5:6 Eb5:2 Eb5:4 | G5:8 F#5:2 Eb5:2 Bb4:4 | D5:4 F#5:6 Eb5:2 D5:4 | Eb5:12 .:4 |
            Eb5:4 G5:6 Bb5:2 C6:4 | Bb5:8 A5:2 F#5:2 G5:4 | G5:6 F#5:2 Eb5:4 Bb4:4 | D5:12 .:4
          choir: |
            C4+Eb4+G4:16 | Bb3+D4+G4:16 | D4+F#4+A4:16 | Eb4+G4+Bb4:16 |
            Eb4+G4+C5:16 | D4+G4+Bb4:16 | Eb4+G4+Bb4:16 | D4+F#4+A4:16
          guitar: |
            C3:4 C3:4 C3:4 (C3m)*4 | G2:12 (G2m)*4 | D2:12 (D2m)*4 | Eb2:6 Eb2:6 (Eb2m)*4 |
            C3:4 C3:4 C3:4 (C3m)*4 | G2:12 (G2m)*4 | Eb2:6 Eb2:6 (Eb2m)*4 | D2:12 (D2m)*4
          bass: |
            C2:6 C2:2 Eb2:4 C2:4 | G1:6 G1:2 Bb1:4 G1:4 | D2:6 D2:2 A1:4 D2:4 | Eb2:6 Eb2:2 Bb1:4 G1:4 |
            C2:6 C2:2 G1:4 A1:4 | Bb1:6 Bb1:2 G1:4 D2:4 | Eb2:6 Eb2:2 G2:4 Eb2:4 | D2:6 D2:2 A1:4 F#1:4
          kick: X.x...x.x...xxxx
          snare: (....X.......X... |)*7 ....X...XxxX....
          tom: (.:16 |)*7 .:12 D3 Bb2 G2 D2
          ride: (x.o.)*4
          crash: X .:31
      crypt: # Gm | Eb | Cm | D
        notes:
          organ: |
            G2+G4:2 Bb4:2 D5:2 Bb4:2 G3+F#4:2 G4:2 D4:4 | Eb3+G4:2 Bb4:2 Eb5:2 Bb4:2 G3+F#4:2 G4:2 Eb4:4 |
            C3+G4:2 C5:2 Eb5:2 G5:2 C3+F#5:2 Eb5:2 C5:4 | D3+F#4+D5:8 D3+F#4+A4:4 .:4
          bell: G3:16 | G3:16 | G3:16 | D4:16
      # The band takes up the organ's figure, and ends on the dominant of the riff.
      rising: # Gm | Eb | Cm | D
        notes:
          lead: |
            (G4 Bb4 D5 Bb4)*2 G5:4 D5:4 | (G4 Bb4 Eb5 Bb4)*2 G5:4 Bb5:4 |
            C6 Bb5 A5 G5 F#5 G5 Eb5 D5 Eb5:4 G5:4 | A5:8 F#5:2 Eb5:2 D5:4
          twin: |
            (D4 G4 Bb4 G4)*2 D5:4 Bb4:4 | (Eb4 G4 Bb4 G4)*2 Eb5:4 G5:4 |
            G5 G5 F#5 Eb5 Eb5 Eb5 C5 Bb4 C5:4 Eb5:4 | F#5:8 D5:2 C5:2 A4:4
          guitar: G2:4 (G2m)*12 | Eb2:4 (Eb2m)*12 | C3:4 (C3m)*12 | D2:12 F#2:4
          bass: (G1:2)*6 Bb1:2 D2:2 | (Eb2:2)*6 G2:2 Eb2:2 | (C2:2)*6 G1:2 C2:2 | D2:8 A1:4 F#1:4
          kick: (xxxx)*4
          snare: (....X.......X... |)*3 ....X...XxXx....
          tom: (.:16 |)*3 .:12 D3 Bb2 G2 D2
          ride: (x.)*8
          crash: X .:31
    intro: [toll]
    loop: [riff, verse, chorus, crypt, rising]

instruments:
  catacombs_choir: { extends: choir, doubled: false, attack: 350, low_pass: 3000 }
