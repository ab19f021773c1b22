# Guns, gadgets and wounds.
sounds:
  shot:
    step: 25
    vary: 110
    layers:
      report: { notes: "X:4", instrument: sfx_report }
      body: { notes: "D3:3", instrument: sfx_thud, volume: 60 }
      casing: { notes: ".:8 B6:2 D7m", instrument: sfx_click, volume: 25 }

  shot_heavy:
    step: 35
    vary: 80
    layers:
      report: { notes: "X:6", instrument: sfx_report }
      body: { notes: "G2:5", instrument: sfx_thud, volume: 80 }
      roll: { notes: "x:7", instrument: sfx_rumble, volume: 75 }
      action: { notes: ".:11 E5:3 A5", instrument: sfx_click, volume: 60 }

  shot_silent:
    step: 20
    vary: 120
    volume: 70
    layers:
      puff:
        notes: "x:3"
        synth: { wave: noise, attack: 1, decay: 80, sustain: 0, high_pass: 400, low_pass: 1200, sweep: 3000 }
        volume: 130
      body: { notes: "A3:2", instrument: sfx_thud, volume: 35 }
      slide: { notes: ".:3 F5", instrument: sfx_click, volume: 40 }

  dart:
    step: 25
    vary: 120
    volume: 42
    layers:
      puff: { notes: "x:2", instrument: sfx_cloth }
      flight: { notes: "E6:5", synth: { slide: 10, slide_time: 150, attack: 8, decay: 180, sustain: 0 }, volume: 35 }
      prick: { notes: ".:5 A5", instrument: sfx_click, volume: 50 }

  hit:
    step: 20
    vary: 160
    volume: 75
    layers:
      body: { notes: "F3:3", instrument: sfx_thud }
      slap: { notes: "o:2", instrument: sfx_report, volume: 45 }

  hurt:
    step: 30
    vary: 100
    volume: 95
    layers:
      body: { notes: "F2:4", instrument: sfx_thud, volume: 90 }
      grunt:
        notes: "B2:6"
        synth: { wave: choir, slide: 6, slide_time: 160, noise: 12, drive: 30, decay: 330, sustain: 0, low_pass: 1900 }

  takedown:
    step: 40
    vary: 90
    volume: 70
    layers:
      grab: { notes: "X:2 x:2 o:3 x:2", instrument: sfx_cloth, volume: 130 }
      blow: { notes: ".:2 C3:2", instrument: sfx_thud, volume: 80 }
      slump: { notes: ".:8 G2:2 E2m:2", instrument: sfx_thud, volume: 65 }

  shock:
    step: 20
    vary: 90
    volume: 75
    layers:
      arc:
        notes: "A2! E5 . A2 Bb4 A2 . F5 A2:2 . D5m . A2m"
        synth: { wave: saw, noise: 30, slide: 14, slide_time: 20, drive: 65, attack: 1, release: 10, high_pass: 450 }
      hum: { notes: "A1:14", synth: { wave: square, detune: 40, decay: 500, sustain: 0, low_pass: 900 }, volume: 50 }

  decoy:
    step: 45
    vary: 30
    volume: 46
    layers:
      inflate:
        notes: "D4:6"
        synth: { wave: pulse, detune: 30, slide: -19, slide_time: 300, attack: 90, release: 40, low_pass: 2000 }
        volume: 70
      lure: { notes: ".:6 A5 . A5 D6", instrument: beacon, volume: 130 }

  smoke:
    step: 45
    vary: 90
    volume: 55
    layers:
      pin: { notes: "C6", instrument: sfx_click, volume: 90 }
      pop: { notes: ".:2 C4:2", instrument: sfx_thud, volume: 55 }
      cloud: { notes: ".:2 x:16", instrument: sfx_gas }

  blast:
    step: 45
    vary: 110
    layers:
      crack: { notes: "X:4", instrument: sfx_report, volume: 70 }
      boom: { notes: "G1:8", instrument: sfx_thud, volume: 80 }
      roar: { notes: "x:18", instrument: sfx_rumble, volume: 150 }
      debris: { notes: ".:7 D5:2 G4:3 F5 B4:3 E4m", instrument: sfx_click, volume: 35 }
