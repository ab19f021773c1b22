# A harmonic minor, neoclassical: organ runs, a riff on a pedal note and a chorus that falls by fifths.
music:
  necromancer:
    tempo: 168
    parts:
      guitar: { instrument: base:rhythm_guitar }
      riff: { instrument: base:riff_guitar, volume: 120 }
      lead: { instrument: base:lead_guitar, volume: 110, pan: -35 }
      harmony: { instrument: base:lead_guitar, volume: 85, pan: 35 }
      bass: { instrument: base:bass }
      organ: { instrument: base:organ, volume: 250, pan: -15 }
      pipes: { instrument: base:organ, volume: 60, pan: 25 }
      choir: { instrument: base:choir }
      kick: { instrument: base:kick, volume: 85 }
      snare: { instrument: base:snare }
      tom: { instrument: base:tom, pan: -20 }
      hat: { instrument: base:hat, pan: 30 }
      ride: { instrument: base:ride, pan: 35 }
      crash: { instrument: base:crash, pan: -30 }
    sections:
      summons:
        notes:
          organ: |
            A5 E5 C5 E5 B5 E5 D5 E5 C6 B5 A5 G#5 A5 E5 C5 A4 | F5 D5 A4 D5 G#5 F5 D5 F5 B5 G#5 F5 D5 E5 D5 B4 G#4 |
          guitar: A2!:6 .:2 A2!:6 .:2 | D3!:6 .:2 E2!:8
          bass: A1:6 .:2 A1:6 .:2 | D2:6 .:2 E2:4 G#1:4
          kick: X.......X....... | X.......xxxxxxxx
          snare: X.......X....... | X.......xxxxXxxx
          crash: X:8 x:8 | x:16

      verse:
        notes:
          riff: |
            A2m A2m C4:2 A2m A2m B3:2 A2m A2m E4:2 D4 C4 B3 C4 | A2m A2m A3:2 A2m A2m C4:2 A2m A2m F4:2 E4 D4 C4 B3 |
            D3m D3m F4:2 D3m D3m E4:2 D3m D3m A4:2 G#4 F4 E4 D4 |
            E3m E3m G#3:2 E3m E3m B3:2 F4 E4 D4 C4 B3 A3 G#3 B3 |
          guitar: A2!:4 (A2m:2)*6 | (A2m:2)*8 | D2!:4 (D2m:2)*6 | (E2m:2)*4 E2:8
          bass: (A1:2)*6 E2:2 C2:2 | (A1:2)*6 B1:2 C2:2 | (D2:2)*6 A1:2 F1:2 | (E1:2)*4 E2:2 D2:2 B1:2 G#1:2
          kick: (xxx.)*4
          snare: (....X.......X...)*3 | ....X.......X.xx
          hat: (x.)*8
          crash: X:64

      incantation:
        like: verse
        notes:
          riff: ""
          organ: |
            E5:6 A5:2 C6:4 B5:2 A5:2 | G#5:2 A5:2 E5:8 .:4 |
            F5:6 A5:2 D6:4 C6:2 A5:2 | B5:8 E6 D6 C6 B5 A5 G#5 F5 D5 |
            E5:6 A5:2 C6:4 B5:2 A5:2 | B5:2 C6:2 E6:8 C6:4 |
            D6 C6 B5 A5 F5:4 A5 G#5 F5 E5 D5:4 | E5:4 G#5:4 B5:4 .:4 |
          pipes: A3+C4+E4:32 | A3+D4+F4:16 | G#3+B3+E4:16

      chorus:
        notes:
          lead: |
            A5:6 F5:2 A5:4 D6:4 | B5:12 A5:2 G5:2 | G5:6 E5:2 G5:4 C6:4 | A5:12 G5:2 F5:2 |
            F5:6 D5:2 F5:4 A5:4 | G#5:6 A5:2 B5:4 D6:4 | C6:8 B5:4 A5:4 | E5:8 .:4 G5:4 |
            A5:6 F5:2 A5:4 D6:4 | D6:12 C6:2 B5:2 | C6:6 G5:2 C6:4 E6:4 | F6:12 E6:4 |
            D6:6 C6:2 A5:4 F5:4 | E5:4 G#5:4 C6:4 B5:4 | A5:24 .:8 |
          harmony: |
            F5:6 D5:2 F5:4 A5:4 | G5:12 F5:2 E5:2 | E5:6 C5:2 E5:4 G5:4 | F5:12 E5:2 D5:2 |
            D5:6 B4:2 D5:4 F5:4 | E5:6 F5:2 G#5:4 B5:4 | A5:8 G5:4 E5:4 | C5:8 .:4 E5:4 |
            F5:6 D5:2 F5:4 A5:4 | B5:12 A5:2 G5:2 | G5:6 E5:2 G5:4 C6:4 | C6:12 C6:4 |
            A5:6 A5:2 F5:4 D5:4 | B4:4 E5:4 G#5:4 G#5:4 | E5:24 .:8 |
          guitar: |
            D3:12 (D3m)*4 | G2:12 (G2m)*4 | C3:12 (C3m)*4 | F2:12 (F2m)*4 |
            D2:12 (D2m)*4 | E2:12 (E2m)*4 | A2:12 (A2m)*4 | A2:8 (A2m)*8 |
            D3:12 (D3m)*4 | G2:12 (G2m)*4 | C3:12 (C3m)*4 | F2:12 (F2m)*4 |
            D2:16 | E2:8 E2:8 | A2:16 | (A2m)*8 A2!:4 .:4 |
          bass: |
            (D2:4 D2:4 F2:4 A1:4 | G1:4 G1:4 A1:4 B1:4 | C2:4 C2:4 E2:4 G1:4 | F1:4 F1:4 A1:4 C2:4 |
            D2:4 D2:4 A1:4 F1:4 | E1:4 E2:4 B1:4 G#1:4 | A1:4 A1:4 C2:4 E2:4 | A2:4 E2:4 C2:4 A1:4 |)*2
          choir: |
            A3+D4+F4:16 | G3+B3+D4:16 | G3+C4+E4:16 | A3+C4+F4:16 |
            A3+D4+F4:16 | G#3+B3+E4:16 | A3+C4+E4:32 |
          kick: (xxxx)*4
          snare: (....X.......X...)*7 | ....X...xxxx....
          tom: .:112 | .:12 E3 E3 A2 A2
          ride: (x.)*8
          crash: X:64 x:64

      # The organ runs alone between the band's blows.
      toccata:
        notes:
          organ: |
            A4 C5 E5 A5 G#5 A5 E5 C5 A4 B4 C5 D5 E5 F5 G#5 A5 | B5 G#5 E5 G#5 B5 C6 D6 B5 G#5 F5 E5 D5 B4 C5 D5 B4 |
            A4 C#5 E5 A5 G5 A5 E5 C#5 A4 Bb4 C#5 D5 E5 F5 G5 E5 | F5 D5 A4 D5 F5 G5 A5 F5 D6 C#6 D6 A5 F5 E5 D5 F5 |
            (D6 Bb5 F5 Bb5)*2 D6 C6 Bb5 A5 Bb5 F5 D5 F5 | (C6 A5 E5 A5)*2 C6 B5 A5 G#5 A5 E5 C5 E5 |
            B4 D#5 F#5 A5 D#5 F#5 A5 B5 F#5 A5 B5 D#6 A5 B5 D#6 B5 | E6:4 D6 C6 B5 A5 G#5 F5 E5 D5 B4 G#4 B4 G#4 |
          pipes: |
            A3+C4+E4:16 | G#3+B3+E4:16 | A3+C#4+E4:16 | A3+D4+F4:16 |
            Bb3+D4+F4:16 | A3+C4+E4:16 | B3+D#4+F#4:16 | G#3+B3+E4:16 |
          guitar: A2!:4 .:12 | E2!:4 .:12 | A2!:4 .:12 | D2!:4 .:12 | Bb2:16 | A2:16 | B2:16 | E2:8 (E2m)*8
          bass: A1:16 | G#1:16 | G1:16 | F1:16 | D2:16 | C2:16 | B1:8 D#2:8 | E2:8 E1:8
          kick: (X:16)*4 | (x...)*8 | (x.)*8 | (xxxx)*4
          snare: .:96 | (x.)*8 | xxxxXxxx........
          tom: .:112 | .:8 A3 A3 E3 E3 B2 B2 E2 E2
          crash: X:16

      # The twin leads take the same chords at full speed.
      duel:
        like: toccata
        notes:
          organ: ""
          lead: |
            E5:4 A5:4 C6 B5 A5 B5 C6:4 | B5:6 G#5:2 E5 F5 G#5 A5 B5:4 |
            E5:4 A5:4 C#6 B5 A5 B5 C#6:4 | D6:6 A5:2 F5 G5 A5 C6 D6:4 |
            F6:8 D6:4 Bb5:4 | E6:8 C6:4 A5:4 | F#5:4 B5:4 D#6:8 | E6:8 D6:2 C6:2 B5:4 |
          harmony: |
            C5:4 E5:4 A5 G5 F5 G5 A5:4 | G#5:6 E5:2 C5 D5 E5 F5 G#5:4 |
            C#5:4 E5:4 A5 G5 F5 G5 A5:4 | A5:6 F5:2 D5 E5 F5 A5 A5:4 |
            D6:8 Bb5:4 F5:4 | C6:8 A5:4 E5:4 | D#5:4 F#5:4 B5:8 | B5:8 B5:2 G#5:2 G#5:4 |
          guitar: |
            (A2m:2 A2m A2m)*4 | (E2m:2 E2m E2m)*4 | (A2m:2 A2m A2m)*4 | (D2m:2 D2m D2m)*4 |
            Bb2:16 | A2:16 | B2:16 | E2:16 |
          bass: |
            (A1:2)*8 | (G#1:2)*8 | (G1:2)*8 | (F1:2)*8 |
            (D2:2)*8 | (C2:2)*8 | (B1:2)*4 (D#2:2)*4 | E2:4 D2:4 B1:4 G#1:4 |
          kick: (xxxx)*4
          snare: (....X.......X...)*7 | xxxxXxxx........
          ride: (x.)*8
          crash: X:64 | x:16 x:16 x:32

    intro: [summons]
    loop: [verse, verse, incantation, chorus, verse, toccata, duel]
