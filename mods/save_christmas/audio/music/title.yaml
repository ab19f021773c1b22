# F major: the game's waltz, on a music box and then the whole band. Its tune returns in boss, saved and unsaved.
# Beside each section are its chords, bar by bar.
music:
  title:
    volume: 92
    tempo: 150
    beat: 2
    bar: 6
    parts:
      box: { instrument: music_box, volume: 115, pan: -15 }
      flute: { instrument: flute, volume: 165, pan: -25 }
      clarinet: { instrument: clarinet, volume: 115, pan: 30 }
      bells: { instrument: handbell, volume: 75, pan: 35 }
      harp: { instrument: harp, volume: 85, pan: 20 }
      plucks: { instrument: pizzicato, volume: 90, pan: -35 }
      strings: { instrument: strings, volume: 80 }
      bass: { instrument: upright_bass, volume: 160 }
      sleigh: { instrument: sleigh_bells, volume: 185, pan: 40 }
      timpani: { instrument: timpani, volume: 55, pan: -10 }
    sections:
      winding: # F | Bbm/F | F | C7
        notes:
          box: F5 A5 C6 F6 C6 A5 | F5 Bb5 Db6 F6 Db6 Bb5 | A5 C6 F6:2 C6:2 | Bb5:2 G5:2 E5:2
          harp: F2:2 C3:2 A3:2 | F2:2 Bb2:2 Db4:2 | F2:2 C3:2 A3:2 | C3:2 G3:2 E4:2
      waltz: # F | Am | Bb | F/A | Gm | Dm | G7 | C
        notes:
          box: |
            A5:3 E5 F5:2 | C6:4 A5:2 | D6:3 A5 Bb5:2 | F5:4 C5:2 |
            D5 G5 Bb5:2 A5 G5 | A5:2 F5:2 D5:2 | B4 D5 G5:2 F5:2 | E5:4 .:2
          harp: |
            F2:2 C3:2 A3:2 | A2:2 E3:2 C4:2 | Bb2:2 F3:2 D4:2 | A2:2 C3:2 F4:2 |
            G2:2 D3:2 Bb3:2 | D3:2 A3:2 F4:2 | G2:2 D3:2 B3:2 | C3:2 G3:2 E4:2
          bass: F2:5 . | A1:5 . | Bb1:5 . | A1:5 . | G2:5 . | D2:5 . | G2:5 . | C2:5 .
          sleigh: ..o...
      answer: # F | Am | Bb | Bbm | F/C | D7 | Gm C7 | F
        like: waltz
        notes:
          box: |
            A5:3 E5 F5:2 | C6:4 A5:2 | D6:3 A5 Bb5:2 | F6:4 Db6:2 |
            C6:3 A5 F5:2 | F#5 A5 D6:2 C6:2 | Bb5:3 G5 E5:2 | F5:4 .:2
          clarinet: C4:6 | E4:4 C4:2 | F4:6 | Db4:4 F4:2 | A4:6 | F#4:4 A4:2 | G4:4 Bb4:2 | A4:4 .:2
          harp: |
            F2:2 C3:2 A3:2 | A2:2 E3:2 C4:2 | Bb2:2 F3:2 D4:2 | Bb2:2 F3:2 Db4:2 |
            C3:2 F3:2 A4:2 | D3:2 A3:2 F#4:2 | G2:2 D3:2 E4:2 | F2:2 C3:2 A3:2
          plucks: |
            .:2 A3+C4+F4 . A3+C4+F4 . | .:2 A3+C4+E4 . A3+C4+E4 . | .:2 Bb3+D4+F4 . Bb3+D4+F4 . |
            .:2 Bb3+Db4+F4 . Bb3+Db4+F4 . | .:2 A3+C4+F4 . A3+C4+F4 . | .:2 A3+C4+F#4 . A3+C4+F#4 . |
            .:2 Bb3+D4+G4 . Bb3+E4+G4 . | .:2 A3+C4+F4 . A3+C4+F4 .
          bass: F2:5 . | A1:5 . | Bb1:5 . | Bb1:5 . | C2:5 . | D2:5 . | G2:5 . | F2:5 .
          sleigh: ..x.o.
      skating: # Dm | A7 | Dm | F7 | Bb | E7 | Am | A7
        notes:
          flute: |
            . A4 D5 E5 F5 A5 | G5:3 E5 C#5:2 | . A4 D5 E5 F5 A5 | C6:3 A5 Eb5:2 |
            D5 F5 Bb5:3 A5 | G#5:2 B5:2 D5:2 | C5 E5 A5:4 | G5:2 E5:2 C#5:2
          harp: |
            D3 A3 D4 F4 D4 A3 | A2 E3 A3 C#4 A3 E3 | D3 A3 D4 F4 D4 A3 | F2 C3 F3 A3 F3 C3 |
            Bb2 F3 Bb3 D4 Bb3 F3 | E3 B3 E4 G#4 E4 B3 | A2 E3 A3 C4 A3 E3 | A2 E3 A3 C#4 A3 E3
          strings: |
            A3+D4+F4:6 | C#4+E4+G4:6 | A3+D4+F4:6 | A3+C4+Eb4:6 | Bb3+D4+F4:6 | B3+D4+G#4:6 | A3+C4+E4:6 | C#4+E4+G4:6
          bass: D2:4 A2:2 | A1:4 E2:2 | D2:4 A2:2 | F2:4 C3:2 | Bb1:4 F2:2 | E2:4 B2:2 | A1:4 E2:2 | A1:4 E2:2
          sleigh: x.o.oo
      turning: # Bb | C | Am | Dm | Gm | G7 | Csus4 | C7
        like: skating
        notes:
          flute: |
            D5:2 F5:2 D6:2 | C6:3 G5 E5:2 | C5:2 E5:2 C6:2 | A5:3 F5 D5:2 |
            Bb4 D5 G5 A5 Bb5:2 | B5:4 D6:2 | C6:6 | Bb5:2 G5:2 E5:2
          bells: D6:6 | E6:6 | E6:6 | (D6:6 |)*3 C6:6 | E6:6
          harp: |
            Bb2 F3 Bb3 D4 Bb3 F3 | C3 G3 C4 E4 C4 G3 | A2 E3 A3 C4 A3 E3 | D3 A3 D4 F4 D4 A3 |
            G2 D3 G3 Bb3 G3 D3 | G2 D3 G3 B3 G3 D3 | C3 G3 C4 F4 C4 G3 | C3 G3 C4 E4 C4 G3
          strings: |
            Bb3+D4+F4:6 | C4+E4+G4:6 | A3+C4+E4:6 | A3+D4+F4:6 | Bb3+D4+G4:6 | B3+D4+F4:6 | C4+F4+G4:6 | Bb3+E4+G4:6
          bass: Bb1:4 F2:2 | C2:4 G2:2 | A1:4 E2:2 | D2:4 A2:2 | G2:4 D3:2 | G2:4 D3:2 | C2:4 G2:2 | C2:4 G2:2
          timpani: (.:6 |)*6 C3:4 C3:2 | C3m C3m C3m C3 C3 C3!
      ballroom: # F | Am | Bb | F/A | Gm | Dm | G7 | C
        notes:
          flute: |
            A5:3 E5 F5:2 | C6:4 A5:2 | D6:3 A5 Bb5:2 | F5:4 C5:2 |
            D5 G5 Bb5:2 A5 G5 | A5:2 F5:2 D5:2 | B4 D5 G5:2 F5:2 | E5:4 .:2
          clarinet: |
            F4:3 C4 C4:2 | E4:4 E4:2 | F4:3 F4 F4:2 | C4:4 A3:2 |
            Bb3 Bb3 D4:2 D4 D4 | F4:2 D4:2 A3:2 | G3 F3 B3:2 D4:2 | C4:4 .:2
          bells: C6:4 A5:2 | A5:6 | D6:4 Bb5:2 | F5:6 | D6:4 Bb5:2 | F5:6 | D6:4 B5:2 | G5:6
          plucks: |
            .:2 A3+C4+F4 . A3+C4+F4 . | .:2 A3+C4+E4 . A3+C4+E4 . | .:2 Bb3+D4+F4 . Bb3+D4+F4 . |
            .:2 A3+C4+F4 . A3+C4+F4 . | .:2 Bb3+D4+G4 . Bb3+D4+G4 . | .:2 A3+D4+F4 . A3+D4+F4 . |
            .:2 B3+D4+F4 . B3+D4+F4 . | .:2 C4+E4+G4 . C4+E4+G4 .
          strings: |
            A3+C4+F4:6 | A3+C4+E4:6 | Bb3+D4+F4:6 | A3+C4+F4:6 | Bb3+D4+G4:6 | A3+D4+F4:6 | B3+D4+F4:6 | C4+E4+G4:6
          bass: |
            F2:3 . C2:2 | A1:3 . E2:2 | Bb1:3 . F2:2 | A1:3 . C2:2 |
            G2:3 . D2:2 | D2:3 . A1:2 | G2:3 . D2:2 | C2:3 . G2:2
          sleigh: X.x.xo
          timpani: F2:6 | (.:6 |)*3 G2:6 | (.:6 |)*3
      curtsy: # F | Am | Bb | Bbm | F/C | D7 | Gm C7 | F
        like: ballroom
        notes:
          box: (.:6 |)*7 . C5 F5 A5 C6 F6
          flute: |
            A5:3 E5 F5:2 | C6:4 A5:2 | D6:3 A5 Bb5:2 | F6:4 Db6:2 |
            C6:3 A5 F5:2 | F#5 A5 D6:2 C6:2 | Bb5:3 G5 E5:2 | F5:4 .:2
          clarinet: |
            F4:3 C4 C4:2 | E4:4 E4:2 | F4:3 F4 F4:2 | Db5:4 Bb4:2 |
            A4:3 F4 C4:2 | D4 C4 F#4:2 A4:2 | G4:3 D4 C4:2 | C4:4 .:2
          bells: C6:4 A5:2 | A5:6 | D6:4 Bb5:2 | F5:6 | C6:4 A5:2 | F#5:6 | D6:4 Bb5:2 | F5:6
          plucks: |
            .:2 A3+C4+F4 . A3+C4+F4 . | .:2 A3+C4+E4 . A3+C4+E4 . | .:2 Bb3+D4+F4 . Bb3+D4+F4 . |
            .:2 Bb3+Db4+F4 . Bb3+Db4+F4 . | .:2 A3+C4+F4 . A3+C4+F4 . | .:2 A3+C4+F#4 . A3+C4+F#4 . |
            .:2 Bb3+D4+G4 . Bb3+E4+G4 . | .:2 A3+C4+F4 . A3+C4+F4 .
          strings: |
            A3+C4+F4:6 | A3+C4+E4:6 | Bb3+D4+F4:6 | Bb3+Db4+F4:6 |
            A3+C4+F4:6 | A3+C4+F#4:6 | Bb3+D4+G4:4 Bb3+E4+G4:2 | A3+C4+F4:6
          bass: |
            F2:3 . C2:2 | A1:3 . E2:2 | Bb1:3 . F2:2 | Bb1:3 . F2:2 |
            C2:3 . F2:2 | D2:3 . A1:2 | G2:3 . G2:2 | F2:3 . C2:2
          timpani: F2:6 | (.:6 |)*3 C3:6 | (.:6 |)*3
    intro: [winding]
    loop: [waltz, answer, skating, turning, ballroom, curtsy]
