# Menus, notices and fanfares.
sounds:
  menu_focus:
    step: 25
    vary: 15
    volume: 60
    layers:
      tick: { notes: E5, synth: { wave: pulse, decay: 60, sustain: 0, release: 20, low_pass: 3200 } }

  menu_press:
    step: 40
    volume: 35
    layers:
      blip: { notes: "E5 B5:2", instrument: sfx_blip }
      key: { notes: E4, instrument: sfx_knock, volume: 70 }

  refusal:
    step: 35
    volume: 50
    layers:
      buzz: { notes: "Bb2:2 . A2:3", synth: { wave: square, detune: 45, release: 20, low_pass: 1500 } }

  hint:
    step: 110
    volume: 50
    layers:
      chime: { notes: "B5 F#5:2", instrument: sfx_chime }

  level_up:
    step: 70
    volume: 100
    layers:
      run: { notes: "E4 B4 E5 F#5 G#5 B5+E5:7", instrument: lead_guitar, volume: 130 }
      chord: { notes: "E2m . E2m E2m . E2:7", instrument: rhythm_guitar }
      sparkle: { notes: ".:5 E6 G#6 B6:3", instrument: sfx_chime, volume: 22 }

  # It starts with boss_death, and rests until the worst of that is over.
  boss_victory:
    ducks: true
    step: 100
    volume: 100
    layers:
      lead: { notes: ".:8 G4 C5 E5:2 A4 D5 F#5:2 G#5:10", instrument: lead_guitar, volume: 130 }
      twin: { notes: ".:8 E4 G4 C5:2 F#4 A4 D5:2 E5:10", instrument: lead_guitar, volume: 90 }
      chords: { notes: ".:8 C3:2 C3m C3m D3:2 D3m D3m E3:10", instrument: rhythm_guitar }
      bass: { notes: ".:8 C2:4 D2:4 E2:10", instrument: bass, volume: 70 }
      kick: { notes: ".:8 x... x.xx X", instrument: kick, volume: 40 }
      crash: { notes: ".:16 X:4", instrument: crash, volume: 70 }

  final_victory:
    ducks: true
    step: 115
    volume: 100
    layers:
      lead: { notes: "B4:3 E5 G5:2 F#5 E5 G5:3 E5 C5:2 E5 G5 A5:3 F#5 D5 F#5 A5 D6 B5:16", instrument: lead_guitar, volume: 130 }
      twin: { notes: "G4:3 B4 E5:2 D5 B4 E5:3 C5 G4:2 C5 E5 F#5:3 D5 A4 D5 F#5 A5 G#5:16", instrument: lead_guitar, volume: 90 }
      chords: { notes: "(E2:2 E2m E2m)*2 (C3:2 C3m C3m)*2 (D3:2 D3m D3m)*2 E2:16", instrument: rhythm_guitar }
      bass: { notes: "E2:8 C2:8 D2:8 E2:16", instrument: bass, volume: 70 }
      choir: { notes: "E4+G4+B4:8 E4+G4+C5:8 F#4+A4+D5:8 G#4+B4+E5:20", instrument: choir }
      kick: { notes: "(x.xx)*6 X", instrument: kick, volume: 40 }
      snare: { notes: "(....x...)*2 ....xxxx", instrument: snare, volume: 35 }
      crash: { notes: "x:24 X:8", instrument: crash, volume: 70 }
      bell: { notes: ".:24 E5:4 B5:4 E6:4", instrument: bell, volume: 50 }
