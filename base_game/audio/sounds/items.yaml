# Handling things, and using them. Weapons and spells are in combat.yaml.
sounds:
  pick_up:
    step: 35
    vary: 60
    volume: 50
    layers:
      lift: { notes: "G4 D5 G5:2", synth: { wave: triangle, slide: -2, slide_time: 25, decay: 170, sustain: 10, release: 50 } }

  drop:
    step: 35
    vary: 120
    volume: 50
    layers:
      weight: { notes: "A2:3", instrument: sfx_thud }
      bounce: { notes: "D4:3 A3m", instrument: sfx_knock, volume: 70 }

  equip:
    step: 40
    vary: 80
    volume: 50
    layers:
      strap: { notes: "x:2", instrument: sfx_swish, volume: 70 }
      buckle: { notes: ".:2 D5 A5:2", instrument: sfx_clink }

  coins:
    step: 24
    vary: 110
    volume: 50
    layers:
      jingle: { notes: "E6:2 A6 F#6:2 B6:3", instrument: sfx_clink }

  buy:
    step: 45
    vary: 20
    volume: 50
    layers:
      counted: { notes: "A6 F#6 G#6 E6", instrument: sfx_clink, volume: 70 }
      counter: { notes: ".:4 A3", instrument: sfx_knock }
      sold: { notes: ".:5 A5+E6:3", instrument: sfx_chime, volume: 60 }

  drink:
    step: 60
    vary: 90
    volume: 75
    layers:
      cork: { notes: C5, instrument: sfx_knock, volume: 70 }
      gulps: { notes: ".:2 A3:2 C4:2 E4:2", instrument: sfx_bubble }

  eat:
    step: 30
    vary: 130
    volume: 100
    layers:
      crunch: { notes: "Xxo.. xo... xo", synth: { wave: noise, attack: 3, decay: 70, sustain: 0, release: 25, high_pass: 400, low_pass: 2600 } }
      jaw: { notes: "D3:5 B2:5 C3:2", instrument: sfx_thud, volume: 22 }

  heal:
    step: 65
    vary: 20
    volume: 75
    layers:
      harp: { notes: "G4 B4 D5 A5 B5:3", instrument: sfx_chime }
      warmth: { notes: "G3+D4:6", synth: { attack: 180, release: 260 }, volume: 30 }

  oil:
    step: 45
    vary: 60
    volume: 50
    layers:
      glugs: { notes: "D4 G4 E4 A4 F#4 B4", instrument: sfx_bubble, volume: 60 }
      flare: { notes: ".:6 x:5", synth: { wave: noise, drive: 30, attack: 60, decay: 550, sustain: 0, release: 200, low_pass: 700, sweep: 1800 } }

  salt:
    step: 35
    vary: 50
    volume: 50
    layers:
      grains: { notes: "x X x . x X x . x x . x", synth: { wave: noise, attack: 10, decay: 90, sustain: 0, release: 50, high_pass: 4500, low_pass: 10000 } }
      charm: { notes: ".:11 E6:3", instrument: sfx_chime, volume: 35 }

  smoke:
    step: 50
    vary: 100
    volume: 60
    layers:
      pop: { notes: "D3:2", instrument: sfx_thud, volume: 45 }
      billow: { notes: "x:10", synth: { wave: noise, attack: 70, decay: 1000, sustain: 0, release: 300, high_pass: 450, low_pass: 1100, sweep: 4000 } }

  acid:
    step: 40
    vary: 90
    volume: 60
    layers:
      flask: { notes: "C6+F#6", instrument: sfx_clink, volume: 70 }
      sizzle: { notes: ". x:12", instrument: sfx_hiss, volume: 90 }
      froth: { notes: ".:3 F5 B5:2 D5 A5:2 Eb5:2 C6", instrument: sfx_bubble, volume: 35 }
