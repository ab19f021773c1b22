# Each family has a voice. `spotted` and `creature_death` serve those that have none.
sounds:
  spotted:
    step: 40
    vary: 50
    volume: 70
    layers:
      start: { notes: "A3+Eb4:3", synth: { wave: saw, slide: -7, slide_time: 60, decay: 260, sustain: 15, release: 60, low_pass: 1400, sweep: 3000 } }

  creature_death:
    step: 45
    vary: 150
    volume: 50
    layers:
      cry: { notes: "E4 C4 G#3 D3:2", synth: { wave: square, slide: 3, slide_time: 50, noise: 25, decay: 220, sustain: 0, low_pass: 2600 } }
      fall: { notes: ".:4 C2:3", instrument: sfx_thud }

  goblin_wake:
    step: 35
    vary: 220
    volume: 60
    layers:
      cackle: { notes: "G4:2 . F#4 . F4 . E4:2", synth: { wave: choir, slide: -6, slide_time: 40, noise: 12, drive: 35, attack: 5, release: 22, high_pass: 450, low_pass: 4200 } }

  goblin_death:
    step: 45
    vary: 220
    volume: 65
    layers:
      squeal: { notes: "C4:6", synth: { wave: choir, slide: 17, slide_time: 520, noise: 12, drive: 40, attack: 10, decay: 650, sustain: 0, release: 60, high_pass: 350, low_pass: 4200 } }
      fall: { notes: ".:5 E2:2", instrument: sfx_thud, volume: 60 }

  bones_wake:
    step: 38
    vary: 140
    volume: 70
    layers:
      teeth: { notes: "(D5 G#5)*2 . D5 G#5 B5!", instrument: sfx_knock }

  bones_death:
    step: 24
    vary: 140
    volume: 90
    layers:
      snap: { notes: "X:2", instrument: sfx_crack, volume: 60 }
      clatter: { notes: "A5! Eb5 F#5:2 C5 E5:2 G4:3 Bb4:3 D4:4 F4m:2 C4m", instrument: sfx_knock }

  flesh_wake:
    step: 60
    vary: 180
    volume: 65
    layers:
      groan: { notes: "G2:8", synth: { wave: choir, detune: 45, slide: -4, slide_time: 400, vibrato: 70, noise: 6, attack: 130, decay: 900, sustain: 30, release: 160, low_pass: 1200 } }

  flesh_death:
    step: 40
    vary: 160
    volume: 60
    layers:
      splat: { notes: "x:6", synth: { wave: noise, drive: 25, decay: 330, sustain: 0, release: 90, low_pass: 350, sweep: 3200 } }
      gurgle: { notes: ". A4 D4 F#4:2 B3:2 G3:2", instrument: sfx_bubble, volume: 40 }

  demon_wake:
    step: 55
    vary: 150
    volume: 65
    layers:
      snarl: { notes: "D2:2 Ab2:5", synth: { wave: saw, chord: [1], slide: -7, slide_time: 150, noise: 15, drive: 65, attack: 20, decay: 600, sustain: 20, release: 90, low_pass: 2600 } }

  demon_death:
    step: 55
    vary: 130
    volume: 90
    layers:
      howl: { notes: "A1:9", synth: { wave: saw, chord: [6], slide: 24, slide_time: 750, noise: 15, drive: 65, attack: 8, decay: 1000, sustain: 0, release: 150, low_pass: 900, sweep: 2600 } }
      ice: { notes: ".:6 F6 B5 D6", instrument: sfx_clink, volume: 25 }

  shadow_wail:
    step: 70
    vary: 200
    volume: 50
    layers:
      wail: { notes: "D5:6", synth: { chord: [1], slide: 7, slide_time: 1100, vibrato: 60, attack: 220, decay: 700, sustain: 10, release: 220, echo: 50 } }
      breath: { notes: "x:4", synth: { wave: noise, attack: 260, release: 200, high_pass: 1500, low_pass: 3200 }, volume: 80 }

  boss_roar:
    step: 100
    vary: 80
    volume: 100
    layers:
      throat: { notes: "E2:10", instrument: sfx_growl }
      ground: { notes: "x:8", instrument: sfx_rumble, volume: 80 }

  boss_phase:
    ducks: true
    step: 85
    volume: 100
    layers:
      chords: { notes: "E2m E2m E2m . F2:2 Bb2:8", instrument: rhythm_guitar }
      kick: { notes: "xxx. x. X", instrument: kick, volume: 35 }
      throat: { notes: ".:6 Bb2:7", instrument: sfx_growl, volume: 35 }
      crash: { notes: ".:6 x", instrument: crash, volume: 60 }

  boss_death:
    ducks: true
    step: 70
    volume: 100
    layers:
      scream: { notes: "E2:11", synth: { wave: choir, chord: [1, 6], slide: 22, slide_time: 1200, noise: 14, drive: 55, attack: 10, decay: 2000, sustain: 0, release: 300, low_pass: 3200, echo: 30 } }
      blasts: { notes: "x:3 x:3 X:12", instrument: sfx_rumble, volume: 90 }
      falls: { notes: "E2:3 C2:3 G1!:5", instrument: sfx_thud, volume: 80 }

  summon:
    step: 75
    vary: 40
    volume: 70
    layers:
      call: { notes: "E3 G3 Bb3 C#4 E4+Bb4:3", synth: { wave: organ, detune: 30, attack: 35, release: 180, low_pass: 3000, echo: 45 } }
      coming: { notes: "x:5", synth: { wave: noise, attack: 360, release: 70, high_pass: 300, low_pass: 2200 }, volume: 110 }

  bell_toll:
    step: 100
    vary: 20
    volume: 90
    layers:
      bronze: { notes: "G3:8", synth: { wave: metal, detune: 9, chord: [12], decay: 2200, sustain: 0, release: 1100, echo: 30 } }
      clapper: { notes: G4, instrument: sfx_knock, volume: 50 }

  stalker_heartbeat:
    step: 95
    volume: 100
    layers:
      heart: { notes: "(E2!:2 C2:5)*2", synth: { wave: triangle, slide: 9, slide_time: 70, drive: 55, attack: 6, decay: 260, sustain: 0, release: 50, low_pass: 650 } }
      valve: { notes: "(G3m:2 E3m:5)*2", instrument: sfx_thud, volume: 70 }

  stalker_rise:
    step: 110
    volume: 100
    layers:
      drone: { notes: "E2+F2:11", synth: { wave: saw, detune: 25, slide: -12, slide_time: 1500, drive: 30, attack: 900, release: 350, low_pass: 1100, echo: 30 } }
      shriek: { notes: ".:3 Bb5+B5+F6:8", synth: { wave: choir, slide: -5, slide_time: 1100, vibrato: 50, attack: 750, release: 400, echo: 50 }, volume: 35 }
      heart: { notes: ".:10 C2!:2 A1:3", instrument: sfx_thud, volume: 100 }
