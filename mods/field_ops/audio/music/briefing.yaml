# C minor: a teleprinter and quiet keys, to read by.
# Beside each section are its chords, bar by bar.
music:
  briefing:
    volume: 82
    tempo: 88
    parts:
      keys: { instrument: keys, volume: 85, pan: -20 }
      beacon: { instrument: beacon, volume: 150, pan: 20 }
      printer: { instrument: pulse, volume: 105, pan: 45 }
      pad: { instrument: pad, volume: 70 }
      bass: { instrument: bass, volume: 170 }
      kick: { instrument: kick, volume: 75 }
      rim: { instrument: rim, volume: 95, pan: -35 }
      hat: { instrument: hat, volume: 105, pan: 30 }
    sections:
      carrier: # Cm
        notes:
          printer: C5 C5 . C5 .:2 C5:2 . C5 C5 .:5
          bass: C2:6 .:10
      dossier: # Cm | Cm7 | Abmaj7 | Abmaj7 | Fm7 | Fm7 | Gsus4 | G
        notes:
          keys: |
            G3+C4+Eb4:10 G3+C4+Eb4:6 | .:6 G3:2 Bb3:2 Eb4:6 | G3+C4+Eb4:10 G3+C4+Eb4:6 | .:6 G3:2 C4:2 Eb4:6 |
            Ab3+C4+Eb4:10 Ab3+C4+Eb4:6 | .:6 Ab3:2 C4:2 Eb4:6 | G3+C4+D4:10 G3+C4+D4:6 | .:6 G3:2 B3:2 D4:6
          beacon: |
            C5:3 G5:3 F#5:2 D5:2 Eb5:6 | .:16 | .:8 G5:4 Eb5:4 | C5:8 .:8 |
            .:4 Ab4:2 C5:2 Eb5:4 G5:4 | F5:8 .:8 | D5:6 C5:10 | B4:8 .:8
          printer: |
            C5 C5 . C5 .:2 C5:2 . C5 C5 .:5 | .:8 Bb4 . Bb4 Bb4 .:4 | C5 C5 . C5 .:2 C5:2 . C5 C5 .:5 |
            .:8 C5 . C5 C5 .:4 | C5 C5 . C5 .:2 C5:2 . C5 C5 .:5 | .:8 C5 . C5 C5 .:4 |
            C5 C5 . C5 .:2 C5:2 . C5 C5 .:5 | .:8 B4 . B4 B4 .:4
          bass: |
            C2:6 C2m:2 .:6 G2:2 | C2:6 .:6 C3:2 G2:2 | Ab1:6 Ab1m:2 .:6 Eb2:2 | Ab1:6 .:6 Ab2:2 Eb2:2 |
            F2:6 F2m:2 .:6 C3:2 | F2:6 .:6 F3:2 C3:2 | G1:6 G1m:2 .:6 D2:2 | G1:6 .:6 G2:2 D2:2
          kick: x.....o.........
          hat: ..o...x...o...x.
      route: # Eb | Bb/D | Dbmaj7 | Cm | Ab | Fm | D7 | G
        notes:
          keys: |
            G3:3 Bb3:3 Eb4:2 G3+Bb3+Eb4:8 | Bb3:3 D4:3 F4:2 Bb3+D4+F4:8 | Ab3:3 C4:3 F4:2 Ab3+C4+F4:8 |
            G3:3 C4:3 Eb4:2 G3+C4+Eb4:8 | Ab3:3 C4:3 Eb4:2 Ab3+C4+Eb4:8 | Ab3:3 C4:3 F4:2 Ab3+C4+F4:8 |
            A3:3 C4:3 F#4:2 A3+C4+F#4:8 | G3:3 B3:3 D4:2 G3+B3+D4:8
          beacon: |
            G5:6 Bb5:2 Eb5:8 | F5:6 D5:2 Bb4:8 | F5:6 Ab5:2 C6:8 | G5:10 .:6 |
            Eb5:6 C5:2 Ab5:8 | G5:2 F5:6 C5:8 | D5:3 A5:3 F#5:10 | G5:8 .:8
          pad: |
            G3+Bb3+Eb4:16 | Bb3+D4+F4:16 | Ab3+C4+F4:16 | G3+C4+Eb4:16 |
            Ab3+C4+Eb4:16 | Ab3+C4+F4:16 | A3+C4+F#4:16 | G3+B3+D4:16
          bass: |
            Eb2:6 Eb2:4 Bb2:4 Eb2m:2 | D2:6 D2:4 F2:4 D2m:2 | Db2:6 Db2:4 Ab2:4 Db2m:2 | C2:6 C2:4 G2:4 C2m:2 |
            Ab1:6 Ab1:4 Eb2:4 Ab1m:2 | F2:6 F2:4 C3:4 F2m:2 | D2:6 D2:4 A2:4 D2m:2 | G1:6 G1:4 D2:4 G1m:2
          kick: x.....o...x.....
          rim: ....x.......x..o
          hat: x.o.x.o.x.o.x.oo
      questions: # Cm | Ab/C | Fm/C | G
        notes:
          keys: G3+C4+Eb4:16 | Ab3+C4+Eb4:16 | Ab3+C4+F4:16 | G3+B3+D4:16
          printer: |
            C5 . C5 C5 . C5 .:4 G4:2 .:4 | C5 . C5 C5 . C5 .:4 Ab4:2 .:4 | C5 . C5 C5 . C5 .:4 Ab4:2 .:4 |
            B4 . B4 B4 . B4 .:4 G4:2 .:4
          bass: (C2:3 C2m:3 .:10 |)*3 G1:3 G1m:3 .:10
          rim: ............o...
    intro: [carrier]
    loop: [dossier, route, questions]
