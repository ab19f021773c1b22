# D minor, in 5/4: tiptoeing between drips of water.
# Beside each section are its chords, bar by bar.
music:
  cave:
    volume: 82
    tempo: 104
    beat: 2
    bar: 10
    parts:
      box: { instrument: music_box, volume: 120, pan: 20 }
      clarinet: { instrument: clarinet, volume: 130, pan: -25 }
      steps: { instrument: pizzicato, volume: 110, pan: -30 }
      choir: { instrument: choir, volume: 50 }
      bass: { instrument: upright_bass, volume: 170 }
      drips: { instrument: celesta, volume: 35, pan: 55 }
      stones: { instrument: woodblock, volume: 90, pan: -50 }
      timpani: { instrument: timpani, volume: 60 }
    sections:
      mouth: # Dm | A
        notes:
          steps: F3:2 . D4 A3:2 .:2 D4:2 | A3:2 . E4 C#4:2 .:2 E4:2
          bass: D2:6 A1:4 | A1:6 E2:4
      glimmer: # Dm | Bb | Gm | A | Dm | Eb | Gm | A
        notes:
          box: |
            A5:3 Bb5 A5:2 D5:4 | F5:3 G5 F5:2 Bb4:4 | D5 G5 Bb5:2 A5:2 G5:2 D5:2 | E5:6 .:4 |
            A5:3 Bb5 A5:2 F6:4 | Eb6:3 Bb5 G5:2 A5 Bb5:3 | D6:2 Bb5:2 G5:2 E5 G5:3 | C#5:2 E5:2 A5:2 .:4
          steps: |
            F3:2 . D4 A3:2 .:2 D4:2 | F3:2 . D4 Bb3:2 .:2 D4:2 | G3:2 . D4 Bb3:2 .:2 D4:2 | A3:2 . E4 C#4:2 .:2 E4:2 |
            F3:2 . D4 A3:2 .:2 D4:2 | G3:2 . Eb4 Bb3:2 .:2 Eb4:2 | G3:2 . D4 Bb3:2 .:2 D4:2 | A3:2 . E4 C#4:2 .:2 E4:2
          bass: D2:6 A1:4 | Bb1:6 F2:4 | G2:6 D2:4 | A1:6 E2:4 | D2:6 A1:4 | Eb2:6 Bb1:4 | G2:6 D2:4 | A1:6 E2:4
          stones: .:6 A4:2 .:2 | .:6 A4 D5m .:2
          timpani: D3:10 | .:10 | G2:10 | .:10
      mushrooms: # F | E | Eb | D7 | Gm | Dm/F | E7 | A7
        notes:
          clarinet: |
            C4 . F4 . A4 G#4 A4:3 . | B3 . E4 . G#4 G4 G#4:3 . | Bb3 . Eb4 . G4 Bb4 Eb5:3 . | D5:3 C5 A4:2 F#4:3 . |
            G4:3 A4 Bb4:2 D5:4 | A4:3 G4 F4:2 D4:4 | E4 . G#4 . B4 . D5:4 | C#5:4 A4:2 G4:2 E4:2
          steps: |
            .:2 F3+A3+C4 . F3+A3+C4 . .:2 F3+A3+C4 . | .:2 G#3+B3+E4 . G#3+B3+E4 . .:2 G#3+B3+E4 . |
            .:2 G3+Bb3+Eb4 . G3+Bb3+Eb4 . .:2 G3+Bb3+Eb4 . | .:2 F#3+A3+C4 . F#3+A3+C4 . .:2 F#3+A3+C4 . |
            .:2 G3+Bb3+D4 . G3+Bb3+D4 . .:2 G3+Bb3+D4 . | .:2 F3+A3+D4 . F3+A3+D4 . .:2 F3+A3+D4 . |
            .:2 G#3+B3+D4 . G#3+B3+D4 . .:2 G#3+B3+D4 . | .:2 G3+C#4+E4 . G3+C#4+E4 . .:2 G3+C#4+E4 .
          bass: |
            F2:2 .:2 C3:2 F2:2 C3:2 | E2:2 .:2 B2:2 E2:2 B2:2 | Eb2:2 .:2 Bb2:2 Eb2:2 Bb2:2 | D2:2 .:2 A2:2 D2:2 A2:2 |
            G2:2 .:2 D3:2 G2:2 D3:2 | F2:2 .:2 A2:2 F2:2 A2:2 | E2:2 .:2 B2:2 E2:2 B2:2 | A1:2 .:2 E2:2 A1:2 E2:2
          drips: .:7 F6 A5:2 | .:10 | .:7 G6 Bb5:2 | .:10 | .:7 G6 Bb5:2 | .:10 | .:7 G#6 B5:2 | .:10
          stones: o..o..x.o.
      depths: # Dm | Bb | Gm | A
        notes:
          box: A4:3 Bb4 A4:2 D4:4 | F4:3 G4 F4:2 Bb3:4 | D4 G4 Bb4:2 A4:2 G4:2 D4:2 | E4:6 .:4
          choir: A3+D4+F4:10 | Bb3+D4+F4:10 | Bb3+D4+G4:10 | A3+C#4+E4:10
          bass: D2:10 | Bb1:10 | G2:10 | A1:10
          drips: .:3 F6:4 D6:3 | .:5 Bb5:5 | .:3 G6:4 D6:3 | .:5 A5:5
          timpani: D3:8 D3m D3m | Bb2:8 Bb2m Bb2m | G2:8 G2m G2m | A2:8 A2m A2m
    intro: [mouth]
    loop: [glimmer, mushrooms, depths]
