# D minor. The machines limp along in 7/8, the flood answers in a slow 4/4, and twin guitars rise over both.
music:
  works:
    tempo: 152
    parts:
      guitar: { instrument: base:rhythm_guitar }
      lead: { instrument: base:lead_guitar, volume: 110, pan: -35 }
      harmony: { instrument: base:lead_guitar, volume: 80, pan: 35 }
      bass: { instrument: base:bass }
      organ: { instrument: base:organ, volume: 80 }
      drips: { instrument: base:bell, volume: 130, pan: 25 }
      anvil: { instrument: anvil, pan: -25 }
      kick: { instrument: base:kick, volume: 85 }
      snare: { instrument: base:snare }
      crash: { instrument: base:crash, pan: 30 }
    # A part that is shorter than its section repeats, so one bar of drums is enough.
    sections:
      pumps:
        bar: 14
        notes:
          bass: (D2:2 D2:2 .:2 D2:2 F2:2 D2:2 C2:2 |)*3 D2:2 D2:2 .:2 Ab1:4 A1:4
          drips: A5:6 D6:8 | F5:6 E5:8 | A5:6 D6:8 | Eb6:6 C#6:8
          anvil: X...x...X..x..
      machine:
        bar: 14
        notes:
          guitar: |
            D2!:2 D2m D2m F2:2 D2m D2m G2:2 Ab2:2 G2:2 | D2!:2 D2m D2m F2:2 D2m D2m C3:3 A2:3 |
            D2!:2 D2m D2m F2:2 D2m D2m G2:2 Ab2:2 G2:2 | Bb2!:4 Bb2m Bb2m A2!:4 F2:2 E2:2 |
          bass: |
            D2:2 D2:2 F2:2 D2:2 G1:2 Ab1:2 G1:2 | D2:2 D2:2 F2:2 D2:2 C2:3 A1:3 |
            D2:2 D2:2 F2:2 D2:2 G1:2 Ab1:2 G1:2 | Bb1:6 A1:4 F1:2 E1:2 |
          anvil: X...x...X..x..
          kick: x.xx..xxx.x...
          snare: (....X.......X.)*3 ....X...xxXxXx
          crash: X:56
      overtime:
        like: machine
        notes:
          lead: D5:4 A4:4 D5:2 F5:2 E5:2 | D5:8 E5:3 C5:3 | F5:4 A5:4 G5:2 Ab5:2 G5:2 | F5:6 E5:4 D5:2 C#5:2
      higher: { like: overtime, transpose: 5 }
      flood:
        notes:
          organ: D4+F4+A4:16 | D4+F4+Bb4:16 | C4+F4+A4:16 | C4+E4+G4:16 | D4+G4+Bb4:16 | D4+F4+A4:16 | D4+E4+Bb4:16 | C#4+E4+A4:16
          bass: D2:16 | Bb1:16 | F1:16 | C2:16 | G1:16 | D2:16 | G1:16 | A1:16
          drips: |
            A5:6 F5:2 D5:4 A5:4 | Bb5:6 A5:2 F5:8 | A5:6 C6:2 F6:4 C6:4 | E6:6 D6:2 C6:8 |
            D6:6 Bb5:2 G5:4 D6:4 | F6:6 E6:2 D6:4 A5:4 | Bb5:6 A5:2 G5:4 E5:4 | A5:16
          kick: x.....x.........
      surface:
        like: flood
        notes:
          drips: ""
          guitar: |
            (D2:2 D2m D2m)*4 | (Bb2:2 Bb2m Bb2m)*4 | (F2:2 F2m F2m)*4 | (C3:2 C3m C3m)*4 |
            (G2:2 G2m G2m)*4 | (D2:2 D2m D2m)*4 | (G2:2 G2m G2m)*4 | A2!:8 A2!:4 A2!:4
          lead: |
            A5:6 F5:2 D5:4 A5:4 | Bb5:6 A5:2 F5:8 | A5:6 G5:2 A5:4 C6:4 | C6:6 Bb5:2 G5:8 |
            Bb5:6 A5:2 G5:4 D6:4 | D6:6 C6:2 A5:4 F5:4 | Bb5:6 A5:2 G5:4 Bb5:4 | A5:16
          harmony: |
            F5:6 D5:2 A4:4 F5:4 | F5:6 F5:2 D5:8 | F5:6 E5:2 F5:4 A5:4 | G5:6 G5:2 E5:8 |
            G5:6 F5:2 D5:4 Bb5:4 | A5:6 A5:2 F5:4 D5:4 | G5:6 F5:2 E5:4 G5:4 | E5:8 C#5:8
          kick: (x.xx)*4
          snare: (....X...)*14 ....X...xxxxXxXx
          crash: X:32
    intro: [pumps]
    loop: [machine, machine, overtime, higher, flood, surface, machine, overtime, surface]

instruments:
  anvil: { wave: metal, pitch: 880, decay: 120, sustain: 0, release: 80, high_pass: 600, echo: 25, volume: 60 }

sounds:
  ratchet:
    step: 35
    vary: 100 # it is heard often, so no two are quite alike
    volume: 60
    layers:
      pawl: { instrument: base:sfx_clink, notes: A5 . G5 . F5 . . E5 . . . D5 }
  clatter:
    step: 55
    vary: 120
    volume: 70
    layers:
      body: { instrument: base:sfx_thud, notes: D2:3 }
      cogs: { instrument: base:sfx_clink, notes: . D6 A5 . F6 . C6 . . G5 }
