# G major: the title's waltz as a procession in four, with a peal of bells.
# Beside each section are its chords, bar by bar.
music:
  saved:
    tempo: 116
    parts:
      trumpet: { instrument: trumpet, volume: 200, pan: -15 }
      flute: { instrument: flute, volume: 140, pan: 25 }
      horn: { instrument: horn, volume: 135, pan: 30 }
      peal: { instrument: handbell, volume: 90, pan: -25 }
      box: { instrument: music_box, volume: 45, pan: 45 }
      tower: { instrument: tower_bell, volume: 120 }
      choir: { instrument: choir }
      harp: { instrument: harp, volume: 90, pan: -40 }
      bass: { instrument: tuba, volume: 175 }
      timpani: { instrument: timpani, volume: 90 }
      snare: { instrument: snare, volume: 85, pan: 10 }
      sleigh: { instrument: sleigh_bells, volume: 290, pan: 35 }
      cymbal: { instrument: cymbal, volume: 95, pan: -30 }
    sections:
      midnight: # G | D
        notes:
          peal: G5:2 D5:2 B5:2 G5:2 D6:2 B5:2 A5:2 G5:2 | F#5:2 A5:2 D5:2 F#5:2 A5:2 D6:6
          tower: G4:16 | D4:16
          timpani: G2:16 | D3:8 D3m D3m D3m D3m D3 D3 D3 D3
      procession: # G | Bm | C | G/B | Am | Em | A7 | D
        notes:
          trumpet: |
            B4:6 F#4:2 G4:4 B4:4 | D5:8 B4:4 F#4:4 | E5:6 B4:2 C5:4 E5:4 | G4:8 D4:6 .:2 |
            E4:2 A4:2 C5:4 B4:2 A4:2 E4:4 | B4:4 G4:4 E4:6 G4:2 | C#4:2 E4:2 A4:4 G4:4 E4:4 | F#4:12 .:4
          flute: |
            B5:6 F#5:2 G5:4 B5:4 | D6:8 B5:4 F#5:4 | E6:6 B5:2 C6:4 E6:4 | G5:8 D5:6 .:2 |
            E5:2 A5:2 C6:4 B5:2 A5:2 E5:4 | B5:4 G5:4 E5:6 G5:2 | C#5:2 E5:2 A5:4 G5:4 E5:4 | F#5:12 .:4
          harp: |
            G2:2 D3:2 G3:2 B3:2 G3:2 D3:2 G3:2 D3:2 | B2:2 F#3:2 B3:2 D4:2 B3:2 F#3:2 B3:2 F#3:2 |
            C3:2 G3:2 C4:2 E4:2 C4:2 G3:2 C4:2 G3:2 | B2:2 D3:2 B3:2 G4:2 B3:2 D3:2 B3:2 D3:2 |
            A2:2 E3:2 A3:2 C4:2 A3:2 E3:2 A3:2 E3:2 | E2:2 B2:2 E3:2 G3:2 E3:2 B2:2 E3:2 B2:2 |
            A2:2 E3:2 A3:2 C#4:2 A3:2 E3:2 A3:2 E3:2 | D3:2 A3:2 D4:2 F#4:2 D4:2 A3:2 D4:2 A3:2
          bass: |
            (G2:3 . D3:3 .)*2 | (B1:3 . F#2:3 .)*2 | (C2:3 . G2:3 .)*2 | (B1:3 . D2:3 .)*2 |
            (A1:3 . E2:3 .)*2 | (E2:3 . B2:3 .)*2 | (A1:3 . E2:3 .)*2 | (D2:3 . A2:3 .)*2
          snare: ....x..o....x.oo
          sleigh: x.o.x.o.x.o.x.oo
          cymbal: x:16 | (.:16 |)*7
      rejoicing: # G | Bm | C | Cm | G/D | E7 | Am D7 | G
        like: procession
        notes:
          trumpet: |
            B4:6 F#4:2 G4:4 B4:4 | D5:8 B4:4 F#4:4 | E5:6 B4:2 C5:4 E5:4 | G5:8 Eb5:6 C5:2 |
            D5:6 B4:2 G4:4 B4:4 | G#4:2 B4:2 E5:4 D5:4 B4:4 | C5:6 A4:2 F#4:4 A4:4 | G4:12 .:4
          flute: |
            B5:6 F#5:2 G5:4 B5:4 | D6:8 B5:4 F#5:4 | E6:6 B5:2 C6:4 E6:4 | G6:8 Eb6:6 C6:2 |
            D6:6 B5:2 G5:4 B5:4 | G#5:2 B5:2 E6:4 D6:4 B5:4 | C6:6 A5:2 F#5:4 A5:4 | G5:12 .:4
          horn: |
            G4:6 D4:2 D4:4 D4:4 | F#4:8 F#4:4 D4:4 | G4:6 G4:2 G4:4 G4:4 | Eb5:8 C5:6 G4:2 |
            B4:6 G4:2 D4:4 D4:4 | E4:2 D4:2 G#4:4 B4:4 G#4:4 | A4:6 E4:2 D4:4 C4:4 | B3:12 .:4
          box: |
            (G5:2 B5:2 D6:2 B5:2)*2 | (B5:2 D6:2 F#6:2 D6:2)*2 | (G5:2 C6:2 E6:2 C6:2)*2 |
            (G5:2 C6:2 Eb6:2 C6:2)*2 | (G5:2 B5:2 D6:2 B5:2)*2 | (G#5:2 B5:2 D6:2 B5:2)*2 |
            A5:2 C6:2 E6:2 C6:2 A5:2 C6:2 F#6:2 C6:2 | (G5:2 B5:2 D6:2 B5:2)*2
          tower: G4:16 | .:16 | C4:16 | .:16 | D4:16 | .:16 | A4:16 | .:16
          choir: |
            B3+D4+G4:16 | B3+D4+F#4:16 | C4+E4+G4:16 | C4+Eb4+G4:16 |
            B3+D4+G4:16 | B3+D4+G#4:16 | C4+E4+A4:8 C4+F#4+A4:8 | B3+D4+G4:16
          harp: |
            G2:2 D3:2 G3:2 B3:2 G3:2 D3:2 G3:2 D3:2 | B2:2 F#3:2 B3:2 D4:2 B3:2 F#3:2 B3:2 F#3:2 |
            C3:2 G3:2 C4:2 E4:2 C4:2 G3:2 C4:2 G3:2 | C3:2 G3:2 C4:2 Eb4:2 C4:2 G3:2 C4:2 G3:2 |
            D3:2 G3:2 D4:2 B4:2 D4:2 G3:2 D4:2 G3:2 | E2:2 B2:2 E3:2 G#3:2 E3:2 B2:2 E3:2 B2:2 |
            A2:2 E3:2 A3:2 C4:2 D4:2 A3:2 D4:2 A3:2 | G2:2 D3:2 G3:2 B3:2 G3:2 D3:2 G3:2 D3:2
          bass: |
            (G2:3 . D3:3 .)*2 | (B1:3 . F#2:3 .)*2 | (C2:3 . G2:3 .)*2 | (C2:3 . G2:3 .)*2 |
            (D2:3 . G2:3 .)*2 | (E2:3 . B2:3 .)*2 | A1:3 . E2:3 . D2:3 . A2:3 . | (G2:3 . D3:3 .)*2
          timpani: |
            G2:12 G2m:2 G2m:2 | B2:12 B2m:2 B2m:2 | C3:12 C3m:2 C3m:2 | C3:12 C3m:2 C3m:2 |
            D3:12 D3m:2 D3m:2 | E2:12 E2m:2 E2m:2 | A2:12 D3m:2 D3m:2 | G2:12 G2m:2 G2m:2
      belfry: # C | G/B | F | C/E | Eb | Bb | Dsus4 | D7
        notes:
          horn: |
            G4:8 E4:4 G4:4 | B4:12 G4:4 | A4:8 F4:4 A4:4 | C5:12 G4:4 |
            Bb4:8 G4:4 Bb4:4 | D5:12 Bb4:4 | A4:8 G4:8 | F#4:8 A4:4 C5:4
          peal: |
            G5:2 C5:2 E5:2 G4:2 C5:2 G5:2 C6:4 | B5:2 D5:2 G5:2 B4:2 D5:2 B4:2 G4:4 |
            A5:2 C5:2 F5:2 A4:2 C5:2 A5:2 C6:4 | C6:2 E5:2 G5:2 C5:2 E5:2 C5:2 G4:4 |
            G5:2 Bb4:2 Eb5:2 G4:2 Bb4:2 G5:2 Bb5:4 | D6:2 F5:2 Bb5:2 D5:2 F5:2 D5:2 Bb4:4 |
            G5:2 A4:2 D5:2 G4:2 A4:2 G5:2 A5:4 | C6:2 F#5:2 A5:2 C5:2 F#5:2 C5:2 A4:4
          tower: C4:16 | B4:16 | F4:16 | E4:16 | Eb4:16 | Bb4:16 | D4:16 | D4:16
          choir: |
            C4+E4+G4:16 | B3+D4+G4:16 | C4+F4+A4:16 | C4+E4+G4:16 |
            Eb4+G4+Bb4:16 | D4+F4+Bb4:16 | D4+G4+A4:16 | C4+F#4+A4:16
          bass: |
            C2:7 . G2:7 . | B1:7 . D2:7 . | F2:7 . C3:7 . | E2:7 . G2:7 . |
            Eb2:7 . Bb2:7 . | Bb1:7 . F2:7 . | D2:7 . A2:7 . | D2:7 . A2:7 .
          timpani: C3:16 | .:16 | F2:16 | .:16 | Eb3:16 | .:16 | D3:16 | .:16
          snare: (.:16 |)*7 x.oox.ooxoxoxxXx
          sleigh: x.oox.oox.oox.oo
    intro: [midnight]
    loop: [procession, rejoicing, belfry]
