# B minor, in three: a harpsichord tiptoes past a clock, until the band breaks in and is shushed.
# Beside each section are its chords, bar by bar.
music:
  archive:
    tempo: 132
    bar: 12
    parts:
      keys: { instrument: archive_harpsichord, volume: 130, pan: -25 }
      flute: { instrument: base:flute, volume: 110, pan: 25 }
      lead: { instrument: base:lead_guitar, volume: 100, pan: -35 }
      twin: { instrument: base:lead_guitar, volume: 80, pan: 35 }
      choir: { instrument: base:choir }
      guitar: { instrument: base:rhythm_guitar, volume: 90 }
      bass: { instrument: base:bass, volume: 90 }
      clock: { instrument: archive_clock, pan: 45 }
      hush: { instrument: archive_hush }
      kick: { instrument: base:kick, volume: 80 }
      snare: { instrument: base:snare, volume: 85 }
      ride: { instrument: base:ride, pan: 30 }
      crash: { instrument: base:crash, pan: -25 }
    sections:
      porch: # Bm | F#
        notes:
          clock: B5:4 F#5:4 F#5:4
          keys: B2:4 D4+F#4:2 .:2 D4+F#4:2 .:2 | F#2:4 C#4+E4:2 .:2 A#3+E4:2 .:2
      tiptoe: # Bm | G | Em | F# | Bm | C | F# | Bm
        notes:
          keys: |
            B4:2 .:2 D5:2 .:2 F#5 F5 F#5:2 | G5:2 .:2 D5:2 .:2 B4 A#4 B4:2 |
            E5:2 G5:2 F#5:2 E5:2 D5:2 B4:2 | C#5:4 A#4:2 .:2 F#4:2 .:2 |
            B4:2 .:2 D5:2 .:2 F#5 F5 F#5:2 | G5:2 .:2 E5:2 .:2 C5 B4 C5:2 |
            A#4:2 C#5:2 E5:2 G5:2 F#5:2 A#4:2 | B4:8 .:4
          bass: |
            B1:2 .:6 F#2:2 .:2 | G1:2 .:6 D2:2 .:2 | E2:2 .:6 G2:2 .:2 | F#2:2 .:6 A#1:2 .:2 |
            B1:2 .:6 D2:2 .:2 | C2:2 .:6 E2:2 .:2 | F#2:2 .:6 F#1:2 .:2 | B1:4 F#2:4 B1:4
          clock: B5:4 F#5:4 F#5:4
      whisper: # the same chords
        like: tiptoe
        notes:
          flute: |
            F#5:8 B5:4 | B5:6 A5:2 G5:4 | G5:8 B5:4 | A#5:6 G5:2 F#5:4 |
            D6:8 B5:4 | C6:6 B5:2 G5:4 | F#5:4 A#5:4 C#6:4 | B5:8 .:4
          guitar: |
            (B2m:2)*6 | (G2m:2)*6 | (E2m:2)*6 | (F#2m:2)*6 | (B2m:2)*6 | (C3m:2)*6 | (F#2m:2)*6 | (B2m)*12
          kick: o... .... ..o.
      topple: # Bm | Bm | G | F#, and each fall starts the next
        notes:
          guitar: |
            B2:2 B2m B2m D3:2 B2m B2m F3:2 E3:2 | B2:2 B2m B2m D3:2 B2m B2m C3:2 A#2:2 |
            G2:2 G2m G2m B2:2 G2m G2m D3:2 C#3:2 | F#3:2 E3:2 D3:2 C#3:2 A#2:2 F#2:2
          bass: |
            B1:4 D2:4 F2:2 E2:2 | B1:4 D2:4 C2:2 A#1:2 | G1:4 B1:4 D2:2 C#2:2 | F#2:2 E2:2 D2:2 C#2:2 A#1:2 F#1:2
          keys: (B5 F#5 D5 B4)*3 | (B5 F#5 D5 B4)*3 | (B5 G5 D5 B4)*3 | (A#5 F#5 C#5 A#4)*3
          kick: X.xx x.xx x.x.
          snare: (.... X... ..X. |)*3 X.x. X.x. Xxxx
          ride: (x.)*6
          crash: X .:47
      uproar: # Em | A | D | G | C | Bm | F# | F#
        notes:
          lead: |
            G5:6 F#5:2 E5:4 | A5:6 B5:2 C#6:4 | D6:8 A5:4 | B5:6 A5:2 G5:4 |
            C6:4 G5:4 E5:4 | F#5:4 B5:4 D6:4 | C#6:2 D6:2 C#6:2 B5:2 A#5:2 G5:2 | F#5:12
          twin: |
            E5:6 D5:2 B4:4 | E5:6 G5:2 A5:4 | A5:8 F#5:4 | G5:6 F#5:2 D5:4 |
            G5:4 E5:4 C5:4 | D5:4 F#5:4 B5:4 | A#5:2 B5:2 A#5:2 G5:2 F#5:2 E5:2 | C#5:12
          choir: |
            E4+G4+B4:12 | E4+A4+C#5:12 | D4+F#4+A4:12 | D4+G4+B4:12 |
            E4+G4+C5:12 | D4+F#4+B4:12 | C#4+F#4+A#4:12 | C#4+F#4+A#4:12
          guitar: |
            E2:8 (E2m)*4 | A2:8 (A2m)*4 | D3:8 (D3m)*4 | G2:8 (G2m)*4 |
            C3:8 (C3m)*4 | B2:8 (B2m)*4 | (F#2:2 F#2m F#2m)*3 | F#2:12
          bass: (E2:2)*6 | (A1:2)*6 | (D2:2)*6 | (G1:2)*6 | (C2:2)*6 | (B1:2)*6 | (F#1:2)*6 | F#2:12
          kick: Xxxx xxxx xxxx
          snare: (.... X... X... |)*7 X.xx X.xx XxXx
          ride: (x...)*3
          crash: X .:47
      shushed:
        notes:
          hush: x:10 .:2 | .:12
          clock: .:12 | B5:4 F#5:4 F#5:4
      stacks: # Em | Bm | C | G | Em | Bm | C#dim | F#
        notes:
          keys: |
            E3:2 B3:2 G4:2 E4:2 B4:2 G4:2 | D3:2 B3:2 F#4:2 D4:2 B4:2 F#4:2 |
            C3:2 G3:2 E4:2 C4:2 G4:2 E4:2 | B2:2 G3:2 D4:2 B3:2 G4:2 D4:2 |
            E3:2 B3:2 G4:2 E4:2 B4:2 G4:2 | D3:2 B3:2 F#4:2 D4:2 B4:2 F#4:2 |
            C#3:2 G3:2 E4:2 C#4:2 G4:2 E4:2 | F#2:2 C#3:2 F#3:2 A#3:2 C#4:2 E4:2
          flute: |
            B5:8 G5:4 | F#5:8 D5:4 | E5:4 G5:4 C6:4 | B5:8 .:4 |
            G5:4 B5:4 E6:4 | D6:8 B5:4 | G5:4 E5:4 C#5:4 | A#4:8 .:4
          bass: E2:12 | D2:12 | C2:12 | B1:12 | E2:12 | D2:12 | C#2:12 | F#1:12
          clock: B5:4 F#5:4 F#5:4
    intro: [porch]
    loop: [tiptoe, whisper, topple, topple, uproar, shushed, stacks, topple, shushed]

instruments:
  archive_harpsichord:
    { wave: pulse, chord: [12], detune: 4, attack: 1, decay: 520, sustain: 8, release: 160, low_pass: 3200, sweep: 3500,
      high_pass: 160, echo: 28, volume: 55 }
  archive_clock: { wave: triangle, noise: 18, attack: 0, decay: 35, sustain: 0, release: 20, echo: 15, volume: 55 }
  archive_hush: { wave: noise, attack: 160, release: 350, high_pass: 2200, low_pass: 4800, echo: 20, volume: 45 }
