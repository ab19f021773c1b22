sounds:
  archive_rustle:
    step: 24
    vary: 300
    volume: 38
    layers:
      sheets:
        notes: x o x:2 o
        synth: { wave: noise, attack: 4, decay: 50, sustain: 0, release: 25, high_pass: 2600, low_pass: 8000 }

  archive_flutter:
    step: 42
    vary: 200
    volume: 55
    layers:
      pages:
        notes: x o x o x o x
        synth: { wave: noise, attack: 3, decay: 40, sustain: 0, release: 20, high_pass: 900, low_pass: 5200 }

  archive_shush:
    step: 60
    vary: 100
    volume: 55
    layers:
      breath:
        notes: x:6
        synth: { wave: noise, attack: 90, sustain: 80, release: 140, high_pass: 2200, low_pass: 4800 }

  archive_creak:
    step: 32
    vary: 150
    volume: 60
    layers:
      wood:
        notes: D3 D3 Eb3 E3 F3 G3 A3:3
        synth: { wave: pulse, decay: 45, sustain: 15, release: 15, high_pass: 350, low_pass: 1900 }

  archive_crash:
    step: 55
    vary: 120
    volume: 90
    layers:
      frame: { notes: "A2:3 E2:4", instrument: base:sfx_thud }
      books: { notes: ". G3 D3 A3 E3 C3 G3m D3m", instrument: base:sfx_knock, volume: 70 }
      dust: { notes: "x:8", instrument: base:sfx_rumble, volume: 60 }

  archive_hoot:
    step: 90
    volume: 85
    ducks: true
    layers:
      voice:
        notes: F#4:2 . D4 D4:6
        synth: { wave: triangle, slide: 2, attack: 35, release: 120, vibrato: 25, low_pass: 1100, echo: 40 }
