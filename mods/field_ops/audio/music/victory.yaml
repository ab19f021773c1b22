# D major: the motif with its third raised, which turns the sharp fourth from a threat into daylight.
# Beside each section are its chords, bar by bar.
music:
  victory:
    tempo: 112
    parts:
      brass: { instrument: brass, volume: 130, pan: -20 }
      lead: { instrument: lead, volume: 130, pan: 10 }
      second: { instrument: brass, volume: 75, pan: 35 }
      beacon: { instrument: beacon, volume: 125, pan: 20 }
      pulse: { instrument: pulse, volume: 105, pan: 45 }
      pad: { instrument: pad, volume: 90 }
      bass: { instrument: bass, volume: 135 }
      kick: { instrument: kick, volume: 95 }
      snare: { instrument: snare, volume: 65 }
      tom: { instrument: tom, volume: 45, pan: -25 }
      hat: { instrument: hat, volume: 130, pan: 30 }
      crash: { instrument: crash, volume: 50, pan: -30 }
    sections:
      lift_off: # Bb | C
        notes:
          brass: F4:3 Bb4:3 D5:10 | G4:3 C5:3 E5:8 .:2
          pad: Bb3+D4+F4:16 | C4+E4+G4:16
          bass: Bb1:3 Bb1:3 Bb1:10 | C2:3 C2:3 C2:10
          snare: .:16 | x.oox.ooxoxoxxXx
          crash: x:16 | .:16
      daylight: # D | E/D | G/D | D | Bm | G | Em | A
        notes:
          brass: |
            D4:3 A4:3 G#4:2 E4:2 F#4:6 | G#4:6 B4:2 E5:6 .:2 | D4:3 B4:3 A4:2 G4:2 D5:6 | A4:12 .:4 |
            B4:3 F#5:3 E5:2 C#5:2 D5:6 | B4:6 D5:2 G5:8 | G5:4 F#5:2 E5:2 B4:4 D5:4 | C#5:12 .:4
          pulse: |
            (A3 D4 F#4 D4)*4 | (B3 E4 G#4 E4)*4 | (B3 D4 G4 D4)*4 | (A3 D4 F#4 D4)*4 |
            (B3 D4 F#4 D4)*4 | (B3 D4 G4 D4)*4 | (B3 E4 G4 E4)*4 | (A3 C#4 E4 C#4)*4
          bass: |
            D2:2 D2m:2 D2:2 D2m:2 D2:2 D2m:2 D3:2 A2:2 | D2:2 D2m:2 D2:2 D2m:2 D2:2 D2m:2 D3:2 B2:2 |
            D2:2 D2m:2 D2:2 D2m:2 D2:2 D2m:2 D3:2 G2:2 | D2:2 D2m:2 D2:2 D2m:2 D2:2 D2m:2 D3:2 A2:2 |
            B1:2 B1m:2 B1:2 B1m:2 B1:2 B1m:2 B2:2 F#2:2 | G2:2 G2m:2 G2:2 G2m:2 G2:2 G2m:2 G3:2 D3:2 |
            E2:2 E2m:2 E2:2 E2m:2 E2:2 E2m:2 E3:2 B2:2 | A1:2 A1m:2 A1:2 A1m:2 A1:2 A1m:2 A2:2 E2:2
          kick: x.....x.x.......
          snare: ....x..o....x.oo
          hat: x.o.x.o.x.o.x.o.
          crash: x:16 | (.:16 |)*7
      flypast: # D | E | G | D/F# | Bb | C | Asus4 A | D
        like: daylight
        notes:
          brass: ""
          lead: |
            D5:3 A5:3 G#5:2 E5:2 F#5:6 | G#5:6 B5:2 E6:6 .:2 | D5:3 B5:3 A5:2 G5:2 D6:6 | A5:12 .:4 |
            F5:3 D6:3 C6:2 F5:2 Bb5:6 | G5:6 C6:2 E6:8 | D6:8 C#6:4 A5:4 | D6:12 .:4
          second: |
            F#3:3 F#4:3 D4:2 A3:2 A3:6 | B3:6 G#4:2 G#4:6 .:2 | B3:3 D4:3 D4:2 D4:2 B4:6 | F#4:12 .:4 |
            D4:3 F4:3 F4:2 D4:2 D4:6 | E4:6 E4:2 G4:8 | A4:8 A4:4 E4:4 | F#4:12 .:4
          pulse: |
            (A3 D4 F#4 D4)*4 | (B3 E4 G#4 E4)*4 | (B3 D4 G4 D4)*4 | (A3 D4 F#4 D4)*4 |
            (Bb3 D4 F4 D4)*4 | (C4 E4 G4 E4)*4 | A3 D4 E4 D4 A3 D4 E4 D4 A3 C#4 E4 C#4 A3 C#4 E4 C#4 | (A3 D4 F#4 D4)*4
          pad: |
            A3+D4+F#4:16 | B3+E4+G#4:16 | B3+D4+G4:16 | A3+D4+F#4:16 |
            Bb3+D4+F4:16 | C4+E4+G4:16 | A3+D4+E4:8 A3+C#4+E4:8 | A3+D4+F#4:16
          bass: |
            D2:2 D2m:2 D2:2 D2m:2 D2:2 D2m:2 D3:2 A2:2 | E2:2 E2m:2 E2:2 E2m:2 E2:2 E2m:2 E3:2 B2:2 |
            G2:2 G2m:2 G2:2 G2m:2 G2:2 G2m:2 G3:2 D3:2 | F#2:2 F#2m:2 F#2:2 F#2m:2 F#2:2 F#2m:2 F#3:2 A2:2 |
            Bb1:2 Bb1m:2 Bb1:2 Bb1m:2 Bb1:2 Bb1m:2 Bb2:2 F2:2 | C2:2 C2m:2 C2:2 C2m:2 C2:2 C2m:2 C3:2 G2:2 |
            A1:2 A1m:2 A1:2 A1m:2 A1:2 A1m:2 A2:2 E2:2 | D2:2 D2m:2 D2:2 D2m:2 D2:2 D2m:2 D3:2 A2:2
          tom: (.:16 |)*3 .:8 D3:2 D3 D3 A2:2 F#2:2
          hat: x.oox.oox.oox.oo
          crash: x:16 | (.:16 |)*3
      absent_friends: # Bm | F#m | G | D | Em | Gm | Asus4 | A
        notes:
          beacon: |
            B4:3 F#5:3 F5:2 C#5:2 D5:6 | C#5:10 .:6 | B4:4 D5:4 G5:6 A5:2 | F#5:10 .:6 |
            G5:6 E5:2 B5:8 | Bb5:6 G5:2 D5:8 | E5:8 D5:8 | C#5:8 E5:8
          pulse: |
            B3:3 D4:3 F#4:2 .:8 | A3:3 C#4:3 F#4:2 .:8 | B3:3 D4:3 G4:2 .:8 | A3:3 D4:3 F#4:2 .:8 |
            B3:3 E4:3 G4:2 .:8 | Bb3:3 D4:3 G4:2 .:8 | A3:3 D4:3 E4:2 .:8 | A3:3 C#4:3 E4:2 .:8
          pad: |
            B3+D4+F#4:16 | A3+C#4+F#4:16 | B3+D4+G4:16 | A3+D4+F#4:16 |
            B3+E4+G4:16 | Bb3+D4+G4:16 | A3+D4+E4:16 | A3+C#4+E4:16
          bass: |
            B1:10 .:2 F#2:4 | F#2:10 .:2 C#3:4 | G2:10 .:2 D3:4 | D2:10 .:2 A2:4 |
            E2:10 .:2 B2:4 | G2:10 .:2 D3:4 | A1:10 .:2 E2:4 | A1:10 .:2 E2:4
          kick: x..o............
          snare: (.:16 |)*6 o...o...x...x.oo | x.oox.ooxoxoxxXx
    intro: [lift_off]
    loop: [daylight, flypast, absent_friends]
