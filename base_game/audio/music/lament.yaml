# G minor, a dirge in 3/4: an acoustic guitar and a choir, and then twin leads over slow power chords.
instruments:
  # A few unsteady voices. With no detune it is also quicker to synthesise.
  mourning_choir: { extends: choir, detune: 0, vibrato: 24 }

music:
  lament:
    tempo: 72
    bar: 12
    parts:
      acoustic: { instrument: base:acoustic_guitar, volume: 130, pan: -15 }
      voices: { instrument: base:mourning_choir, volume: 190 }
      choir: { instrument: base:mourning_choir, volume: 80 }
      guitar: { instrument: base:rhythm_guitar }
      lead: { instrument: base:lead_guitar, volume: 110, pan: -35 }
      harmony: { instrument: base:lead_guitar, volume: 85, pan: 35 }
      bass: { instrument: base:bass }
      bell: { instrument: base:bell, volume: 140, pan: 20 }
      kick: { instrument: base:kick, volume: 85 }
      snare: { instrument: base:snare }
      tom: { instrument: base:tom, pan: -20 }
      ride: { instrument: base:ride, pan: 35 }
      crash: { instrument: base:crash, pan: -30 }
    sections:
      toll:
        notes:
          acoustic: G2:2 D3:2 A3:2 Bb3:2 D4:4 | D2:2 A2:2 D3:2 G3:2 F#3:4
          bell: G4:12 .:12
          choir: G3+Bb3+D4:12 | A3+D4+F#4:12

      vigil:
        notes:
          acoustic: |
            G2:2 D3:2 G3:2 Bb3:2 D4:2 Bb3:2 | F2:2 D3:2 F3:2 Bb3:2 D4:2 Bb3:2 |
            Eb2:2 C3:2 G3:2 C4:2 Eb4:2 C4:2 | D2:2 A2:2 D3:2 A3:2 D4:2 F#3:2 |
            G2:2 D3:2 G3:2 Bb3:2 D4:2 Bb3:2 | Eb2:2 Bb2:2 G3:2 Bb3:2 Eb4:2 Bb3:2 |
            D2:2 A2:2 F#3:2 A3:2 C4:2 A3:2 | G2:2 D3:2 A3:2 Bb3:2 G3:4 |
          voices: |
            D5:6 C5:2 Bb4:4 | F5:8 D5:4 | Eb5:6 D5:2 C5:4 | A4:8 .:4 |
            D5:6 C5:2 Bb4:4 | G5:8 Eb5:4 | D5:6 Bb4:2 A4:4 | G4:8 .:4 |
          choir: |
            G3+Bb3+D4:12 | Bb3+D4+F4:12 | G3+C4+Eb4:12 | A3+D4+F#4:12 |
            G3+Bb3+D4:12 | G3+Bb3+Eb4:12 | A3+D4+F#4:12 | G3+Bb3+D4:12 |
          bass: .:48 | G1:8 .:4 | Eb2:8 .:4 | D2:8 .:4 | G1:8 .:4
          tom: .:84 | .:8 G2:2 D2 D2

      # The choir's tune passes to the leads.
      procession:
        notes:
          lead: |
            D5:6 C5:2 Bb4:4 | F5:8 D5:4 | Eb5:6 D5:2 C5:4 | A4:8 .:2 D5:2 |
            Bb5:6 A5:2 G5:4 | G5:8 Eb5:4 | F#5:6 G5:2 A5:4 | G5:8 .:4 |
          harmony: |
            Bb4:6 A4:2 G4:4 | D5:8 Bb4:4 | C5:6 Bb4:2 G4:4 | F#4:8 .:2 Bb4:2 |
            G5:6 F5:2 D5:4 | Eb5:8 Bb4:4 | D5:6 Eb5:2 F#5:4 | D5:8 .:4 |
          guitar: G2:12 | Bb2:12 | C3:12 | D2:12 | G2:12 | Eb2:12 | D2:12 | G2:12
          bass: |
            G1:8 D2:4 | F2:8 D2:4 | Eb2:8 C2:4 | D2:6 A1:2 F#1:4 |
            G1:8 Bb1:4 | Eb2:8 Bb1:4 | A1:8 D2:4 | G1:6 A1:2 Bb1:4 |
          choir: |
            G3+Bb3+D4:12 | Bb3+D4+F4:12 | G3+C4+Eb4:12 | A3+D4+F#4:12 |
            G3+Bb3+D4:12 | G3+Bb3+Eb4:12 | A3+D4+F#4:12 | G3+Bb3+D4:12 |
          kick: x.....x.....
          snare: (........x...)*7 | ......ooxx..
          tom: .:84 | .:10 D3 G2
          ride: x...o...o...
          crash: X:12 .:36 x:12 .:36

      grief:
        notes:
          lead: |
            G5:2 Bb5:2 C6:8 | C6:4 Bb5:2 A5:6 | F5:2 Bb5:2 D6:8 | Eb6:6 D6:2 Bb5:4 |
            C6:6 Bb5:2 G5:4 | Ab5:8 Eb5:4 | G5:4 F#5:6 A5:2 | G5:12 |
          harmony: |
            Eb5:2 G5:2 G5:8 | A5:4 G5:2 F5:6 | D5:2 G5:2 Bb5:8 | Bb5:6 Bb5:2 G5:4 |
            G5:6 G5:2 Eb5:4 | Eb5:8 C5:4 | D5:4 D5:6 F#5:2 | D5:12 |
          guitar: C3:12 | F2:12 | Bb2:12 | Eb2:12 | C3:12 | Ab2:12 | D2:12 | G2:12
          bass: |
            C2:8 Eb2:4 | F2:6 C2:2 A1:4 | Bb1:8 D2:4 | Eb2:6 F2:2 G2:4 |
            Eb2:8 C2:4 | C2:8 Ab1:4 | D2:8 F#1:4 | G1:8 .:4 |
          choir: |
            G3+C4+Eb4:12 | A3+C4+F4:12 | Bb3+D4+F4:12 | G3+Bb3+Eb4:12 |
            G3+C4+Eb4:12 | Ab3+C4+Eb4:12 | A3+D4+G4:4 A3+D4+F#4:8 | G3+Bb3+D4:12 |
          kick: (x.....x...xx)*3 | (xxxx)*9 | x.....x..... | X:12
          snare: (........X...)*6 | ....x.xx.... | .:12
          tom: .:72 | .:8 D3 D3 A2 D2 | .:12
          ride: (x.o.)*21 | .:12
          crash: X:12 .:24 | X:12 .:36 | x:12

      ashes:
        notes:
          acoustic: |
            Eb2:2 Bb2:2 G3:2 Bb3:2 D4:4 | C3:2 G3:2 C4:2 D4:2 Eb4:4 |
            D3:2 G3:2 Bb3:2 D4:2 Bb3:4 | D2:2 A2:2 D3:2 G3:2 F#3:4 |
          bell: G4:12 .:12 | D4:12 .:12
          choir: G3+Bb3+Eb4:12 | G3+C4+Eb4:12 | G3+Bb3+D4:12 | A3+D4+F#4:12

    intro: [toll]
    loop: [vigil, procession, grief, ashes]
