# E minor: hand drums and mallets under the canopy, and a reed far off.
# Beside each section are its chords, bar by bar.
music:
  jungle:
    volume: 82
    tempo: 96
    parts:
      reed: { instrument: reed, volume: 140, pan: -25 }
      mallet: { instrument: mallet, volume: 90, pan: 30 }
      insects: { instrument: pulse, volume: 45, pan: 60 }
      pad: { instrument: pad, volume: 65 }
      bass: { instrument: bass, volume: 155 }
      drone: { instrument: drone, volume: 65 }
      drums: { instrument: hand_drum, volume: 110, pan: -35 }
      kick: { instrument: kick, volume: 70 }
      shaker: { instrument: shaker, volume: 120, pan: 40 }
    sections:
      edge: # Em
        notes:
          mallet: E4:3 E4:3 B3:2 .:2 G4:3 B3:3
          drone: E2:16
          drums: E3:3 B3m:3 E3:2 .:4 B3 B3m .:2
      undergrowth: # Em | Em | Em | Em | Cmaj7 | Am | F | Bsus4
        notes:
          reed: |
            .:16 | .:16 | E4:3 B4:3 A#4:2 F#4:2 G4:6 | -:8 .:8 |
            .:8 G4:2 B4:2 D5:4 | C5:6 B4:2 A4:6 .:2 | .:4 A4:3 G4 F4:8 | F#4:8 .:8
          mallet: |
            E4:3 E4:3 B3:2 .:2 G4:3 B3:3 | E4:3 E4:3 B3:2 .:8 | E4:3 E4:3 B3:2 .:2 G4:3 B3:3 | E4:3 E4:3 B3:2 .:8 |
            E4:3 E4:3 B3:2 .:2 G4:3 B3:3 | E4:3 E4:3 C4:2 .:8 | F4:3 F4:3 C4:2 .:2 A4:3 C4:3 | E4:3 E4:3 B3:2 .:8
          insects: .:16 | .:10 B5 B5 B5 .:3 | (.:16 |)*3 .:10 C6 C6 C6 .:3 | .:16 | .:16
          bass: |
            E2:3 E2m:3 .:8 E2m:2 | E2:3 .:13 | E2:3 E2m:3 .:8 E2m:2 | E2:3 .:13 |
            C2:3 C2m:3 .:8 C2m:2 | A1:3 .:13 | F2:3 F2m:3 .:8 F2m:2 | B1:3 .:13
          drone: (E2:16 |)*4 C2:16 | A1:16 | F2:16 | B1:16
          drums: E3:3 B3m:3 E3:2 .:4 B3 B3m .:2 | E3:3 B3m:3 .:4 G3:2 B3m:2 G3:2
          shaker: ..o...x...o...x.
      river: # Am | Am | Em/G | Em | F | Dm | B7 | B7
        notes:
          reed: |
            A4:3 E5:3 D#5:2 B4:2 C5:6 | -:6 .:4 E5:2 G5:2 A5:2 | G5:6 E5:2 B4:8 | -:4 .:12 |
            C5:3 F5:3 E5:2 C5:2 A4:6 | D5:6 F5:2 A4:8 | B4:6 A4:2 F#4:4 D#4:4 | -:6 .:10
          mallet: |
            C4:2 A4 E4:2 A4 C4:2 C5:2 A4 E4:2 A4 E4:2 | C4:2 A4 E4:2 A4 C4:2 C5:2 A4 E4:2 A4 E4:2 |
            B3:2 G4 E4:2 G4 B3:2 B4:2 G4 E4:2 G4 E4:2 | B3:2 G4 E4:2 G4 B3:2 B4:2 G4 E4:2 G4 E4:2 |
            C4:2 A4 F4:2 A4 C4:2 C5:2 A4 F4:2 A4 F4:2 | D4:2 A4 F4:2 A4 D4:2 D5:2 A4 F4:2 A4 F4:2 |
            D#4:2 A4 F#4:2 A4 D#4:2 D#5:2 A4 F#4:2 A4 F#4:2 | D#4:2 A4 F#4:2 A4 D#4:2 D#5:2 A4 F#4:2 A4 F#4:2
          pad: |
            A3+C4+E4:16 | A3+C4+E4:16 | G3+B3+E4:16 | G3+B3+E4:16 |
            A3+C4+F4:16 | A3+D4+F4:16 | A3+D#4+F#4:16 | A3+D#4+F#4:16
          bass: |
            A1:3 A1:3 E2:2 .:2 A1:3 A2m:3 | A1:3 A1:3 E2:2 .:2 A1:3 A2m:3 | G2:3 G2:3 B2:2 .:2 G2:3 G3m:3 |
            E2:3 E2:3 B2:2 .:2 E2:3 E3m:3 | F2:3 F2:3 C3:2 .:2 F2:3 F3m:3 | D2:3 D2:3 A2:2 .:2 D2:3 D3m:3 |
            B1:3 B1:3 F#2:2 .:2 B1:3 B2m:3 | B1:3 B1:3 F#2:2 .:2 B1:3 B2m:3
          drums: E3:2 B3m B3 . B3m G3:2 E3:2 B3m B3 . G3 G3m:2
          kick: x.....o...x.....
          shaker: x.oox.oox.oox.oo
      lying_low: # Em | F/E | Em | Bsus4
        notes:
          mallet: .:6 G4:3 E4:7 | .:12 C4:4 | .:6 G4:3 E4:7 | .:12 B3:4
          insects: .:4 B5 B5 B5 .:9 | .:11 F6 F6 F6 F6 . | .:4 B5 B5 B5 .:9 | .:11 E6 E6 E6 E6 .
          pad: G3+B3+E4:16 | A3+C4+F4:16 | G3+B3+E4:16 | B3+E4+F#4:16
          bass: (E2:3 E2m:3 .:10 |)*3 B1:3 B1m:3 .:10
          kick: x..o............
    intro: [edge]
    loop: [undergrowth, river, lying_low]
