# Getting about, and what lies on the way.
sounds:
  step:
    step: 20
    vary: 250
    volume: 45
    layers:
      heel: { notes: "D3:2", synth: { slide: 7, slide_time: 25, decay: 65, sustain: 0, release: 25 }, volume: 45 }
      grit: { notes: "x:2", synth: { wave: noise, attack: 4, decay: 70, sustain: 0, release: 25, high_pass: 250, low_pass: 1600 }, volume: 170 }

  arrive:
    step: 90
    volume: 75
    layers:
      air: { notes: "x:3", synth: { wave: noise, attack: 250, release: 90, high_pass: 200, low_pass: 1800 }, volume: 70 }
      landing: { notes: ".:3 E2:4", instrument: tom, volume: 60 }
      depths: { notes: ".:3 E3+B3+E4:5", instrument: choir, volume: 170 }

  portal_open:
    step: 55
    volume: 90
    layers:
      spiral: { notes: "D4 A4 E5 A4 E5 G#5 E5 G#5 B5 E6:4", instrument: sfx_chime }
      hum: { notes: "D3+A3:13", synth: { wave: saw, detune: 22, slide: -12, slide_time: 600, attack: 350, decay: 1200, release: 450, low_pass: 2000, sweep: -1800, echo: 35 }, volume: 50 }

  blink:
    step: 30
    vary: 100
    volume: 45
    layers:
      gone: { notes: "E6:5", synth: { wave: triangle, detune: 50, slide: -30, slide_time: 240, attack: 60, release: 25, echo: 45 } }

  chest_open:
    step: 50
    vary: 50
    volume: 75
    layers:
      lid: { notes: "C4:7 F3", instrument: sfx_knock, volume: 130 }
      hinge: { notes: ". C#2:5", synth: { wave: pulse, slide: -14, slide_time: 450, drive: 40, attack: 40, high_pass: 800, low_pass: 2400 }, volume: 60 }
      glint: { notes: ".:8 D5 A5 D6:3", instrument: sfx_chime, volume: 50 }

  trap:
    step: 25
    vary: 90
    volume: 100
    layers:
      catch: { notes: B5, instrument: sfx_knock, volume: 70 }
      snap: { notes: ".:3 X:3", instrument: sfx_crack }
      jaws: { notes: ".:3 F4+B4:5", instrument: sfx_clink }

  hunger:
    step: 70
    vary: 120
    volume: 55
    layers:
      belly: { notes: "A1:3 D2:2 G1:5", synth: { wave: pulse, detune: 90, slide: 6, slide_time: 220, vibrato: 200, attack: 50, decay: 600, sustain: 30, release: 90, low_pass: 600, high_pass: 90 } }
      gurgle: { notes: ".:3 E3 A3:3 C3", instrument: sfx_bubble, volume: 30 }
