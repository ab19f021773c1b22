# D minor: the title's waltz turned sour and whirled too fast. Midway the music box remembers it in the major.
# Beside each section are its chords, bar by bar.
music:
  boss:
    tempo: 204
    beat: 2
    bar: 6
    parts:
      organ: { instrument: organ, volume: 135, pan: -15 }
      trumpet: { instrument: trumpet, pan: 20 }
      horn: { instrument: horn, volume: 85, pan: 30 }
      box: { instrument: music_box, volume: 70 }
      stabs: { instrument: accordion, volume: 130, pan: -40 }
      choir: { instrument: choir, volume: 75 }
      knell: { instrument: tower_bell, volume: 105, pan: 35 }
      bass: { instrument: tuba, volume: 130 }
      kick: { instrument: kick, volume: 105 }
      snare: { instrument: snare, volume: 90 }
      timpani: { instrument: timpani, volume: 60, pan: -15 }
      sleigh: { instrument: sleigh_bells, volume: 190, pan: 40 }
      cymbal: { instrument: cymbal, volume: 75, pan: -30 }
    sections:
      door: # Dm | Eb/D | Dm | A
        notes:
          choir: A3+D4+F4:6 | Bb3+Eb4+G4:6 | A3+D4+F4:6 | A3+C#4+E4:6
          knell: (D4:6 |)*3 A3:6
          bass: (D2:2 D2m D2m D2m D2m |)*3 A1:2 A1m A1m A1m A1m
          timpani: D3:6 | D3:6 | D3:2 D3:2 D3:2 | A2 A2 A2 A2 A2! A2!
      grudge: # Dm | F | Gm | Dm/F | Eb | Bb | E7 | A
        notes:
          organ: |
            F5:3 C#5 D5:2 | A5:4 F5:2 | Bb5:3 F#5 G5:2 | D5:4 A4:2 |
            Bb4 Eb5 G5:2 F5 Eb5 | F5:2 D5:2 Bb4:2 | G#4 B4 E5:2 D5:2 | C#5:4 .:2
          stabs: |
            .:2 A3+D4+F4 . A3+D4+F4 . | .:2 A3+C4+F4 . A3+C4+F4 . | .:2 Bb3+D4+G4 . Bb3+D4+G4 . |
            .:2 A3+D4+F4 . A3+D4+F4 . | .:2 Bb3+Eb4+G4 . Bb3+Eb4+G4 . | .:2 Bb3+D4+F4 . Bb3+D4+F4 . |
            .:2 B3+D4+G#4 . B3+D4+G#4 . | .:2 A3+C#4+E4 . A3+C#4+E4 .
          bass: |
            D2:2 . D2m A2:2 | F2:2 F3 . C3:2 | G2:2 . G2m D3:2 | F2:2 F3 . A2:2 |
            Eb2:2 . Eb2m Bb2:2 | Bb1:2 Bb2 . F2:2 | E2:2 . E2m B2:2 | A1:2 A2 . E2:2
          kick: x..... | x....x
          snare: (..x.x. |)*3 ..xoxx
          sleigh: x.o.o.
          cymbal: x:6 | (.:6 |)*7
      spite: # Dm | F | Gm | Dm/F | Eb | Dm/A | A7 | Dm
        like: grudge
        notes:
          organ: |
            F5:3 C#5 D5:2 | A5:4 F5:2 | Bb5:3 F#5 G5:2 | D5:4 A4:2 |
            G5:3 Bb5 Eb6:2 | D6:2 A5:2 F5:2 | E5 G5 C#6:2 E6:2 | D6:4 .:2
          horn: |
            D4:3 A3 A3:2 | C4:4 C4:2 | D4:3 D4 D4:2 | A3:4 F3:2 |
            Bb3:3 G4 G4:2 | F4:2 F4:2 D4:2 | C#4 E4 E4:2 G4:2 | F4:4 .:2
          stabs: |
            .:2 A3+D4+F4 . A3+D4+F4 . | .:2 A3+C4+F4 . A3+C4+F4 . | .:2 Bb3+D4+G4 . Bb3+D4+G4 . |
            .:2 A3+D4+F4 . A3+D4+F4 . | .:2 Bb3+Eb4+G4 . Bb3+Eb4+G4 . | .:2 A3+D4+F4 . A3+D4+F4 . |
            .:2 C#4+E4+G4 . C#4+E4+G4 . | .:2 A3+D4+F4 . A3+D4+F4 .
          choir: |
            A3+D4+F4:6 | A3+C4+F4:6 | Bb3+D4+G4:6 | A3+D4+F4:6 | Bb3+Eb4+G4:6 | A3+D4+F4:6 | C#4+E4+G4:6 | A3+D4+F4:6
          knell: D4:6 | .:6 | G4:6 | .:6 | Eb4:6 | .:6 | A3:6 | .:6
          bass: |
            D2:2 . D2m A2:2 | F2:2 F3 . C3:2 | G2:2 . G2m D3:2 | F2:2 F3 . A2:2 |
            Eb2:2 . Eb2m Bb2:2 | A1:2 A2 . D2:2 | A1:2 . A1m E2:2 | D2:2 D3 . A2:2
      whirl: # Bb | A | Db | C | Fm | Eb | E7 | A7
        notes:
          trumpet: |
            D5 E5 F5 D5 Bb4:2 | C#5 D5 E5 C#5 A4:2 | F5 G5 Ab5 F5 Db5:2 | E5 F5 G5 E5 C5:2 |
            Ab5:2 F5 Ab5 C6:2 | Bb5:2 G5 Bb5 Eb6:2 | D6:2 B5:2 G#5:2 | A5 G5 E5 C#5 A4:2
          stabs: |
            (Bb3+D4+F4 . .)*2 | (A3+C#4+E4 . .)*2 | (Db4+F4+Ab4 . .)*2 | (C4+E4+G4 . .)*2 |
            (C4+F4+Ab4 . .)*2 | (Bb3+Eb4+G4 . .)*2 | (B3+D4+G#4 . .)*2 | (C#4+E4+G4 . .)*2
          bass: |
            Bb1:2 Bb1m Bb2:2 Bb1m | A1:2 A1m A2:2 A1m | Db2:2 Db2m Db3:2 Db2m | C2:2 C2m C3:2 C2m |
            F2:2 F2m F3:2 F2m | Eb2:2 Eb2m Eb3:2 Eb2m | E2:2 E2m E3:2 E2m | A1:2 A1m A2:2 A1m
          kick: x..x..
          snare: (..o..x |)*3 xoxoXx
          timpani: Bb2:3 Bb2:3 | .:6 | Db3:3 Db3:3 | .:6 | F2:3 F2:3 | .:6 | E3:3 E3:3 | .:6
          sleigh: xooxoo
          cymbal: x:6 | (.:6 |)*3
      blizzard: # Bb | A | Db | C | Fm | Eb | E7 | A7
        like: whirl
        notes:
          organ: |
            Bb4 Bb4 D5 Bb4 F4:2 | E4 A4 C#5 A4 E4:2 | Ab4 Ab4 F5 Db5 Ab4:2 | G4 C5 E5 C5 G4:2 |
            C5:2 C5 C5 Ab5:2 | G5:2 Eb5 G5 G5:2 | B5:2 G#5:2 E5:2 | E5 E5 C#5 A4 E4:2
          choir: |
            Bb3+D4+F4:6 | A3+C#4+E4:6 | Db4+F4+Ab4:6 | C4+E4+G4:6 |
            C4+F4+Ab4:6 | Bb3+Eb4+G4:6 | B3+D4+G#4:6 | C#4+E4+G4:6
          knell: Bb3:6 | .:6 | Db4:6 | .:6 | F4:6 | .:6 | E4:6 | .:6
      memory: # F | Am | Bb | F/A | Gm | Bbm | Dm/A | A
        notes:
          horn: A4:6 | C5:4 E4:2 | D4:2 F4:2 Bb4:2 | A4:6 | G4:4 Bb4:2 | Db5:4 Bb4:2 | A4:4 F4:2 | E4:4 .:2
          box: A5:3 E5 F5:2 | C6:4 A5:2 | D6:3 A5 Bb5:2 | F5:4 C5:2 | D5 G5 Bb5:2 A5 G5 | F5:4 Db5:2 | D5:6 | C#5:6
          bass: F2:5 . | A1:5 . | Bb1:5 . | A1:5 . | G2:5 . | Bb1:5 . | A1:5 . | A1:5 .
          timpani: (.:6 |)*6 A2m:2 A2m:2 A2:2 | A2 A2 A2 A2 A2! A2!
          sleigh: ..o.o.
      fury: # Dm | F | Gm | Dm/F | Eb | Dm/A | A7 | Dm
        like: spite
        notes:
          organ: |
            D5:3 A4 A4:2 | C5:4 C5:2 | D5:3 D5 D5:2 | A4:4 F4:2 |
            Bb4:3 G5 G5:2 | F5:2 F5:2 D5:2 | C#5 E5 E5:2 G5:2 | F5:4 .:2
          trumpet: |
            F5:3 C#5 D5:2 | A5:4 F5:2 | Bb5:3 F#5 G5:2 | D5:4 A4:2 |
            G5:3 Bb5 Eb6:2 | D6:2 A5:2 F5:2 | E5 G5 C#6:2 E6:2 | D6:4 .:2
          horn: ""
          kick: x..xx.
          timpani: |
            D3:4 D3m D3m | F2:4 F2m F2m | G2:4 G2m G2m | F2:4 F2m F2m |
            Eb3:4 Eb3m Eb3m | A2:4 A2m A2m | A2:4 A2m A2m | D3:4 D3m D3m
          cymbal: x:6 | (.:6 |)*3
    intro: [door]
    loop: [grudge, spite, whirl, blizzard, memory, grudge, fury]
