# F minor: the title's waltz on a music box that is running down, in an empty square.
# Beside each section are its chords, bar by bar.
music:
  unsaved:
    volume: 82
    tempo: 88
    beat: 2
    bar: 6
    parts:
      box: { instrument: music_box, volume: 110, pan: -10 }
      clarinet: { instrument: clarinet, pan: 25 }
      harp: { instrument: harp, pan: -30 }
      strings: { instrument: strings, volume: 55 }
      bass: { instrument: upright_bass, volume: 125 }
      tower: { instrument: tower_bell, volume: 85, pan: 35 }
      timpani: { instrument: timpani, volume: 75 }
      wind: { instrument: wind, volume: 195 }
    sections:
      morning: # Fm | C
        notes:
          harp: F2:2 C3:2 Ab3:2 | C3:2 G3:2 E4:2
          tower: F3:6 | .:6
          wind: x:6 | .:6
      stockings: # Fm | Ab | Bbm | Fm/Ab | Db | Bbm | G7 | C
        notes:
          box: |
            Ab5:3 E5 F5:2 | C6:4 Ab5:2 | Db6:3 A5 Bb5:2 | F5:4 C5:2 |
            Db5 F5 Ab5:2 G5 F5 | F5:2 Db5:2 Bb4:2 | B4 D5 G5:2 F5:2 | E5:4 .:2
          harp: |
            F2:2 C3:2 Ab3:2 | Ab2:2 Eb3:2 C4:2 | Bb2:2 F3:2 Db4:2 | Ab2:2 C3:2 F4:2 |
            Db3:2 Ab3:2 F4:2 | Bb2:2 F3:2 Db4:2 | G2:2 D3:2 B3:2 | C3:2 G3:2 E4:2
          bass: F2:6 | Ab1:6 | Bb1:6 | Ab1:6 | Db2:6 | Bb1:6 | G2:6 | C2:6
          timpani: F2m:6 | .:6 | Bb2m:6 | .:6 | Db3m:6 | .:6 | G2m:6 | .:6
      next_year: # Db | Ab/C | Bbm | Eb7 | Ab | Db | Gb | C7
        notes:
          box: .:6 | .:3 Ab5 C6 Eb6 | .:6 | .:3 G5 Bb5 Db6 | .:6 | .:3 Ab5 Db6 F6 | .:6 | .:6
          clarinet: |
            F4:3 Ab4 Db5:2 | C5:4 Eb4:2 | Db4:3 F4 Bb4:2 | G4:4 Eb4:2 |
            C5:3 Bb4 Ab4:2 | F5:4 Db5:2 | Bb4:3 Ab4 Gb4:2 | E4:4 .:2
          harp: |
            Db3 Ab3 Db4 F4:3 | C3 Eb3 C4 Ab4:3 | Bb2 F3 Bb3 Db4:3 | Eb2 Bb2 Eb3 G3:3 |
            Ab2 Eb3 Ab3 C4:3 | Db3 Ab3 Db4 F4:3 | Gb2 Db3 Gb3 Bb3:3 | C3 G3 C4 E4:3
          strings: |
            Ab3+Db4+F4:6 | Ab3+C4+Eb4:6 | Bb3+Db4+F4:6 | Bb3+Db4+G4:6 |
            Ab3+C4+Eb4:6 | Ab3+Db4+F4:6 | Bb3+Db4+Gb4:6 | Bb3+E4+G4:6
          bass: |
            Db2:4 Ab2:2 | C2:4 Eb2:2 | Bb1:4 F2:2 | Eb2:4 Bb2:2 | Ab1:4 Eb2:2 | Db2:4 Ab2:2 | Gb2:4 Db3:2 | C2:4 G2:2
      stillness: # Fm | Ab | Bbm | Fm/Ab | Gb | Fm/C | C7 | Fm
        like: stockings
        notes:
          box: Ab5:3 E5 F5:2 | C6:4 Ab5:2 | Db6:3 A5 Bb5:2 | F5:4 C5:2 | Bb5:3 Gb5:3 | Ab5:4 F5:2 | G5:3 E5:3 | F5:6
          harp: |
            F2:2 C3:2 Ab3:2 | Ab2:2 Eb3:2 C4:2 | Bb2:2 F3:2 Db4:2 | Ab2:2 C3:2 F4:2 |
            Gb2:2 Db3:2 Bb3:2 | C3:2 F3:2 Ab4:2 | C3:2 G3:2 E4:2 | F2:2 C3:2 Ab3:2
          strings: |
            Ab3+C4+F4:6 | Ab3+C4+Eb4:6 | Bb3+Db4+F4:6 | Ab3+C4+F4:6 |
            Bb3+Db4+Gb4:6 | Ab3+C4+F4:6 | Bb3+E4+G4:6 | Ab3+C4+F4:6
          bass: F2:6 | Ab1:6 | Bb1:6 | Ab1:6 | Gb2:6 | C2:6 | C2:6 | F2:6
          tower: F3:6 | (.:6 |)*3 Gb3:6 | (.:6 |)*3
          timpani: F2m:6 | .:6 | Bb2m:6 | .:6 | Gb2m:6 | .:6 | C3m:6 | .:6
          wind: x:6 | (.:6 |)*3
    intro: [morning]
    loop: [stockings, next_year, stillness]
