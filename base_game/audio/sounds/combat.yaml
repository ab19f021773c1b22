# Blows, missiles and spells. A blow dealt is bright and dry, and a blow taken is low and rough.
sounds:
  hit_dealt:
    step: 20
    vary: 160
    volume: 100
    layers:
      edge: { notes: "x:3", instrument: sfx_crack }
      body: { notes: "G3:3", instrument: sfx_thud, volume: 70 }

  hit_taken:
    step: 30
    vary: 120
    volume: 100
    layers:
      body: { notes: "G2:4", instrument: sfx_thud, volume: 70 }
      grunt: { notes: "C#3:5", synth: { wave: saw, slide: 10, slide_time: 170, noise: 25, drive: 55, decay: 350, sustain: 0, release: 60, low_pass: 1700 } }

  hit_blocked:
    step: 30
    vary: 100
    volume: 75
    layers:
      ring: { notes: "A5+Bb5:3", instrument: sfx_clink }
      strike: { notes: x, instrument: sfx_crack, volume: 40 }

  hero_death:
    ducks: true
    step: 150
    volume: 100
    layers:
      chords: { notes: "E3:3 Bb2:3 F2:3 E2:8", instrument: rhythm_guitar }
      dive: { notes: "B4:3 Bb4:3 F4:3 E4:8", instrument: lead_guitar, volume: 80 }
      drums: { notes: "E3:3 C3:3 A2:3 E2:3", instrument: tom, volume: 60 }
      knell: { notes: ".:9 E3:6", instrument: bell, volume: 160 }
      mourners: { notes: ".:9 E3+G3+B3:11", instrument: choir }

  # Two rising tritones, like nothing else in a fight.
  warning:
    step: 55
    volume: 90
    layers:
      alarm: { notes: "(E4 Bb4:2)*2", synth: { wave: pulse, chord: [12], detune: 18, decay: 220, sustain: 40, low_pass: 3000, echo: 15 } }

  bow:
    step: 30
    vary: 110
    volume: 45
    layers:
      string: { notes: "D3:3", synth: { wave: pluck, drive: 20, attack: 1, decay: 280, sustain: 0, release: 100, low_pass: 3500 } }
      arrow: { notes: "x:4", instrument: sfx_swish, volume: 45 }

  throw:
    step: 30
    vary: 180
    volume: 45
    layers:
      air: { notes: "x:4", instrument: sfx_swish }

  blast:
    step: 40
    vary: 130
    volume: 100
    layers:
      boom: { notes: "A1:8", instrument: sfx_thud, volume: 70 }
      roar: { notes: "x:12", instrument: sfx_rumble, volume: 160 }
      debris: { notes: "X:5 o:2 o:3 o", instrument: sfx_crack, volume: 50 }

  # Rocks, bones and whatever else lands on marked floor.
  crush:
    step: 35
    vary: 150
    volume: 100
    layers:
      weight: { notes: "A2!:3 E2:2 C3:2 G2:3", instrument: sfx_thud }
      chips: { notes: "X:2 x o:2 x:2 o:2 o", instrument: sfx_crack, volume: 110 }

  bolt:
    step: 45
    vary: 120
    volume: 65
    layers:
      zap: { notes: "A4:4", synth: { wave: pulse, detune: 35, slide: 22, slide_time: 220, decay: 400, sustain: 0, release: 60, low_pass: 5000, echo: 25 } }

  lightning:
    step: 22
    vary: 100
    volume: 100
    layers:
      arc: { notes: "F#3! C5 . G3 Eb5! . A3 F5 . . Bb3:2", synth: { wave: saw, noise: 35, slide: 19, slide_time: 25, drive: 70, attack: 1, release: 12, high_pass: 400, low_pass: 8000 } }
      thunder: { notes: ".:6 x:10", instrument: sfx_rumble, volume: 110 }

  frost:
    step: 35
    vary: 70
    volume: 60
    layers:
      shards: { notes: "B6! F6 A6 Eb6 G6 C#6:4", instrument: sfx_clink }
      rime: { notes: "x:7", instrument: sfx_hiss, volume: 30 }

  fire:
    step: 45
    vary: 130
    volume: 70
    layers:
      flame: { notes: "x:9", synth: { wave: noise, drive: 40, attack: 110, decay: 800, sustain: 0, release: 260, low_pass: 650, sweep: 1500 } }
      sparks: { notes: ".:3 x . o x .:2 o . x . o", instrument: sfx_crack, volume: 22 }

  ward:
    step: 80
    vary: 20
    volume: 60
    layers:
      shell: { notes: "E4+B4+F#5:4", synth: { wave: organ, detune: 16, slide: -5, slide_time: 200, attack: 130, release: 240, low_pass: 3800, echo: 35 } }

  poison:
    step: 75
    vary: 90
    volume: 45
    layers:
      queasy: { notes: "Ab3 G3 Db3:3", synth: { wave: square, detune: 70, slide: 3, slide_time: 90, vibrato: 150, attack: 15, release: 80, low_pass: 500, sweep: 1500 } }
      froth: { notes: ". D5:2 Ab4", instrument: sfx_bubble, volume: 60 }

  stun:
    step: 55
    vary: 60
    volume: 90
    layers:
      bonk: { notes: F4, instrument: sfx_knock }
      stars: { notes: ". C6:8", synth: { wave: triangle, detune: 25, vibrato: 300, attack: 20, decay: 1100, sustain: 0, release: 120 }, volume: 40 }
