# Menus, notices and the ends of missions.
sounds:
  focus:
    step: 20
    vary: 10
    volume: 36
    layers:
      tick: { notes: "A5", synth: { wave: square, decay: 45, sustain: 0, release: 15, low_pass: 2600 } }

  press:
    step: 30
    volume: 30
    layers:
      beep: { notes: "D5 A5:2", instrument: sfx_beep }
      key: { notes: "D5", instrument: sfx_click, volume: 70 }

  refusal:
    step: 40
    volume: 40
    layers:
      buzz: { notes: "G#2:2 . G#2:3", synth: { wave: saw, detune: 50, release: 20, low_pass: 1200 } }

  objective:
    step: 70
    volume: 65
    layers:
      squelch: { notes: "o", instrument: sfx_gas, volume: 25 }
      confirm: { notes: ". D5 A5 E6:3", instrument: beacon }

  mission_done:
    ducks: true
    step: 95
    volume: 95
    layers:
      motif: { notes: "D5:2 A5:2 G#5 E5 F#5:2 A5:8", instrument: lead }
      chords: { notes: "D4+A4:4 E4+B4:4 D4+F#4+A4:8", instrument: brass, volume: 55 }
      bass: { notes: "D2:4 E2:4 D2:8", instrument: bass, volume: 80 }
      snare: { notes: "x.oox.oo X", instrument: snare, volume: 35 }
      crash: { notes: ".:8 x:4", instrument: crash, volume: 60 }

  mission_failed:
    ducks: true
    step: 150
    volume: 90
    layers:
      motif: { notes: "D5:2 A4:2 G#4:2 F4:2 Eb4:7", instrument: lead }
      chords: { notes: "D3+A3:4 Db3+Ab3:4 D3+G#3:7", instrument: brass, volume: 55 }
      drum: { notes: "D2:4 Db2:4 A1:4", instrument: tom, volume: 80 }
      static: { notes: ".:8 x:8", instrument: sfx_gas, volume: 20 }
