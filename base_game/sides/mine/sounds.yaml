sounds:
  mine_rumble:
    step: 55
    vary: 60
    volume: 70
    layers:
      wheels: { notes: "(G3 D3 .)*3", instrument: base:sfx_knock }
      rails: { notes: "(D5 . .)*3", instrument: base:sfx_clink, volume: 35 }
      bed: { notes: "x:8", instrument: base:sfx_rumble, volume: 45 }

  mine_bell:
    step: 90
    volume: 55
    layers:
      bell: { notes: "A5 A5:3", instrument: base:sfx_clink }

  mine_whistle:
    step: 80
    volume: 55
    layers:
      pipes:
        notes: "D5:2 . D5:5"
        synth: { wave: triangle, chord: [3, 8], slide: -2, noise: 14, attack: 25, release: 120, echo: 30 }

  mine_creak:
    step: 35
    vary: 100
    volume: 65
    layers:
      groan:
        notes: "A2 . G2 . F2 E2 D2:3"
        synth: { wave: pulse, drive: 35, decay: 60, sustain: 20, low_pass: 1500 }
      snap: { notes: ".:7 X:2", instrument: base:sfx_crack }

  mine_wind_up:
    step: 40
    vary: 120
    volume: 50
    layers:
      ratchet: { notes: "C5 D5 E5 . D5 E5 F#5", instrument: base:sfx_knock }

  mine_clatter:
    step: 55
    vary: 150
    volume: 60
    layers:
      parts: { notes: "G5! C#5 . E5 A4 . F4", instrument: base:sfx_clink }
      body: { notes: "D3:3", instrument: base:sfx_thud }

  mine_hum:
    step: 60
    vary: 60
    volume: 50
    layers:
      coil: { notes: "A2:6", synth: { wave: saw, detune: 40, slide: -7, slide_time: 300, attack: 60, low_pass: 1200 } }

  mine_chirp:
    step: 45
    vary: 200
    volume: 45
    layers:
      voice: { notes: "E6 . G6:2", synth: { wave: triangle, slide: -5, slide_time: 40 } }
