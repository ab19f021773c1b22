sounds:
  boiler_step:
    step: 20
    vary: 200
    volume: 20
    layers:
      heel: { notes: "C3:2", synth: { slide: 5, slide_time: 25, decay: 55, sustain: 0, release: 25 } }
      plate: { notes: "G4:3", synth: { wave: metal, decay: 80, sustain: 0, release: 40, low_pass: 3500 }, volume: 45 }

  boiler_tick:
    step: 45
    volume: 18
    layers:
      pawl: { notes: "E6 B5", synth: { wave: metal, noise: 25, attack: 0, decay: 35, sustain: 0, release: 15 } }

  boiler_clang:
    step: 40
    vary: 60
    volume: 40
    layers:
      thud: { notes: "A1:4", synth: { slide: 18, slide_time: 50, noise: 8, attack: 0, decay: 160, sustain: 0 } }
      ring: { notes: "D4:6", synth: { wave: metal, attack: 0, decay: 260, sustain: 0, release: 120 }, volume: 55 }

  boiler_wind_up:
    step: 38
    vary: 150
    volume: 40
    layers:
      ratchet:
        notes: C5 D5 E5 F#5 G#5 A#5
        synth: { wave: metal, noise: 35, attack: 0, decay: 28, sustain: 0, release: 10 }

  boiler_clatter:
    step: 55
    vary: 200
    volume: 55
    layers:
      spring: { notes: "A3:6", synth: { wave: triangle, slide: 14, slide_time: 250, vibrato: 180, sustain: 0 } }
      parts:
        notes: F5 B4 . D5 G#4 . E4m
        synth: { wave: metal, noise: 25, attack: 0, decay: 70, sustain: 0, release: 40 }

  boiler_whistle:
    step: 110
    volume: 60
    ducks: true
    layers:
      pipes:
        notes: "D5+F5+G#5:2 . D5+F5+G#5:7"
        synth: { wave: triangle, noise: 14, slide: -3, slide_time: 120, attack: 40, release: 200, echo: 30 }
