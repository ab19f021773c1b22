# A dorian, in 6/8 (two beats of six steps): a ballad by the fire. Beside each section are its chords, bar by bar.
music:
  camp:
    volume: 82
    tempo: 52
    beat: 6
    bar: 12
    parts:
      lead: { instrument: flute, pan: -35 }
      twin: { instrument: flute, volume: 70, pan: 35 }
      acoustic: { instrument: acoustic_guitar, volume: 65, pan: 15 }
      picked: { instrument: acoustic_guitar, volume: 130, pan: -25 }
      choir: { instrument: choir, volume: 50 }
      bass: { instrument: camp_bass }
      kick: { instrument: kick, volume: 35 }
      tom: { instrument: tom, volume: 40, pan: -15 }
      hat: { instrument: hat, volume: 50, pan: 30 }
      crash: { instrument: crash, volume: 30, pan: -25 }
    sections:
      embers: # Am | D | Am | Em
        notes:
          acoustic: |
            A2:2 E3:2 B3:2 C4:4 E4:2 | D3:2 A3:2 E4:2 F#4:4 D4:2 |
            A2:2 E3:2 B3:2 C4:2 E4:2 A4:2 | E2+G4:2 B2:2 E3:2 G3:2 B3:4
      verse: # Am | G | D | Em | Am | C | D Em | Am
        notes:
          lead: |
            A4:2 C5:2 D5:2 E5:4 A5:2 | G5:3 F#5 E5:2 D5:4 B4:2 | D5:2 F#5:2 E5:2 D5:4 A4:2 | B4:10 .:2 |
            A4:2 C5:2 D5:2 E5:4 A5:2 | G5:3 A5 G5:2 E5:4 C5:2 | F#5:3 E5 D5:2 B4:4 G4:2 | A4:10 .:2
          acoustic: |
            A2:2 E3:2 A3:2 C4:2 E4:2 C4:2 | G2:2 D3:2 G3:2 B3:2 D4:2 B3:2 |
            D3:2 A3:2 D4:2 F#4:2 A4:2 F#4:2 | E2:2 B2:2 E3:2 G3:2 B3:2 G3:2 |
            A2:2 E3:2 A3:2 C4:2 E4:2 C4:2 | C3:2 G3:2 C4:2 E4:2 G4:2 E4:2 |
            D3:2 A3:2 F#4:2 E2:2 B2:2 G3:2 | A2:2 E3:2 A3:2 C4:2 E4:2 C4:2
      answer: # Am | G | D | Em | Am | C | D Em | Am
        like: verse
        notes:
          lead: |
            C5:2 E5:2 G5:2 A5:4 C6:2 | B5:3 A5 G5:2 D5:4 G5:2 | F#5:2 A5:2 G5:2 F#5:4 D5:2 | G5:10 .:2 |
            C5:2 E5:2 G5:2 A5:4 E5:2 | G5:3 A5 G5:2 E5:4 G5:2 | A5:3 G5 F#5:2 G5:4 D5:2 | E5:10 .:2
          twin: |
            (.:12 |)*4 A4:2 C5:2 E5:2 E5:4 C5:2 | E5:3 F#5 E5:2 C5:4 E5:2 | F#5:3 E5 D5:2 E5:4 B4:2 |
            C5:10 .:2
          bass: A1:12 | G1:6 B1:6 | D2:12 | E2:6 B1:6 | A1:12 | C2:6 E2:6 | D2:6 E2:6 | A1:6 E2:4 G2:2
          tom: (.:12 |)*7 .:6 D3:2 A2:2 A2 A2
      chorus: # F | C | G | Am | F | C | Dm | E
        notes:
          lead: |
            A5:6 G5:2 F5:2 A5:2 | G5:6 E5:4 G5:2 | B5:4 A5:2 G5:2 A5:2 B5:2 | C6:4 B5:2 A5:4 .:2 |
            C6:6 D6:2 C6:2 A5:2 | G5:4 C6:2 G5:4 E5:2 | F5:4 A5:2 F5:3 E5 D5:2 | E5:10 .:2
          twin: |
            F5:6 E5:2 D5:2 F5:2 | E5:6 C5:4 E5:2 | G5:4 F5:2 E5:2 F5:2 G5:2 | A5:4 G5:2 E5:4 .:2 |
            A5:6 A5:2 A5:2 F5:2 | E5:4 A5:2 E5:4 C5:2 | D5:4 F5:2 D5:3 C5 B4:2 | B4:10 .:2
          acoustic: |
            F2:2 C3:2 F3:2 A3:2 C4:2 A3:2 | C3:2 G3:2 C4:2 E4:2 G4:2 E4:2 |
            G2:2 D3:2 G3:2 B3:2 D4:2 B3:2 | A2:2 E3:2 A3:2 C4:2 E4:2 C4:2 |
            F2:2 C3:2 F3:2 A3:2 C4:2 A3:2 | C3:2 G3:2 C4:2 E4:2 G4:2 E4:2 |
            D3:2 A3:2 D4:2 F4:2 A4:2 F4:2 | E2:2 B2:2 E3:2 G#3:2 B3:2 G#3:2
          choir: |
            C4+F4+A4:12 | C4+E4+G4:12 | B3+D4+G4:12 | C4+E4+A4:12 |
            C4+F4+A4:12 | C4+E4+G4:12 | D4+F4+A4:12 | B3+E4+G#4:12
          bass: |
            F2:6 A1:6 | C2:6 E2:4 C2:2 | G1:6 B1:6 | A1:6 E2:4 G2:2 |
            F2:6 C2:6 | E2:6 C2:6 | D2:6 F2:6 | E2:6 B1:6
          kick: x.........oo
          tom: (.:6 D3:6 |)*7 .:4 D3 D3 A2:2 A2:2 F2:2
          hat: x.o.o.x.o.oo
          crash: x .:47
      bridge: # Dm | Am | F | C | Dm | Am | F | E
        notes:
          picked: |
            F4:2 A4:2 D5:2 E5 F5:3 D5:2 | C5:4 B4 C5 A4:6 | A4:2 C5:2 F5:2 G5 A5:3 F5:2 | E5:4 D5 E5 C5:6 |
            F5:3 E5 D5:2 A4:4 D5:2 | E5:3 D5 C5:2 A4:4 E4:2 | F4:2 A4:2 C5:2 A4:2 G4:2 A4:2 | G#4:6 B4:6
          acoustic: |
            D3:2 A3:4 F3+D4:6 | A2:2 E3:4 A3+C4:6 | F2:2 C3:4 A3+C4:6 | C3:2 G3:4 C4+E4:6 |
            D3:2 A3:4 F3+D4:6 | A2:2 E3:4 A3+C4:6 | F2:2 C3:4 A3+C4:6 | E2:2 B2:4 G#3+B3:6
      # The tune winds down, and its last chord leads back to the verse.
      dusk: # Am | G | F | Em
        notes:
          lead: A4:2 C5:2 D5:2 E5:6 | D5:3 C5 B4:2 G4:6 | A4:6 C5:6 | B4:6 .:6
          acoustic: |
            A2:2 E3:2 A3:2 C4:2 E4:2 C4:2 | G2:2 D3:2 G3:2 B3:2 D4:2 B3:2 |
            F2:2 C3:2 F3:2 A3:2 C4:2 A3:2 | E2:2 B2:2 E3:2 G3:2 B3:2 G3:2
    intro: [embers]
    loop: [verse, answer, chorus, bridge, dusk]

instruments:
  camp_bass: { extends: bass, wave: triangle, drive: 0, attack: 8, decay: 1400, sustain: 35, release: 200, volume: 40 }
