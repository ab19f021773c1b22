# Footsteps on each kind of ground, doors and levers, and what fire, water and ice do.
sounds:
  step_grass:
    step: 22
    vary: 300
    volume: 25
    layers:
      heel: { notes: "C3:2", synth: { slide: 5, slide_time: 25, decay: 55, sustain: 0, release: 25 }, volume: 22 }
      blades: { notes: "x:2 o:2", synth: { wave: noise, attack: 16, decay: 90, sustain: 0, release: 35, high_pass: 1700, low_pass: 5200 }, volume: 70 }

  step_water:
    step: 25
    vary: 300
    volume: 21
    layers:
      slosh: { notes: "x:4", synth: { wave: noise, attack: 14, decay: 160, sustain: 0, release: 40, high_pass: 600, low_pass: 3200, sweep: -1800 }, volume: 100 }
      drops: { notes: "A4:2 E5m C5m", instrument: sfx_bubble, volume: 28 }

  step_mud:
    step: 25
    vary: 280
    volume: 32
    layers:
      squelch: { notes: "x:3", synth: { wave: noise, attack: 12, decay: 130, sustain: 0, release: 30, high_pass: 150, low_pass: 450, sweep: 1100 }, volume: 170 }
      suck: { notes: "A2:3 F3:2", instrument: sfx_bubble, volume: 34 }

  step_ice:
    step: 18
    vary: 220
    volume: 29
    layers:
      heel: { notes: "A4", instrument: sfx_knock, volume: 50 }
      tick: { notes: "F#6", synth: { wave: metal, attack: 1, decay: 70, sustain: 0, release: 50, low_pass: 7000 }, volume: 30 }
      skid: { notes: ". x:3", synth: { wave: noise, attack: 14, decay: 80, sustain: 0, release: 25, high_pass: 3000, low_pass: 7000 }, volume: 30 }

  step_snow:
    step: 18
    vary: 260
    volume: 26
    layers:
      crunch: { notes: "oxxxo", synth: { wave: noise, attack: 2, decay: 35, sustain: 0, release: 15, high_pass: 600, low_pass: 2600 }, volume: 130 }
      weight: { notes: "A2:4", synth: { attack: 12, decay: 90, sustain: 0, release: 25 }, volume: 22 }

  step_planks:
    step: 22
    vary: 220
    volume: 27
    layers:
      board: { notes: "G3:2 D3m", instrument: sfx_knock, volume: 80 }
      hollow: { notes: "C3:3", synth: { wave: triangle, decay: 120, sustain: 0, release: 35 }, volume: 28 }

  step_stones:
    step: 20
    vary: 300
    volume: 35
    layers:
      heel: { notes: "D3:2", synth: { slide: 7, slide_time: 25, decay: 60, sustain: 0, release: 25 }, volume: 30 }
      pebbles: { notes: "E5 B5m . G5m", instrument: sfx_knock, volume: 45 }
      grit: { notes: "x.oo", synth: { wave: noise, attack: 2, decay: 40, sustain: 0, release: 20, high_pass: 900, low_pass: 3800 }, volume: 75 }

  door_open:
    step: 40
    vary: 120
    volume: 60
    layers:
      latch: { notes: "E5 A4m", instrument: sfx_knock, volume: 80 }
      hinge: { notes: ".:2 G2:6", synth: { wave: pulse, slide: -11, slide_time: 300, vibrato: 60, drive: 35, attack: 50, release: 60, high_pass: 500, low_pass: 1900 }, volume: 50 }

  door_shut:
    step: 35
    vary: 110
    volume: 55
    layers:
      swing: { notes: "x:2", instrument: sfx_swish, volume: 25 }
      frame: { notes: ".:2 F2:4", instrument: sfx_thud, volume: 80 }
      latch: { notes: ".:2 E3:2 B4m", instrument: sfx_knock, volume: 90 }

  unlock:
    step: 40
    vary: 50
    volume: 65
    layers:
      key: { notes: "B5m D6m", instrument: sfx_clink, volume: 60 }
      wards: { notes: ".:3 E5m F5m G5m", instrument: sfx_knock, volume: 90 }
      bolt: { notes: ".:7 A3:2", instrument: sfx_knock, volume: 110 }
      spring: { notes: ".:7 A4+E5:3", instrument: sfx_clink, volume: 70 }

  gate_rise:
    step: 40
    vary: 50
    volume: 75
    layers:
      ratchet: { notes: "C4:2 G4m:2 C#4:2 G#4m:2 D4:2 A4m:2 Eb4:2 Bb4m:2 E4:2", instrument: sfx_clink, volume: 60 }
      grind: { notes: "A1:18", synth: { wave: saw, detune: 60, slide: -5, slide_time: 700, noise: 45, drive: 30, attack: 100, release: 80, high_pass: 70, low_pass: 800 }, volume: 40 }
      stop: { notes: ".:19 A2:4", instrument: sfx_thud, volume: 60 }
      bars: { notes: ".:19 E3+Bb3:5", instrument: sfx_clink, volume: 70 }

  lever_pull:
    step: 35
    vary: 70
    volume: 70
    layers:
      teeth: { notes: "A4m G4m F4m Eb4m", instrument: sfx_knock, volume: 90 }
      clunk: { notes: ".:5 C3:4", instrument: sfx_thud, volume: 70 }
      iron: { notes: ".:5 G3+C#4:3", instrument: sfx_clink, volume: 70 }

  secret_found:
    step: 80
    volume: 75
    layers:
      wonder: { notes: "E5 B4 F#5 G5:2 C#6:4", instrument: sfx_chime }
      hush: { notes: "E3+B3:4 A3+E4:5", instrument: choir, volume: 80 }

  # Heard in every round while a fire spreads, so it is nearly as soft as a step.
  ignite:
    step: 35
    vary: 300
    volume: 32
    layers:
      whoosh: { notes: "x:6", synth: { wave: noise, attack: 80, decay: 300, sustain: 0, release: 110, high_pass: 140, low_pass: 1500, sweep: -1100 }, volume: 150 }
      embers: { notes: ".:4 o . o", instrument: sfx_crack, volume: 22 }

  steam_hiss:
    step: 50
    vary: 150
    volume: 38
    layers:
      jet: { notes: "x:9", instrument: sfx_hiss, volume: 90 }
      puff: { notes: "x:3", synth: { wave: noise, attack: 15, decay: 240, sustain: 0, release: 80, high_pass: 500, low_pass: 2200 }, volume: 80 }

  gas_leak:
    step: 50
    vary: 120
    volume: 50
    layers:
      valve: { notes: "F4", instrument: sfx_knock, volume: 60 }
      seep: { notes: ". x:11", synth: { wave: noise, attack: 160, decay: 900, sustain: 30, release: 220, high_pass: 1100, low_pass: 2400, sweep: 1200 }, volume: 110 }
      wheeze: { notes: ".:2 Bb5:9", synth: { slide: 3, slide_time: 500, vibrato: 70, attack: 180, decay: 600, sustain: 20, release: 160 }, volume: 8 }

  fuse:
    step: 28
    vary: 140
    volume: 60
    layers:
      fizz: { notes: "x:16", synth: { wave: noise, attack: 20, decay: 300, sustain: 60, release: 90, high_pass: 4200, low_pass: 9500 }, volume: 45 }
      sparks: { notes: "X.ox.o.xo..Xo.x.o", synth: { wave: noise, attack: 1, decay: 25, sustain: 0, release: 12, high_pass: 2000, low_pass: 7000 }, volume: 110 }

  ice_crack:
    step: 22
    vary: 160
    volume: 70
    layers:
      splits: { notes: "X..o.xo", synth: { wave: noise, attack: 1, decay: 35, sustain: 0, release: 20, high_pass: 1500, low_pass: 8000 }, volume: 120 }
      sheet: { notes: "B4:5 F5m:4", synth: { slide: 24, slide_time: 110, attack: 1, decay: 190, sustain: 0, release: 60, echo: 20 }, volume: 30 }

  ice_break:
    step: 30
    vary: 110
    volume: 80
    layers:
      snap: { notes: "X:2 x:2 o", instrument: sfx_crack, volume: 90 }
      slab: { notes: "D3:4", instrument: sfx_thud, volume: 45 }
      shards: { notes: ". A6+Eb7 F6 C7:2 G#6 D7m:2 F#6m:2 B6m", instrument: sfx_clink, volume: 55 }

  freeze_over:
    step: 45
    vary: 80
    volume: 45
    layers:
      rime: { notes: "x:8", synth: { wave: noise, attack: 260, release: 90, high_pass: 3000, low_pass: 9000, sweep: -5000 }, volume: 40 }
      crystals: { notes: "C6m:2 F#6m:2 G6m B6m C#7m F#7:3", instrument: sfx_chime, volume: 60 }
      set: { notes: ".:5 o . o x", instrument: sfx_crack, volume: 45 }

  splash:
    step: 40
    vary: 160
    volume: 70
    layers:
      plunge: { notes: "G3:3", instrument: sfx_bubble, volume: 60 }
      spray: { notes: "x:8", synth: { wave: noise, attack: 12, decay: 480, sustain: 0, release: 150, high_pass: 500, low_pass: 2400, sweep: 4000 }, volume: 110 }
      drops: { notes: ".:4 D5 A5:2 F5 C6m:2 G5m", instrument: sfx_bubble, volume: 28 }

  long_fall:
    step: 60
    vary: 70
    volume: 50
    layers:
      whistle: { notes: "E4:15", synth: { wave: triangle, slide: 26, slide_time: 1200, vibrato: 25, attack: 50, decay: 2200, sustain: 0, release: 200, echo: 25 }, volume: 55 }
      wind: { notes: "x:14", synth: { wave: noise, attack: 200, decay: 1500, sustain: 0, release: 250, high_pass: 250, low_pass: 700, sweep: 1600 }, volume: 60 }

  bridge_snap:
    step: 35
    vary: 80
    volume: 90
    layers:
      strain: { notes: "D2:5", synth: { wave: pulse, slide: -9, slide_time: 200, drive: 40, attack: 50, release: 15, high_pass: 400, low_pass: 1700 }, volume: 40 }
      snap: { notes: ".:5 X:2 x", instrument: sfx_crack }
      rope: { notes: ".:5 A2:6", synth: { wave: pluck, slide: 7, slide_time: 160, drive: 20, attack: 1, decay: 380, sustain: 0, release: 120, low_pass: 2800 }, volume: 55 }
      planks: { notes: ".:9 A3:2 E3 G3:3 D3m:3 B2m", instrument: sfx_knock, volume: 80 }

  wall_crumble:
    step: 45
    vary: 100
    volume: 90
    layers:
      collapse: { notes: "x:14", instrument: sfx_rumble, volume: 100 }
      blocks: { notes: "C2:3 G2:2 D2:4 A2m:3 E2m:2", instrument: sfx_thud, volume: 55 }
      rubble: { notes: "x.o.xo.o..o.o..o", instrument: sfx_crack, volume: 40 }

  web_tear:
    step: 16
    vary: 180
    volume: 55
    layers:
      rip: { notes: "o.ooxoxxXxo", synth: { wave: noise, attack: 1, decay: 28, sustain: 0, release: 12, high_pass: 1300, low_pass: 5200 }, volume: 130 }
      strands: { notes: ".:3 E5m:4 A5m:3 D6m:3", synth: { wave: pluck, slide: -5, slide_time: 40, attack: 1, decay: 100, sustain: 0, release: 40, low_pass: 5000 }, volume: 45 }

  gong:
    step: 100
    vary: 40
    volume: 90
    layers:
      mallet: { notes: "A2:2", instrument: sfx_thud, volume: 45 }
      bronze: { notes: "A2+Eb3+Bb3:12", synth: { wave: metal, detune: 25, slide: 1, slide_time: 400, attack: 3, decay: 2400, sustain: 0, release: 900, low_pass: 4200, echo: 25 }, volume: 80 }
      shimmer: { notes: "D5+G#5:9", synth: { wave: metal, detune: 45, noise: 15, attack: 160, decay: 1500, sustain: 0, release: 600, high_pass: 700, low_pass: 5000 }, volume: 25 }

  holy_chime:
    step: 70
    vary: 15
    volume: 70
    layers:
      bells: { notes: "D5+A5:2 F#6 A6:5", instrument: sfx_chime, volume: 80 }
      voices: { notes: "D4+F#4+A4+D5:8", instrument: choir, volume: 130 }

  lava_hiss:
    step: 50
    vary: 130
    volume: 60
    layers:
      sear: { notes: "x:10", synth: { wave: noise, drive: 25, attack: 15, decay: 800, sustain: 0, release: 220, high_pass: 1500, low_pass: 3200, sweep: 3500 }, volume: 60 }
      glop: { notes: "G2:3 C3:2 F2:3 Bb2m:2", instrument: sfx_bubble, volume: 60 }
      spit: { notes: ".:2 o .:2 o o . o", instrument: sfx_crack, volume: 35 }
