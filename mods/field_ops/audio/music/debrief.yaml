# G minor, leaning to B flat: the pulse slackens while the figures are read. It suits a good mission or a bad one.
# Beside each section are its chords, bar by bar.
music:
  debrief:
    volume: 82
    tempo: 84
    parts:
      keys: { instrument: keys, volume: 90, pan: -25 }
      beacon: { instrument: beacon, volume: 180, pan: 20 }
      brass: { instrument: brass, volume: 115, pan: -10 }
      pad: { instrument: pad, volume: 75 }
      bass: { instrument: bass, volume: 180 }
      kick: { instrument: kick, volume: 80 }
      snare: { instrument: snare, volume: 50, pan: 15 }
      hat: { instrument: hat, volume: 110, pan: 35 }
    sections:
      landing: # Gm
        notes:
          keys: G3:3 Bb3:3 D4:2 G4:8
          bass: G1:12 .:4
      tally: # Gm | Ebmaj7 | Bb | F | Cm | Gm/Bb | Ab | Dsus4
        notes:
          keys: |
            G3+Bb3+D4:6 G3+Bb3+D4:6 Bb3:2 D4:2 | G3+Bb3+D4:6 G3+Bb3+D4:6 Bb3:2 D4:2 |
            F3+Bb3+D4:6 F3+Bb3+D4:6 Bb3:2 D4:2 | F3+A3+C4:6 F3+A3+C4:6 A3:2 C4:2 |
            G3+C4+Eb4:6 G3+C4+Eb4:6 C4:2 Eb4:2 | G3+Bb3+D4:6 G3+Bb3+D4:6 Bb3:2 D4:2 |
            Ab3+C4+Eb4:6 Ab3+C4+Eb4:6 C4:2 Eb4:2 | G3+A3+D4:6 G3+A3+D4:6 A3:2 D4:2
          beacon: |
            G4:3 D5:3 C#5:2 A4:2 Bb4:6 | .:8 G4:2 Bb4:2 D5:4 | F5:6 D5:2 Bb4:8 | C5:10 .:6 |
            C5:3 G5:3 F5:2 D5:2 Eb5:6 | D5:6 Bb4:2 G4:8 | C5:6 Eb5:2 Ab4:8 | A4:10 .:6
          bass: |
            G1:6 G1m:2 .:4 D2:4 | Eb2:6 Eb2m:2 .:4 Bb2:4 | Bb1:6 Bb1m:2 .:4 F2:4 | F2:6 F2m:2 .:4 C3:4 |
            C2:6 C2m:2 .:4 G2:4 | Bb1:6 Bb1m:2 .:4 D2:4 | Ab1:6 Ab1m:2 .:4 Eb2:4 | D2:6 D2m:2 .:4 A2:4
          kick: x.....o.........
          snare: ........x.....oo
          hat: ..o...o...o...o.
      homeward: # Eb | F | Dm | Gm | Eb | Cm | Dsus4 | D
        notes:
          keys: |
            (G3:2 Eb4:2 Bb3:2 G4:2)*2 | (F3:2 C4:2 A3:2 F4:2)*2 | (F3:2 D4:2 A3:2 F4:2)*2 | (G3:2 D4:2 Bb3:2 G4:2)*2 |
            (G3:2 Eb4:2 Bb3:2 G4:2)*2 | (G3:2 Eb4:2 C4:2 G4:2)*2 | (G3:2 D4:2 A3:2 G4:2)*2 | (F#3:2 D4:2 A3:2 F#4:2)*2
          brass: |
            G4:6 Bb4:2 Eb5:6 D5:2 | C5:6 A4:2 F4:8 | F4:6 A4:2 D5:6 C5:2 | Bb4:12 .:4 |
            Bb4:6 Eb5:2 G5:6 F5:2 | Eb5:6 D5:2 C5:8 | A4:8 G4:8 | F#4:12 .:4
          pad: |
            Bb3+Eb4+G4:16 | C4+F4+A4:16 | D4+F4+A4:16 | Bb3+D4+G4:16 |
            Bb3+Eb4+G4:16 | C4+Eb4+G4:16 | D4+G4+A4:16 | D4+F#4+A4:16
          bass: |
            Eb2:6 Eb2:4 Bb2:4 Eb3:2 | F2:6 F2:4 C3:4 F3:2 | D2:6 D2:4 A2:4 D3:2 | G1:6 G1:4 D2:4 G2:2 |
            Eb2:6 Eb2:4 Bb2:4 Eb3:2 | C2:6 C2:4 G2:4 C3:2 | D2:6 D2:4 A2:4 D3:2 | D2:6 D2:4 A2:4 D3:2
          kick: x.....o...x.....
          snare: ....x..o....x.oo
          hat: x.o.x.o.x.o.x.o.
    intro: [landing]
    loop: [tally, homeward]
