# On D, against its tritone A flat: a limping riff in 7/8, a hymn in 5/4, and a void of whole tones.
music:
  arena:
    tempo: 152
    bar: 14
    parts:
      guitar: { instrument: base:rhythm_guitar }
      riff: { instrument: base:riff_guitar, volume: 120 }
      lead: { instrument: base:lead_guitar, volume: 120, pan: -35 }
      harmony: { instrument: base:lead_guitar, volume: 85, pan: 35 }
      bass: { instrument: base:bass }
      choir: { instrument: base:choir }
      bell: { instrument: base:bell, volume: 210, pan: 20 }
      kick: { instrument: base:kick, volume: 85 }
      snare: { instrument: base:snare }
      tom: { instrument: base:tom, pan: -20 }
      hat: { instrument: base:hat, pan: 30 }
      ride: { instrument: base:ride, pan: 35 }
      crash: { instrument: base:crash, pan: -30 }
    sections:
      gate:
        notes:
          bell: D5:8 Ab5:6 | F5:8 Eb5:6 | D5:8 Ab4:6 | .:14
          choir: D3+Ab3+D4:56
          bass: D1:28 | Ab1:14 | (Ab1:2)*7
          tom: (D2:4 D2:4 Ab2:6)*3 | D3 D3 D3 D3 Ab2 Ab2 Ab2 Ab2 D2:2 D2:2 D2:2

      limp:
        notes:
          guitar: |
            D2m:2 D2m D2m Ab2:4 D2m:2 F2:2 Eb2:2 | D2m:2 D2m D2m Ab2:4 D2m:2 B2:2 Ab2:2 |
            D2m:2 D2m D2m Ab2:4 D2m:2 F2:2 Eb2:2 | D3!:3 .:1 Ab2!:3 .:1 G2:2 F2:2 Eb2:2 |
          bass: (D2:2 D2 D2 Ab1:4 D2:2 F2:2 Eb2:2)*3 | D2:2 D1:2 Ab1:2 Ab2:2 G2 D2 F2 C2 Eb2 Bb1
          kick: (x.xxx...x...x.)*3 | x...x...xxxxxx
          snare: (....X.....X...)*3 | X...X...xx....
          tom: .:42 | .:10 D3 D3 Ab2 Ab2
          hat: X.x.X.x.X.x.x.
          crash: X:56

      # The lead calls, and leaves the riff room to answer.
      watcher:
        like: limp
        notes:
          lead: |
            D5:4 Ab5:6 F5:2 Eb5:2 | D5:4 Eb5:4 D5:2 .:4 | .:28 |
            D5:4 Ab5:6 C6:2 Bb5:2 | A5:4 Ab5:4 D6:2 B5:2 Ab5:2 | A5:4 Ab5:6 F5:2 Eb5:2 | D5:4 .:10 |

      # Minor chords a tritone apart, in 5/4.
      hymn:
        bar: 20
        notes:
          lead: |
            F5:6 A5:6 G5:4 F5:4 | Eb5:12 Ab5:8 | F5:6 A5:6 C6:4 A5:4 | B5:16 .:4 |
            Bb5:6 D6:6 C6:4 Bb5:4 | E6:12 Db6:8 | Bb5:6 G5:6 F5:4 G5:4 | A5:12 E5:4 .:4 |
          harmony: |
            D5:6 F5:6 E5:4 D5:4 | B4:12 Eb5:8 | D5:6 F5:6 A5:4 F5:4 | Ab5:16 .:4 |
            G5:6 Bb5:6 A5:4 G5:4 | Db6:12 Ab5:8 | G5:6 Eb5:6 D5:4 Eb5:4 | E5:12 C#5:4 .:4 |
          guitar: |
            (D2:6 D2:6 (D2m:2)*4 | Ab2:6 Ab2:6 (Ab2m:2)*4 |)*2
            G2:6 G2:6 (G2m:2)*4 | Db3:6 Db3:6 (Db3m:2)*4 | Eb2:6 Eb2:6 (Eb2m:2)*4 | A2:12 (A2m)*8 |
          bass: |
            (D2:6 A1:6 D2:4 F2:4 | Ab1:6 Eb2:6 B1:4 Ab1:4 |)*2
            G1:6 D2:6 Bb1:4 G1:4 | Db2:6 Ab1:6 Db2:4 E2:4 | Eb2:6 Bb1:6 G1:4 Bb1:4 | A1:12 C#2:4 E2:4 |
          choir: |
            A3+D4+F4:20 | Ab3+B3+Eb4:20 | A3+D4+F4:20 | Ab3+B3+Eb4:20 |
            G3+Bb3+D4:20 | Ab3+Db4+E4:20 | G3+Bb3+Eb4:20 | A3+C#4+E4:20 |
          kick: x.....x.....xxxxxxxx
          snare: (......X.........X...)*7 | ......X.....xxxx....
          tom: .:140 | .:16 E3 E3 A2 A2
          ride: x..x..x..x..x.x.x.x.
          crash: X:40 x:40

      void:
        bar: 20
        notes:
          bell: |
            D5:6 Ab5:6 F#5:8 | E5:12 .:8 | D5:6 Ab5:6 Bb5:8 | C6:12 .:8 |
            Bb5:6 E5:6 F#5:8 | Ab5:12 D5:8 |
          choir: D4+F#4+Bb4:20 | E4+Ab4+C5:20
          bass: D2:6 Ab1:6 D2:2 .:6 | C2:6 Ab1:6 E1:2 .:6
          tom: D2:6 D2:6 .:4 Ab2:2 Ab2:2
          ride: o:12 o:8
          crash: x:120

      spiral:
        notes:
          riff: (D4 F4 Ab4 F4)*2 D4 F4 Ab4 B4 Ab4 F4 | (D4 F4 Ab4 F4)*2 D5 B4 Ab4 F4 E4 F4
          guitar: D2!:4 D2!:4 (D2m)*6 | D2!:4 D2!:4 Ab2:6
          bass: D2:2 D1:2 D2:2 D1:2 F1:2 Ab1:2 B1:2 | D2:2 D1:2 D2:2 D1:2 Ab1:6
          kick: (xx)*7
          snare: ....X.....X... | ....X.....X.xx
          ride: (x.)*7
          crash: X:56

      spiral_up:
        like: spiral
        transpose: 3

      spiral_top:
        like: spiral
        transpose: 6
        notes:
          choir: D4+F4+Ab4:56
          snare: (....X.....X...)*3 | XxxxXxxx......
          tom: .:42 | .:8 D3 D3 Ab2 Ab2 D2 D2

      last_hymn:
        like: hymn
        notes:
          kick: (xxxx)*5
          bell: D5:20 Ab5:20 | D5:20 Ab5:20 | G5:20 Db5:20 | Eb5:20 A5:20

    intro: [gate]
    loop: [limp, limp, watcher, hymn, void, spiral, spiral_up, spiral_top, limp, last_hymn]
