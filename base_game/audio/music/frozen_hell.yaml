# F sharp minor, cold and vast: a call on the bell, taken up by tremolo picking and chilled by D minor.
instruments:
  # Thinner and stiller than the usual choir. With no detune it is also quicker to synthesise.
  frost_choir: { extends: choir, detune: 0, vibrato: 8 }

music:
  frozen_hell:
    tempo: 144
    parts:
      guitar: { instrument: base:rhythm_guitar }
      tremolo: { instrument: base:riff_guitar, volume: 120 }
      lead: { instrument: base:lead_guitar, volume: 110, pan: -35 }
      harmony: { instrument: base:lead_guitar, volume: 85, pan: 35 }
      bass: { instrument: base:bass, volume: 85 }
      choir: { instrument: base:frost_choir }
      bell: { instrument: base:bell, volume: 210, pan: 20 }
      kick: { instrument: base:kick, volume: 85 }
      snare: { instrument: base:snare }
      tom: { instrument: base:tom, pan: -20 }
      hat: { instrument: base:hat, pan: 30 }
      ride: { instrument: base:ride, pan: 35 }
      crash: { instrument: base:crash, pan: -30 }
    sections:
      call:
        notes:
          bell: F#5:6 C#5:6 G#5:4 | A5:16 | F#5:6 C#5:6 G#5:4 | E5:16
          choir: (F#3+A3+C#4:16)*2 | F#3+A3+D4:16 | G#3+C#4+E4:16
          bass: (F#1:16)*2 | D2:16 | C#2:16
          tom: .:48 | C#2:4 C#2:4 C#2:2 C#2:2 (G#2)*4

      verse:
        notes:
          tremolo: |
            (F#4)*6 (C#4)*6 (G#4)*4 | (A4)*8 (G#4)*4 (F#4)*4 |
            (F4)*6 (D4)*6 (E4)*4 | (F4)*8 (E4)*4 (D4)*4 |
            (F#4)*6 (C#4)*6 (G#4)*4 | (A4)*8 (B4)*4 (C#5)*4 |
            (D5)*6 (B4)*6 (F#4)*4 | (G#4)*8 (F4)*4 (C#4)*4 |
          guitar: (F#2:16)*2 | (D2:16)*2 | (F#2:16)*2 | B2:16 | C#3:16
          bass: |
            F#1:6 F#1:6 C#2:4 | F#2:6 C#2:6 A1:4 | D2:6 D2:6 A1:4 | D2:6 A1:6 F1:4 |
            F#1:6 F#1:6 C#2:4 | F#2:6 E2:6 C#2:4 | B1:6 D2:6 B1:4 | C#2:8 B1:4 G#1:4 |
          kick: x.....x.....x.xx
          snare: (........X.......)*7 | ........X.xx....
          tom: .:112 | .:12 C#3 C#3 G#2 G#2
          ride: (x...)*4
          crash: X:16 .:48 x:16 .:48

      blizzard:
        like: verse
        notes:
          guitar: (F#2)*32 | (D2)*32 | (F#2)*32 | (B2)*16 | (C#3)*16
          choir: (A4+C#5+F#5:16)*2 | (A4+D5+F5:16)*2 | (A4+C#5+F#5:16)*2 | B4+D5+F#5:16 | G#4+C#5+F5:16
          bell: F#5:16 .:16 | A5:16 .:16 | C#6:16 .:16 | B5:16 | G#5:16
          kick: (xxxx)*4
          snare: (....X.......X...)*7 | ....X...xxxx....
          ride: (x.)*8

      chorus:
        notes:
          lead: |
            F#5:12 A5:4 | G#5:6 E5:6 B4:4 | C#5:6 F#5:6 G#5:4 | A5:12 .:4 |
            F#5:12 A5:4 | C#6:6 B5:6 A5:4 | B5:8 A5:4 G#5:4 | G#5:12 .:4 |
            F#5:12 A5:4 | B5:6 G#5:6 B5:4 | C#6:12 D6:4 | E6:12 C#6:4 |
            D6:6 C#6:6 B5:4 | G#5:10 A5:2 G#5:4 | F#5:24 .:8 |
          harmony: |
            D5:12 F#5:4 | E5:6 B4:6 G#4:4 | A4:6 C#5:6 E5:4 | F#5:12 .:4 |
            D5:12 F#5:4 | A5:6 G#5:6 E5:4 | G#5:8 F#5:4 E5:4 | E5:12 .:4 |
            D5:12 F#5:4 | G#5:6 E5:6 G#5:4 | A5:12 B5:4 | C#6:12 A5:4 |
            B5:6 A5:6 F#5:4 | E5:10 F#5:2 E5:4 | C#5:24 .:8 |
          guitar: |
            D2:16 | E2:16 | F#2:16 | F#2:8 (F#2m)*8 | D2:16 | A2:16 | E2:16 | E2:8 (E2m)*8 |
            (D2)*16 | (E2)*16 | (F#2)*16 | (A2)*16 | B2:16 | C#3:16 | (F#2:16)*2 |
          bass: |
            D2:6 D2:6 A1:4 | E2:6 B1:6 G#1:4 | F#1:6 A1:6 C#2:4 | F#2:8 E2:4 C#2:4 |
            D2:6 D2:6 B1:4 | A1:6 C#2:6 A1:4 | E2:6 B1:6 G#1:4 | E1:8 G#1:4 B1:4 |
            (D2:2)*8 | (E2:2)*8 | (F#2:2)*6 E2:4 | (C#2:2)*6 A1:4 | B1:6 D2:6 B1:4 | C#2:6 E2:6 C#2:4 | (F#1:16)*2 |
          choir: |
            A3+D4+F#4:16 | G#3+B3+E4:16 | (A3+C#4+F#4:16)*2 | A3+D4+F#4:16 |
            A3+C#4+E4:16 | (G#3+B3+E4:16)*2 | A3+D4+F#4:16 | G#3+B3+E4:16 |
            A3+C#4+F#4:16 | A3+C#4+E4:16 | B3+D4+F#4:16 | G#3+C#4+E4:16 |
            (A3+C#4+F#4:16)*2 |
          kick: (x.....x.x.....xx)*8 | (xxxx)*24 | x:32
          snare: |
            (....X.......X...)*6 | ....X.......X.x. | ....X...x.xxXxxx |
            (....X.......X...)*5 | ....X...xxxx.... | .:32 |
          tom: .:208 | .:12 C#3 C#3 G#2 G#2 | .:16 | F#2:6 F#2:6 C#2:4
          ride: (x.)*112 | .:32
          crash: X:16 .:48 x:16 .:48 | X:16 .:16 x:16 .:16 | x:16 .:16 X:16 .:16

      # The band rests.
      stillness:
        notes:
          bell: |
            D5:6 B4:6 F#5:4 | D5:16 | C#5:6 A4:6 G#5:4 | F#5:16 |
            D5:6 B4:6 F#5:4 | G5:8 B5:8 | G#5:16 | C#5:16 |
          choir: (B3+D4+F#4:16)*2 | (A3+C#4+F#4:16)*2 | (G3+B3+D4:16)*2 | (G#3+C#4+F4:16)*2
          bass: (B1:16)*2 | (A1:16)*2 | (G1:16)*2 | (C#2:16)*2
          ride: o:16
          tom: (B1:28 B1:4)*3 | C#2:16 | (C#2:2)*4 (G#2)*4 (C#3)*4

      climb:
        notes:
          lead: |
            .:4 C#5:4 F#5:4 G#5:4 | A5:8 F#5:8 | .:4 E5:4 G#5:4 A5:4 | B5:8 G#5:8 |
            .:4 F#5:4 A5:4 B5:4 | D6:8 B5:8 | C#6:16 | B5:4 A5:4 G#5:8 |
          harmony: |
            .:4 A4:4 C#5:4 E5:4 | F#5:8 C#5:8 | .:4 B4:4 E5:4 F#5:4 | G#5:8 E5:8 |
            .:4 D5:4 F#5:4 G#5:4 | B5:8 F#5:8 | G#5:16 | G#5:4 F5:4 F5:8 |
          guitar: (F#2!:6 (F#2m:2)*5)*2 | (E2!:6 (E2m:2)*5)*2 | (D2m)*16 | (B2m)*16 | (C#3)*16 | C#3:16
          bass: |
            (F#1:2)*8 | (A1:2)*6 F#1:4 | (G#1:2)*8 | (B1:2)*6 C#2:4 |
            (D2:2)*8 | (B1:2)*8 | (C#2:2)*8 | C#2:4 B1:4 G#1:8 |
          choir: (A3+C#4+F#4:16)*2 | (G#3+B3+E4:16)*2 | A3+D4+F#4:16 | B3+D4+F#4:16 | (G#3+C#4+F4:16)*2
          kick: (x.....x.x.x.x.x.)*4 | (xxxx)*16
          snare: (........X.......)*4 | (....X.......X...)*3 | xxxxXxxx........
          tom: .:112 | .:8 F#3 F#3 C#3 C#3 G#2 G#2 C#2 C#2
          hat: (x.)*8
          crash: X:16 .:48 | x:16 .:16 x:16 .:16

    intro: [call]
    loop: [verse, blizzard, chorus, stillness, climb]
