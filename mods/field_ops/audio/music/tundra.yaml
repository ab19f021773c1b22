# F sharp minor: glass tones, a heartbeat and a great deal of air.
# Beside each section are its chords, bar by bar.
music:
  tundra:
    volume: 82
    tempo: 76
    parts:
      glass: { instrument: glass, volume: 135, pan: 20 }
      brass: { instrument: brass, volume: 105, pan: -25 }
      pulse: { instrument: pulse, volume: 140, pan: -45 }
      pad: { instrument: pad }
      drone: { instrument: drone }
      heart: { instrument: kick, volume: 95 }
      ice: { instrument: rim, volume: 80, pan: 50 }
      hat: { instrument: hat, volume: 95, pan: -30 }
      wind: { instrument: wind, volume: 275 }
    sections:
      whiteout: # F#m
        notes:
          pulse: F#4:6 F#4:6 C#5:4
          drone: F#2:16
          wind: x:12 .:4
      snowfield: # F#m | F#m | Dmaj7 | Dmaj7 | Bm | G | C#sus4 | C#
        notes:
          glass: |
            F#5:3 C#6:3 C6:2 G#5:2 A5:6 | .:16 | .:4 A5:4 C#6:4 F#5:4 | .:12 E5:4 |
            D5:3 F#5:3 B5:10 | .:4 B5:4 G5:4 D5:4 | F#5:8 G#5:8 | F5:8 .:8
          pulse: |
            F#4:6 F#4:6 C#5:4 | F#4:6 A4:10 | F#4:6 F#4:6 C#5:4 | F#4:6 A4:10 |
            F#4:6 F#4:6 D5:4 | G4:6 B4:10 | F#4:6 F#4:6 C#5:4 | G#4:6 C#5:10
          pad: (A3+C#4+F#4:16 |)*4 B3+D4+F#4:16 | B3+D4+G4:16 | C#4+F#4+G#4:16 | C#4+F4+G#4:16
          drone: F#2:16 | F#2:16 | D2:16 | D2:16 | B1:16 | G2:16 | C#2:16 | C#2:16
          heart: x.o.............
          ice: .:16 | ..........x..o..
          wind: x:16 | (.:16 |)*3
      tracks: # D | Am | F | C#m | D | Bm | G | C#
        notes:
          glass: .:16 | .:8 E5:4 A5:4 | .:16 | .:6 C#6:3 G#5:3 E5:4 | .:16 | .:8 F#5:4 B5:4 | .:16 | .:8 G#5:8
          brass: |
            F#4:8 A4:6 F#4:2 | E4:8 C4:6 .:2 | C4:4 F4:4 A4:8 | G#4:12 .:4 |
            A4:8 D5:6 C#5:2 | B4:8 F#4:6 .:2 | G4:6 F#4:2 D4:8 | C#4:12 .:4
          pulse: |
            (F#4:2 D5:2 A4:2 D5:2)*2 | (A4:2 E5:2 C5:2 E5:2)*2 | (A4:2 F5:2 C5:2 F5:2)*2 | (G#4:2 E5:2 C#5:2 E5:2)*2 |
            (F#4:2 D5:2 A4:2 D5:2)*2 | (F#4:2 D5:2 B4:2 D5:2)*2 | (G4:2 D5:2 B4:2 D5:2)*2 | (G#4:2 F5:2 C#5:2 F5:2)*2
          pad: |
            A3+D4+F#4:16 | A3+C4+E4:16 | A3+C4+F4:16 | C#4+E4+G#4:16 |
            A3+D4+F#4:16 | B3+D4+F#4:16 | B3+D4+G4:16 | C#4+F4+G#4:16
          drone: D2:16 | A1:16 | F2:16 | C#2:16 | D2:16 | B1:16 | G2:16 | C#2:16
          heart: x.o.....x.o.....
          ice: ............x...
          hat: ..o...x...o...xo
    intro: [whiteout]
    loop: [snowfield, tracks]
