# C minor, in changing metres: a dissonant verse in 7/8, and a desperate chorus that returns a tone higher.
instruments:
  # Quick enough to keep up with the band. With no detune it is also quicker to synthesise.
  abyss_choir: { extends: choir, detune: 0, attack: 110, vibrato: 22 }

music:
  elder_god:
    tempo: 176
    parts:
      guitar: { instrument: base:rhythm_guitar }
      riff: { instrument: base:riff_guitar, volume: 120 }
      lead: { instrument: base:lead_guitar, volume: 110, pan: -35 }
      harmony: { instrument: base:lead_guitar, volume: 85, pan: 35 }
      bass: { instrument: base:bass }
      choir: { instrument: base:abyss_choir, volume: 120 }
      voices: { instrument: base:abyss_choir, volume: 240 }
      bell: { instrument: base:bell, volume: 150, pan: 20 }
      kick: { instrument: base:kick, volume: 85 }
      snare: { instrument: base:snare }
      tom: { instrument: base:tom, pan: -20 }
      ride: { instrument: base:ride, pan: 35 }
      crash: { instrument: base:crash, pan: -30 }
    sections:
      waking:
        notes:
          guitar: C2!:6 C2!:6 Db2!:4 | F#2!:6 F#2!:6 F#2:4 | C2!:6 C2!:6 Ab2!:4 | G2:8 (G2m)*8
          bass: C2:6 C2:6 Db2:4 | F#1:16 | C2:6 C2:6 Ab1:4 | G1:8 B1:4 D2:4
          choir: G3+C4+Eb4:16 | A3+C#4+F#4:16 | G3+C4+Eb4:16 | G3+B3+D4:16
          voices: C5:6 Eb5:6 F5:4 | F#5:16 | G5:6 Eb5:6 C5:4 | D5:16
          bell: C5:16 | F#5:16 | C5:16 | .:16
          kick: X.....X.....X... | (xxxx)*4
          snare: X.....X.....X... | X.......xxxx....
          tom: .:16 | .:12 G3 G3 C3 C3
          crash: X:16

      verse:
        bar: 14
        notes:
          guitar: |
            C2!:2 (C2m)*4 Db3:2 C2m C2m F#2:4 | C2!:2 (C2m)*4 B2:2 C2m C2m G2:2 F#2:2 |
            C2!:2 (C2m)*4 Db3:2 C2m C2m F#2:4 | Eb3:3 D3:3 A2:2 Ab2:3 Db2:3 |
          bass: |
            C2:2 C2:2 G1:2 Db2:2 C2:2 F#1:4 | C2:2 C2:2 G1:2 B1:2 C2:2 G1:2 F#1:2 |
            C2:2 C2:2 G1:2 Db2:2 C2:2 F#1:4 | Eb2:3 D2:3 A1:2 Ab1 Eb2 Ab2 Db2:3 |
          kick: (xxxxxx..xxx.x.)*3 | x..x..x.xxxxxx
          snare: (......X.....X.)*3 | X..X..X.xxx...
          tom: .:42 | .:11 G3 C3 G2
          ride: (x.)*7
          crash: X:16 .:40

      madness:
        like: verse
        notes:
          lead: |
            G5:6 Ab5:4 F#5:4 | G5:6 Eb5:4 D5:2 Db5:2 | C5:6 .:8 | .:14 |
            C6:6 Db6:4 A5:4 | C6:6 B5:4 G5:2 F#5:2 | G5:6 Ab5:4 F#5:4 | Bb5:3 A5:3 E5:2 Eb5:3 Db5:3 |
          choir: (C4+Db4+G4:14)*2 | (C4+F#4+G4:14)*2

      rite:
        bar: 20
        notes:
          voices: |
            F5:6 F5:6 G5:4 Ab5:4 | F5:12 Db5:8 | G5:6 G5:6 Ab5:4 Bb5:4 | G5:12 Eb5:8 |
            Ab5:6 Ab5:6 Bb5:4 C6:4 | B5:16 .:4 |
          guitar: |
            F2:6 F2:6 (F2m)*8 | Db2:6 Db2:6 (Db2m)*8 | Eb2:6 Eb2:6 (Eb2m)*8 | C2:6 C2:6 (C2m)*8 |
            Ab2:6 Ab2:6 (Ab2m)*8 | G2:6 G2:6 G2!:4 .:4 |
          bass: |
            F1:6 C2:6 F2:4 C2:4 | Db2:6 Ab1:6 Db2:8 | Eb2:6 Bb1:6 G1:4 Bb1:4 |
            C2:6 G1:6 C2:8 | Ab1:6 Eb2:6 C2:4 Ab1:4 | G1:6 B1:6 D2:4 .:4 |
          choir: C4:16 .:4 | Ab3:16 .:4 | Bb3:16 .:4 | C4:16 .:4 | Eb4:16 .:4 | D4:16 .:4
          kick: (x.....x.....xxxxxxxx)*5 | X.....X.....X.......
          snare: (......X.........X...)*5 | X.....X.....X...xxxx
          ride: x..x..x..x..x.x.x.x.
          crash: X:16 .:24

      chorus:
        notes:
          lead: |
            G5:6 G5:2 C6:6 Bb5:2 | C6:4 Ab5:4 Eb5:8 | F5:6 F5:2 Bb5:6 Ab5:2 | G5:12 .:4 |
            Ab5:6 Ab5:2 C6:6 D6:2 | Eb6:8 D6:4 C6:4 | C6:6 Bb5:2 Ab5:4 C6:4 | B5:8 G5:4 .:4 |
            G5:6 G5:2 C6:6 D6:2 | Eb6:4 C6:4 Ab5:8 | Bb5:6 Bb5:2 D6:6 Eb6:2 | F6:4 Eb6:12 |
            F6:6 Eb6:2 C6:4 Ab5:4 | G5:4 B5:4 D6:8 | C6:16 | .:16 |
          harmony: |
            Eb5:6 Eb5:2 G5:6 G5:2 | Ab5:4 Eb5:4 C5:8 | D5:6 D5:2 F5:6 F5:2 | Eb5:12 .:4 |
            F5:6 F5:2 Ab5:6 Bb5:2 | C6:8 Bb5:4 G5:4 | Ab5:6 G5:2 Eb5:4 Ab5:4 | G5:8 D5:4 .:4 |
            Eb5:6 Eb5:2 G5:6 Bb5:2 | C6:4 Ab5:4 Eb5:8 | F5:6 G5:2 Bb5:6 C6:2 | D6:4 Bb5:12 |
            C6:6 C6:2 Ab5:4 F5:4 | D5:4 G5:4 B5:8 | G5:16 | .:16 |
          guitar: |
            C3:8 (C3m:2 C3m C3m)*2 | Ab2:8 (Ab2m:2 Ab2m Ab2m)*2 |
            Bb2:8 (Bb2m:2 Bb2m Bb2m)*2 | Eb2:8 (Eb2m:2 Eb2m Eb2m)*2 |
            F2:8 F2:8 | C3:8 C3:8 | Ab2:8 Ab2:8 | G2:8 (G2m)*8 |
            C3:8 (C3m:2 C3m C3m)*2 | Ab2:8 (Ab2m:2 Ab2m Ab2m)*2 |
            Bb2:8 (Bb2m:2 Bb2m Bb2m)*2 | Eb2:8 (Eb2m:2 Eb2m Eb2m)*2 |
            F2:8 F2:8 | G2:8 G2:8 | C3:8 C3:8 | C3:8 (C3m)*8 |
          bass: |
            (C2:2)*6 Bb1:4 | (Ab1:2)*6 C2:4 | (Bb1:2)*6 D2:4 | (Eb2:2)*4 Bb1:4 G1:4 |
            (F1:2)*8 | (G1:2)*8 | (Ab1:2)*8 | G1:4 B1:4 D2:4 B1:4 |
            (C2:2)*6 Bb1:4 | (Ab1:2)*6 C2:4 | (Bb1:2)*6 D2:4 | (Eb2:2)*4 Bb1:4 G1:4 |
            (F1:2)*6 Ab1:4 | (G1:2)*6 B1:4 | (C2:2)*8 | C2:4 Eb2:4 G1:8 |
          choir: |
            G3+C4+Eb4:16 | Ab3+C4+Eb4:16 | Bb3+D4+F4:16 | G3+Bb3+Eb4:16 |
            Ab3+C4+F4:16 | G3+C4+Eb4:16 | Ab3+C4+Eb4:16 | G3+B3+D4:16 |
            G3+C4+Eb4:16 | Ab3+C4+Eb4:16 | Bb3+D4+F4:16 | G3+Bb3+Eb4:16 |
            Ab3+C4+F4:16 | G3+B3+D4:16 | (G3+C4+Eb4:16)*2 |
          kick: (xxxx)*4
          snare: (....X.......X...)*7 | ....X...xxxx....
          tom: .:112 | .:12 G3 G3 C3 C3
          ride: (x.)*8
          crash: X:16 .:16 x:16 .:16

      # The chorus's opening, alone in the dark.
      abyss:
        bar: 12
        tempo: 132
        notes:
          voices: G4:8 C5:4 | Eb5:12 | B4:8 Eb5:4 | Ab4:12 | G4:8 C5:4 | Eb5:12 | Db5:8 F5:4 | D5:12
          choir: (G3+C4+Eb4:12)*2 | (Ab3+B3+Eb4:12)*2 | (G3+C4+Eb4:12)*2 | Ab3+Db4+F4:12 | G3+B3+D4:12
          bell: C5:12 .:12 | Ab4:12 .:12 | C5:12 .:12 | Db5:12 | G4:12
          bass: (C2:12)*2 | (Ab1:12)*2 | (C2:12)*2 | Db2:12 | G1:12
          tom: (C2:2 C2:10)*7 | (G2:2)*2 (G2)*4 (C3)*4
          crash: x:16 .:80

      # Three bars of 7/8 and one of 4/4, counted in eighths.
      struggle:
        bar: 2
        notes:
          riff: |
            (C4 Eb4 G4 Eb4)*2 C5 B4 G4 F#4 G4 Eb4 | (Db4 F4 Ab4 F4)*2 Db5 C5 Ab4 G4 Ab4 F4 |
            (Eb4 F#4 Bb4 F#4)*2 Eb5 D5 Bb4 A4 Bb4 F#4 | (G4 B4 D5 B4)*2 G5 F5 Eb5 D5 C5 B4 Ab4 G4 |
          guitar: C2!:4 C2!:4 (C2m)*6 | Db2!:4 Db2!:4 (Db2m)*6 | Eb2!:4 Eb2!:4 (Eb2m)*6 | G2:8 (G2m)*8
          bass: (C2:2)*5 G1:4 | (Db2:2)*5 Ab1:4 | (Eb2:2)*5 Bb1:4 | G1:4 B1:4 D2:4 G2:4
          kick: xx
          snare: (....X.....X...)*3 | XxxxXxxx........
          tom: .:42 | .:8 G3 G3 Eb3 Eb3 C3 C3 G2 G2
          ride: x.
          crash: X:16 .:26 | x:16

      last_stand:
        like: chorus
        transpose: 2
        notes:
          crash: X:16 x:16

      # Back down to C.
      fall:
        bar: 12
        notes:
          guitar: D2!:6 Ab2!:6 | Db2!:6 (Db2m)*6
          bass: D2:6 Ab1:6 | Db2:6 Ab1:3 Db2:3
          kick: X.....X..... | (xx)*6
          snare: X.....X..... | Xxxxxx......
          tom: .:12 | .:6 G3 G3 C3 C3 G2 G2
          crash: X:6 x:6 | X:12

    intro: [waking]
    loop: [verse, madness, rite, chorus, abyss, struggle, struggle, last_stand, fall]
