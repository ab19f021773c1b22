# Blows and powers. A blow dealt is bright, and a blow taken is low.
sounds:
  encounter:
    ducks: true
    step: 42
    volume: 85
    layers:
      swirl: { notes: "D5 G#4 F5 B4 G#5 D5 B5!:5", instrument: trumpet }
      drum: { notes: "D3:6 G#2:5", instrument: timpani, volume: 80 }
      bells: { notes: "xoxoxo X:3", instrument: sleigh_bells, volume: 130 }

  hit:
    step: 22
    vary: 150
    volume: 80
    layers:
      snow: { notes: "X:2 x o", instrument: sfx_crunch, volume: 150 }
      body: { notes: "A3:3", instrument: sfx_thump, volume: 80 }

  hurt:
    step: 32
    vary: 110
    volume: 90
    layers:
      body: { notes: "G2:4", instrument: sfx_thump }
      wince:
        notes: "D3:5"
        synth: { wave: square, slide: 9, slide_time: 160, noise: 15, decay: 300, sustain: 0, low_pass: 1500 }
        volume: 70

  miss:
    step: 35
    vary: 160
    volume: 45
    layers:
      air: { notes: "x:5", instrument: sfx_whoosh }
      whistle: { notes: "A5:5", synth: { slide: 9, slide_time: 260, attack: 40, decay: 240, sustain: 0 }, volume: 14 }

  critical:
    step: 30
    vary: 60
    layers:
      snow: { notes: "X:2 X:2 x o", instrument: sfx_crunch, volume: 150 }
      body: { notes: "D4:2 D3!:5", instrument: sfx_thump, volume: 90 }
      ring: { notes: ".:2 A5+E6:6", instrument: sfx_glass, volume: 50 }

  heal:
    step: 60
    volume: 60
    layers:
      rise: { notes: "F4 A4 C5 G5 A5 C6 G6:3", instrument: celesta }
      warmth: { notes: "F4+A4+C5:8", instrument: strings, volume: 130 }

  lens:
    step: 45
    volume: 60
    layers:
      shards: { notes: "E6 B5 F#6 B6:4", instrument: sfx_glass, volume: 70 }
      gleam:
        notes: "B5+F#6:8"
        synth: { wave: triangle, detune: 18, slide: -12, slide_time: 300, attack: 220, release: 300, echo: 30 }
        volume: 35

  reflect:
    step: 35
    vary: 60
    volume: 75
    layers:
      ping: { notes: "B6!:2 F#6:3", instrument: sfx_glass }
      rebound:
        notes: ". B5:5"
        synth: { wave: triangle, slide: -19, slide_time: 140, decay: 300, sustain: 0, echo: 25 }
        volume: 70

  # A crank, a spring, and whatever was inside.
  box:
    step: 45
    vary: 40
    layers:
      crank: { notes: "C5 D5 E5 F#5 G#5 A#5", instrument: woodblock, volume: 110 }
      spring:
        notes: ".:6 C4:10"
        synth: { wave: square, slide: -17, slide_time: 160, vibrato: 350, decay: 800, sustain: 0, low_pass: 2200 }
        volume: 55
      burst: { notes: ".:6 C3!:6", instrument: sfx_thump }
      wrapping: { notes: ".:6 x:3", instrument: cymbal, volume: 70 }

  # Short, since it is played for each of several quick presses.
  flee_step:
    step: 22
    vary: 200
    volume: 50
    layers:
      snow: { notes: "x . o", instrument: sfx_crunch }
      hop: { notes: "G4:2 C5:2", synth: { wave: triangle, decay: 110, sustain: 0 }, volume: 45 }

  flee:
    step: 42
    vary: 20
    volume: 60
    layers:
      scamper: { notes: "C4 E4 D4 G4 E4 A4 G4 C5 E5 G5m C6m", instrument: pizzicato }
      air: { notes: ".:6 x:7", instrument: sfx_whoosh, volume: 60 }

  faint:
    ducks: true
    step: 170
    volume: 85
    layers:
      tune: { notes: "Ab5:2 E5 F5:2 Db5:3 C5:5", instrument: music_box }
      fall: { notes: "F2:2", instrument: sfx_thump, volume: 70 }
      chord: { notes: "Db4+F4:8 C4+E4:5", instrument: strings, volume: 130 }
