# C minor with a flat second, in strict time: a clock, an anvil on every fourth beat, and a riff like a piston.
instruments:
  boiler_anvil: { wave: metal, pitch: 523, noise: 12, attack: 0, decay: 330, sustain: 0, release: 260, volume: 70 }
  boiler_clock: { wave: triangle, noise: 10, attack: 0, decay: 45, sustain: 0, release: 25, echo: 15, volume: 70 }
  boiler_hiss: { wave: noise, attack: 160, release: 90, high_pass: 3000, low_pass: 8000, volume: 14 }
  boiler_music_box: { extends: base:bell, decay: 500, release: 400, echo: 30 }

music:
  boilers:
    tempo: 126
    parts:
      guitar: { instrument: base:rhythm_guitar }
      lead: { instrument: base:lead_guitar, volume: 110, pan: -35 }
      harmony: { instrument: base:lead_guitar, volume: 85, pan: 35 }
      organ: { instrument: base:organ, pan: -15 }
      box: { instrument: boiler_music_box, volume: 170, pan: 20 }
      bass: { instrument: base:bass, volume: 90 }
      anvil: { instrument: boiler_anvil, pan: 25 }
      clock: { instrument: boiler_clock, pan: -40 }
      hiss: { instrument: boiler_hiss, pan: 40 }
      kick: { instrument: base:kick, volume: 90 }
      snare: { instrument: base:snare }
      tom: { instrument: base:tom, pan: -20 }
      hat: { instrument: base:hat, pan: 30 }
      crash: { instrument: base:crash, pan: -30 }
    sections:
      clocking_in:
        notes:
          clock: G5:4 C5:4 G5:4 C5:4
          anvil: .:12 X:4
          hiss: .:8 x:4 .:4
          bass: .:32 | (C2:2 .:2)*4 | (C2:2)*6 Db2:4
          tom: .:48 | .:8 G2:2 G2:2 (C2)*4

      pistons:
        notes:
          guitar: |
            (C2m C2m . C2m C2m . Eb2:2 C2m C2m . C2m Db2!:4 | C2m C2m . C2m C2m . G2:2 F#2:2 F2:2 Eb2!:4 |
            C2m C2m . C2m C2m . Eb2:2 C2m C2m . C2m Db2!:4 | Ab2:3 G2:3 F2:2 Eb2:2 Db2:2 Bb1!:4 |)*2
          bass: |
            C2:3 C2:3 Eb2:2 C2:3 C2 Db2:4 | C2:3 C2:3 G2:2 F#2:2 F2:2 Eb2:4 |
            C2:3 C2:3 Eb2:2 C2:3 C2 Db2:4 | Ab2:3 G2:3 F2:2 Eb2:2 Db2:2 Bb1:4 |
          kick: xx.xx.x.xx.xx...
          snare: (....X.......X...)*7 | ....X...x.x.Xxxx
          anvil: .:12 X:4
          hiss: .:8 x:4 .:4
          hat: (x.)*8
          crash: X:16 .:112

      the_line:
        like: pistons
        notes:
          lead: |
            G4:3 C5:3 Eb5:2 G5:4 F5:4 | Eb5:3 D5:3 Eb5:2 C5:4 G4:4 |
            G4:3 C5:3 Eb5:2 G5:4 Ab5:4 | C6:3 Bb5:3 Ab5:2 G5:2 F5:2 F5:4 |
            G5:3 G5:3 Eb5:2 C6:4 Ab5:4 | G5:6 D5:2 Db5:2 C5:2 Bb4:4 |
            C5:3 Eb5:3 G5:2 Eb5:4 F5:4 | Eb5:3 D5:3 C5:2 Bb4:2 Ab4:2 Bb4:4 |

      full_steam:
        notes:
          lead: |
            C6:8 Bb5:4 Ab5:4 | Bb5:6 F5:6 D6:4 | Eb6:8 D6:4 Bb5:4 | C6:12 G5:4 |
            Ab5:6 C6:6 F6:4 | F6:6 Eb6:6 Db6:4 | D6:8 C6:4 D6:4 | B5:12 .:4 |
          harmony: |
            Ab5:8 G5:4 Eb5:4 | F5:6 D5:6 Bb5:4 | Bb5:8 Bb5:4 G5:4 | G5:12 Eb5:4 |
            F5:6 Ab5:6 C6:4 | Db6:6 C6:6 Ab5:4 | B5:8 G5:4 B5:4 | G5:12 .:4 |
          guitar: |
            Ab2:8 (Ab2m)*8 | Bb2:8 (Bb2m)*8 | Eb2:8 (Eb2m)*8 | C2:8 (C2m)*8 |
            F2:8 (F2m)*8 | Db2:8 (Db2m)*8 | (G2m)*16 | G2!:12 Db2!:4 |
          organ: |
            Ab3+C4+Eb4:16 | Bb3+D4+F4:16 | G3+Bb3+Eb4:16 | G3+C4+Eb4:16 |
            Ab3+C4+F4:16 | Ab3+Db4+F4:16 | (G3+B3+D4:16)*2 |
          bass: |
            (Ab1:2)*8 | (Bb1:2)*8 | (Eb2:2)*8 | (C2:2)*8 | (F1:2)*8 | (Db2:2)*8 | (G1:2)*8 | G1:12 Db2:4 |
          kick: (xxxx)*4
          snare: (....X.......X...)*7 | ....X...xxxx....
          tom: .:112 | .:12 G2 G2 C2 C2
          anvil: .:12 X:4
          crash: X:16 .:16 x:16 .:16

      # The band downs tools, and the clockwork plays on.
      tea_break:
        notes:
          box: |
            G4:3 C5:3 Eb5:2 G5:4 F5:4 | Eb5:3 D5:3 Eb5:2 C5:4 G4:4 |
            Ab4:3 Db5:3 F5:2 Ab5:4 G5:4 | F5:3 Eb5:3 D5:2 B4:4 G4:4 |
          organ: (G3+C4+Eb4:16)*2 | Ab3+Db4+F4:16 | G3+B3+D4:16
          bass: (C2:16)*2 | Db2:16 | G1:16
          clock: G5:4 C5:4 G5:4 C5:4
          hiss: .:8 x:4 .:4

      # A gear slips: seven beats to the bar.
      slipped_gear:
        bar: 14
        notes:
          guitar: ((C2m)*4 Eb2:2 (C2m)*4 F#2!:2 G2!:2 |)*2 ((Db2m)*4 E2:2 (Db2m)*4 G2!:2 Ab2!:2 |)*2
          bass: (C2:4 Eb2:2 C2:4 F#2:2 G2:2 |)*2 (Db2:4 E2:2 Db2:4 G2:2 Ab2:2 |)*2
          box: (C5:2 G5:2 Eb5:2 C6:2 G5:2 F#5:2 G5:2 |)*2 (Db5:2 Ab5:2 E5:2 Db6:2 Ab5:2 G5:2 Ab5:2 |)*2
          kick: xxxx..xxxxx.x.
          snare: ....X.....X.X.
          anvil: .:10 x:2 X:2
          crash: X:14 .:42
      overtime: { like: slipped_gear, transpose: 5 }

    intro: [clocking_in]
    loop: [pistons, the_line, full_steam, tea_break, slipped_gear, overtime]
