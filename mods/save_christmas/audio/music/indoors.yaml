# E flat major: a slow waltz beside the stove, to the tick of a clock.
# Beside each section are its chords, bar by bar.
music:
  indoors:
    volume: 82
    tempo: 104
    beat: 2
    bar: 6
    parts:
      box: { instrument: music_box, volume: 110, pan: -15 }
      clarinet: { instrument: clarinet, pan: 25 }
      harp: { instrument: harp, volume: 105, pan: 15 }
      accordion: { instrument: accordion, volume: 70, pan: -35 }
      bass: { instrument: upright_bass, volume: 120 }
      clock: { instrument: woodblock, volume: 65, pan: 50 }
      brush: { instrument: brush, volume: 70, pan: -20 }
    sections:
      threshold: # Eb | Bb7
        notes:
          harp: Eb2 Bb2 Eb3 G3:3 | Bb2 F3 Bb3 D4:3
          clock: Bb5m:2 F5m:2 F5m:2
      hearth: # Eb | Cm | Fm | Bb | Gm | Cm | F7 | Bb
        notes:
          box: |
            G5:2 Bb5 C6 Bb5:2 | Eb6:3 D6 C6:2 | Ab5:2 C6 Eb6 F6:2 | D6:4 Bb5:2 |
            Bb5:2 D6 F6 G6:2 | G6:3 Eb6 C6:2 | A5:2 C6:2 Eb6:2 | D6:4 .:2
          harp: |
            Eb2:2 Bb2:2 G3:2 | C3:2 G3:2 Eb4:2 | F2:2 C3:2 Ab3:2 | Bb2:2 F3:2 D4:2 |
            G2:2 D3:2 Bb3:2 | C3:2 G3:2 Eb4:2 | F2:2 C3:2 A3:2 | Bb2:2 F3:2 D4:2
          bass: Eb2:6 | C2:6 | F2:6 | Bb1:6 | G2:6 | C2:6 | F2:6 | Bb1:6
          clock: Bb5m:2 F5m:2 F5m:2
      kettle: # Eb | Cm | Fm | Bb | Eb7 | Ab | Eb/Bb Bb7 | Eb
        like: hearth
        notes:
          box: |
            G5:2 Bb5 C6 Bb5:2 | Eb6:3 D6 C6:2 | Ab5:2 C6 Eb6 F6:2 | D6:4 Bb5:2 |
            G6:3 F6 Db6:2 | C6:3 Eb6 Ab6:2 | G6:2 Eb6:2 D6:2 | Eb6:4 .:2
          clarinet: Eb4:6 | G4:4 Eb4:2 | F4:4 Ab4:2 | F4:6 | Eb4:4 G4:2 | Ab4:6 | Bb4:4 Ab4:2 | G4:4 .:2
          harp: |
            Eb2:2 Bb2:2 G3:2 | C3:2 G3:2 Eb4:2 | F2:2 C3:2 Ab3:2 | Bb2:2 F3:2 D4:2 |
            Eb2:2 Bb2:2 G3:2 | Ab2:2 Eb3:2 C4:2 | Bb2:2 Eb3:2 D4:2 | Eb2:2 Bb2:2 G3:2
          bass: Eb2:6 | C2:6 | F2:6 | Bb1:6 | Eb2:6 | Ab1:6 | Bb1:6 | Eb2:6
          brush: ..x.o.
      armchair: # Ab | Abm | Eb/G | C7 | Fm | G7 | Cm | F7
        notes:
          clarinet: |
            C5:4 Eb4 Ab4 | B4:4 Eb4 Ab4 | Bb4:3 G4 Eb4:2 | E4:2 G4:2 Bb4:2 |
            Ab4:3 G4 F4:2 | D4 F4 B4:2 D5:2 | C5:4 G4:2 | A4:4 .:2
          accordion: |
            .:2 Ab3+C4+Eb4 . Ab3+C4+Eb4 . | .:2 Ab3+B3+Eb4 . Ab3+B3+Eb4 . | .:2 G3+Bb3+Eb4 . G3+Bb3+Eb4 . |
            .:2 G3+Bb3+E4 . G3+Bb3+E4 . | .:2 Ab3+C4+F4 . Ab3+C4+F4 . | .:2 B3+D4+F4 . B3+D4+F4 . |
            .:2 G3+C4+Eb4 . G3+C4+Eb4 . | .:2 A3+C4+Eb4 . A3+C4+Eb4 .
          bass: Ab1:4 Eb2:2 | Ab1:4 Eb2:2 | G2:4 Bb2:2 | C2:4 G2:2 | F2:4 C3:2 | G2:4 D3:2 | C2:4 G2:2 | F2:4 C3:2
          brush: o.x.x.
      dozing: # Fm | Ab | Bbsus4 | Bb7
        notes:
          box: Ab5:2 C6:2 F6:2 | Eb6:3 C6 Ab5:2 | F5:2 Bb5:2 Eb6:2 | D6:4 .:2
          harp: F2 C3 F3 Ab3:3 | Ab2 Eb3 Ab3 C4:3 | Bb2 F3 Bb3 Eb4:3 | Bb2 F3 Bb3 D4:3
          bass: F2:6 | Ab1:6 | Bb1:6 | Bb1:6
          clock: Bb5m:2 F5m:2 F5m:2
    intro: [threshold]
    loop: [hearth, kettle, armchair, dozing]
