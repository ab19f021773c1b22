# E Phrygian thrash over double kick, which lifts into a soaring chorus in B minor, glazed with a bell.
music:
  rime_tyrant:
    tempo: 200
    parts:
      guitar: { instrument: base:rhythm_guitar }
      tremolo: { instrument: base:riff_guitar, volume: 120 }
      lead: { instrument: base:lead_guitar, volume: 110, pan: -35 }
      harmony: { instrument: base:lead_guitar, volume: 85, pan: 35 }
      bass: { instrument: base:bass }
      choir: { instrument: base:choir }
      bell: { instrument: base:bell, volume: 160, pan: 20 }
      kick: { instrument: base:kick, volume: 85 }
      snare: { instrument: base:snare }
      tom: { instrument: base:tom, pan: -20 }
      hat: { instrument: base:hat, pan: 30 }
      ride: { instrument: base:ride, pan: 35 }
      crash: { instrument: base:crash, pan: -30 }
    sections:
      crack:
        notes:
          guitar: E2!:3 E2!:3 F2!:2 E2!:3 E2!:3 Bb2!:2 | B2!:8 (B2m)*8
          bass: E2:3 E2:3 F2:2 E2:3 E2:3 Bb1:2 | B1:8 B1:2 A1:2 G1:2 F1:2
          bell: E6:16 | B5:16
          kick: X..X..X.X..X..X. | (xxxx)*4
          snare: X..X..X.X..X..X. | XxxxXxxx........
          tom: .:16 | .:8 E3 E3 B2 B2 G2 G2 E2 E2
          crash: X:8 x:8 | X:16

      thrash:
        notes:
          guitar: |
            (E2m)*4 B2:2 (E2m)*4 C3:2 E2m E2m Bb2:2 | (E2m)*4 B2:2 (E2m)*4 G2:2 F2:4 |
            (E2m)*4 B2:2 (E2m)*4 C3:2 E2m E2m Bb2:2 | E3!:3 D3:3 B2:2 C3:3 G2:3 F2:2 |
          bass: |
            (E1:2)*2 B1:2 (E1:2)*2 C2:2 E2:2 Bb1:2 | (E1:2)*2 B1:2 E2:2 E1:2 G1:2 A1:2 F1:2 |
            (E1:2)*2 B1:2 (E1:2)*2 C2:2 E2:2 Bb1:2 | E2:3 D2:3 B1:2 C2 D2 E2 G2 D2 B1 F1:2 |
          kick: (xx..)*12 | x..x..x.x..x..x.
          snare: (..x.)*12 | X..X..X.xxxxXxxx
          hat: (x.)*8
          crash: X:64

      blast:
        notes:
          tremolo: |
            (B4)*4 (E5)*4 (B4)*4 (G4)*4 | (A4)*4 (C5)*4 (A4)*4 (F4)*4 |
            (G4)*4 (B4)*4 (E5)*4 (G5)*4 | (F5)*8 (E5)*4 (C5)*4 |
            (B4)*4 (E5)*4 (B4)*4 (G4)*4 | (A4)*4 (C5)*4 (A4)*4 (F4)*4 | (F4)*4 (A4)*4 (D5)*8 | (C5)*8 (A4)*4 (F4)*4 |
          guitar: ((E2)*16 | (F2)*16 |)*3 (D2)*16 | (F2)*16
          bass: ((E1:2)*6 B1:2 G1:2 | (F1:2)*6 C2:2 A1:2 |)*3 (D2:2)*8 | C2:4 A1:4 G1:4 F1:4
          kick: (xxxx)*4
          snare: (.o.x)*28 | XxxxXxxx........
          tom: .:112 | .:8 E3 E3 B2 B2 G2 G2 E2 E2
          ride: (x.)*8
          crash: X:32 x:32

      rise:
        notes:
          lead: G5:6 F#5:6 E5:4 | B5:16 | A5:6 G5:6 F#5:4 | D6:16 | B5:6 A5:6 G5:4 | E6:16 | C#6:16 | A#5:12 .:4
          harmony: E5:6 D5:6 B4:4 | G5:16 | F#5:6 E5:6 D5:4 | A5:16 | G5:6 F#5:6 E5:4 | B5:16 | A#5:16 | F#5:12 .:4
          guitar: (E2:6 E2:6 (E2m)*4)*2 | (D2:6 D2:6 (D2m)*4)*2 | (E2:6 E2:6 (E2m)*4)*2 | (F#2m)*16 | F#2!:12 .:4
          bass: (E2:6 B1:6 E2:4)*2 | (F#1:6 A1:6 D2:4)*2 | (G1:6 B1:6 E2:4)*2 | (F#1:2)*8 | F#1:4 A#1:4 C#2:4 .:4
          choir: G3+B3+E4:32 | A3+D4+F#4:32 | G3+B3+E4:32 | A#3+C#4+F#4:32
          kick: (x.....x.....xxxx)*6 | (xxxx)*4 | X:16
          snare: (........X.......)*6 | (x.)*8 | X...........Xxxx
          ride: (x...)*4
          crash: X:32

      chorus:
        notes:
          lead: |
            F#5:4 B5:8 C#6:4 | D6:16 | E6:4 D6:8 B5:4 | G5:12 .:4 |
            F#5:4 A5:8 B5:4 | D6:12 E6:4 | C#6:24 .:8 |
            F#5:4 B5:8 C#6:4 | D6:12 E6:4 | F#6:16 | E6:4 D6:8 B5:4 |
            G5:4 B5:8 E6:4 | C#6:8 A#5:8 | B5:24 .:8 |
          harmony: |
            D5:4 F#5:8 A5:4 | B5:16 | C#6:4 B5:8 G5:4 | D5:12 .:4 |
            D5:4 F#5:8 G5:4 | A5:12 C#6:4 | A5:24 .:8 |
            D5:4 F#5:8 A5:4 | B5:12 C#6:4 | D6:16 | C#6:4 B5:8 G5:4 |
            E5:4 G5:8 B5:4 | A#5:8 F#5:8 | F#5:24 .:8 |
          guitar: |
            B2:16 | B2:8 (B2m)*8 | G2:16 | G2:8 (G2m)*8 | D3:16 | D3:8 (D3m)*8 | A2:16 | A2:8 (A2m)*8 |
            B2:16 | B2:8 (B2m)*8 | D3:16 | G2:16 | E2:16 | F#2:16 | B2:16 | B2:8 (B2m)*8 |
          bass: |
            (B1:2)*12 D2:4 B1:4 | (G1:2)*12 B1:4 C#2:4 | (D2:2)*12 F#2:4 D2:4 | (A1:2)*12 E2:4 C#2:4 |
            (B1:2)*12 F#1:4 G1:4 | (A1:2)*8 | (G1:2)*6 F#1:4 | (E1:2)*8 | (F#1:2)*6 A#1:4 | (B1:2)*12 A1:4 F#1:4 |
          choir: |
            B3+D4+F#4:32 | G3+B3+D4:32 | A3+D4+F#4:32 | A3+C#4+E4:32 |
            B3+D4+F#4:32 | A3+D4+F#4:16 | G3+B3+D4:16 | G3+B3+E4:16 |
            A#3+C#4+F#4:16 | B3+D4+F#4:32 |
          bell: .:96 | E6:4 C#6:4 A5:4 E5:4 | A5:16 | .:96 | F#6:4 D6:4 B5:4 F#5:4 | B5:16
          kick: (xxxx)*4
          snare: (....X.......X...)*7 | ....X...xxxx....
          tom: .:112 | .:12 F#3 F#3 B2 B2
          ride: (x...)*4
          crash: X:32 x:32

      breakdown:
        notes:
          guitar: |
            E2!:3 E2m:3 E2m:2 .:4 F2:4 | E2!:3 E2m:3 E2m:2 .:4 Bb2:4 | E2!:3 E2m:3 E2m:2 .:4 F2:4 | G2:6 F2:6 (F2m)*4
          bass: |
            E1:3 E1:3 E1:2 .:4 F1:4 | E1:3 E1:3 E1:2 .:4 Bb1:4 |
            E1:3 E1:3 E1:2 .:4 F1:4 | G1:4 D2:2 F2:4 C2:2 A1:2 F1:2 |
          bell: .:8 B5:8 | .:8 E6:8 | .:8 B5:8 | .:16
          kick: (x..x..x.....x...)*3 | x.....x.....xxxx
          snare: (........X.......)*3 | ........X...xxxx
          crash: x:16

      solo:
        like: blast
        notes:
          tremolo: ""
          lead: |
            E5:6 G5:2 B5:8 | C6 B5 A5 B5 C6:4 A5:4 F5:4 |
            (B5 G5 E5 G5)*2 (E6 B5 G5 B5)*2 | C6:8 D6 C6 B5 A5 G5 F5 E5 F5 |
            G5:4 B5:4 E6:8 | (F6 C6 A5 C6)*3 F6:2 E6:2 | D6:8 F6 E6 D6 C6 A5:4 | C6:4 A5:4 G5:2 F5:6 |
          snare: (..x.)*28 | XxxxXxxx........

    intro: [crack]
    loop: [thrash, thrash, blast, rise, chorus, breakdown, breakdown, solo, thrash, rise, chorus]
