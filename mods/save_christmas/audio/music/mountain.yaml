# B minor, in 6/8 (two beats of six steps): a horn calls across the ice, and bells answer from the summit.
# Beside each section are its chords, bar by bar.
music:
  mountain:
    volume: 88
    tempo: 62
    beat: 6
    bar: 12
    parts:
      horn: { instrument: horn, volume: 135, pan: -20 }
      flute: { instrument: flute, volume: 130, pan: 20 }
      bells: { instrument: handbell, volume: 95, pan: 15 }
      ice: { instrument: celesta, volume: 35, pan: 45 }
      harp: { instrument: harp, volume: 60, pan: -35 }
      choir: { instrument: choir, volume: 65 }
      bass: { instrument: upright_bass, volume: 130 }
      timpani: { instrument: timpani, volume: 70 }
      sleigh: { instrument: sleigh_bells, volume: 105, pan: -40 }
      wind: { instrument: wind, volume: 220 }
    sections:
      foothills: # Bm | E/B
        notes:
          ice: F#5:2 D6:2 B5:2 F#6:2 D6:2 B5:2 | G#5:2 E6:2 B5:2 G#6:2 E6:2 B5:2
          bass: B1:12
          wind: x:12 | .:12
      climb: # Bm | E | G | D | Em | Bm | G | F#
        notes:
          horn: |
            B3:4 F#4:2 E4:2 F#4:2 A4:2 | G#4:6 E4:4 B3:2 | D4:4 G4:2 F#4:2 G4:2 B4:2 | A4:6 F#4:4 .:2 |
            G4:4 B4:2 E5:4 D5:2 | D5:3 C#5 B4:2 F#4:6 | G4:4 B4:2 D4:4 E4:2 | F#4:10 .:2
          harp: |
            B2:2 F#3:2 B3:2 D4:2 B3:2 F#3:2 | E2:2 B2:2 E3:2 G#3:2 E3:2 B2:2 | G2:2 D3:2 G3:2 B3:2 G3:2 D3:2 |
            D3:2 A3:2 D4:2 F#4:2 D4:2 A3:2 | E2:2 B2:2 E3:2 G3:2 E3:2 B2:2 | B2:2 F#3:2 B3:2 D4:2 B3:2 F#3:2 |
            G2:2 D3:2 G3:2 B3:2 G3:2 D3:2 | F#2:2 C#3:2 F#3:2 A#3:2 F#3:2 C#3:2
          bass: |
            B1:10 F#2:2 | E2:10 B2:2 | G1:10 D2:2 | D2:10 A2:2 | E2:10 B2:2 | B1:10 F#2:2 | G1:10 D2:2 | F#2:10 C#3:2
          timpani: B2:10 B2m:2 | .:12 | G2:10 G2m:2 | .:12 | E2:10 E2m:2 | .:12 | G2:10 G2m:2 | .:12
          sleigh: ......x.....
          wind: x:12 | (.:12 |)*3
      ridge: # Bm | E | G | D | G | A | Bm F# | Bm
        like: climb
        notes:
          horn: D4:12 | E4:6 G#4:6 | G4:12 | F#4:6 D4:6 | D4:6 G4:6 | E4:6 C#4:6 | D4:6 C#4:6 | B3:10 .:2
          flute: |
            B4:4 F#5:2 E5:2 F#5:2 A5:2 | G#5:6 E5:4 B4:2 | D5:4 G5:2 F#5:2 G5:2 B5:2 | A5:6 F#5:4 .:2 |
            B5:4 D6:2 B5:2 A5:2 G5:2 | A5:4 C#6:2 A5:2 G5:2 E5:2 | F#5:4 D5:2 C#5:4 A#4:2 | B4:10 .:2
          ice: |
            .:6 B5:2 D6:2 F#6:2 | .:6 B5:2 E6:2 G#6:2 | .:6 B5:2 D6:2 G6:2 | .:6 A5:2 D6:2 F#6:2 |
            .:6 B5:2 D6:2 G6:2 | .:6 C#6:2 E6:2 A6:2 | .:6 A#5:2 C#6:2 F#6:2 | .:6 B5:2 D6:2 F#6:2
          harp: |
            B2:2 F#3:2 B3:2 D4:2 B3:2 F#3:2 | E2:2 B2:2 E3:2 G#3:2 E3:2 B2:2 | G2:2 D3:2 G3:2 B3:2 G3:2 D3:2 |
            D3:2 A3:2 D4:2 F#4:2 D4:2 A3:2 | G2:2 D3:2 G3:2 B3:2 G3:2 D3:2 | A2:2 E3:2 A3:2 C#4:2 A3:2 E3:2 |
            B2:2 F#3:2 B3:2 A#3:2 F#3:2 C#3:2 | B2:2 F#3:2 B3:2 D4:2 B3:2 F#3:2
          bass: |
            B1:6 B1:4 F#2:2 | E2:6 E2:4 B2:2 | G1:6 G1:4 D2:2 | D2:6 D2:4 A2:2 |
            G1:6 G1:4 D2:2 | A1:6 A1:4 E2:2 | B1:6 F#2:4 C#3:2 | B1:6 B1:4 F#2:2
          timpani: B2:10 B2m:2 | .:12 | G2:10 G2m:2 | .:12 | G2:10 G2m:2 | .:12 | B2:10 F#2m:2 | .:12
          sleigh: x...o.x...o.
      summit: # G | A/G | F#m | Bm | C | G | Em | F#
        notes:
          bells: |
            B4:4 D5:2 G5:6 | E5:4 C#5:2 A5:6 | A5:4 F#5:2 C#5:4 E5:2 | D5:6 B4:6 |
            C5:4 E5:2 G5:4 F#5:2 | G5:4 D5:2 B5:6 | B5:4 G5:2 E5:4 G5:2 | F#5:6 A#4:2 C#5:4
          harp: |
            G2 D3 G3 B3 G3 D3 G2:2 D3:2 B3:2 | G2 E3 G3 C#4 G3 E3 G2:2 E3:2 C#4:2 |
            F#2 C#3 F#3 A3 F#3 C#3 F#2:2 C#3:2 A3:2 | B2 F#3 B3 D4 B3 F#3 B2:2 F#3:2 D4:2 |
            C3 G3 C4 E4 C4 G3 C3:2 G3:2 E4:2 | G2 D3 G3 B3 G3 D3 G2:2 D3:2 B3:2 |
            E2 B2 E3 G3 E3 B2 E2:2 B2:2 G3:2 | F#2 C#3 F#3 A#3 F#3 C#3 F#2:2 C#3:2 A#3:2
          choir: |
            B3+D4+G4:12 | A3+C#4+E4:12 | A3+C#4+F#4:12 | B3+D4+F#4:12 |
            C4+E4+G4:12 | B3+D4+G4:12 | B3+E4+G4:12 | A#3+C#4+F#4:12
          bass: G1:6 D2:6 | G1:6 E2:6 | F#2:6 C#3:6 | B1:6 F#2:6 | C2:6 G2:6 | G1:6 D2:6 | E2:6 B2:6 | F#2:6 C#3:6
          timpani: |
            G2:6 G2m:2 G2m:2 G2m:2 | G2:12 | F#2:6 F#2m:2 F#2m:2 F#2m:2 | B2:12 |
            C3:6 C3m:2 C3m:2 C3m:2 | G2:12 | E2:6 E2m:2 E2m:2 E2m:2 | F#2:12
          sleigh: X.o.o.x.o.oo
      descent: # Bm | E/B | G/B | F#
        notes:
          horn: .:12 | .:6 G#4:4 E4:2 | D4:12 | C#4:10 .:2
          ice: |
            F#6:2 B5:2 D6:2 F#5:2 B5:4 | G#6:2 B5:2 E6:2 G#5:2 B5:4 | G6:2 B5:2 D6:2 G5:2 B5:4 |
            F#6:2 A#5:2 C#6:2 F#5:2 A#5:4
          choir: B3+D4+F#4:12 | B3+E4+G#4:12 | B3+D4+G4:12 | A#3+C#4+F#4:12
          bass: (B1:12 |)*3 F#2:12
          wind: x:12 | .:12
    intro: [foothills]
    loop: [climb, ridge, summit, descent]
