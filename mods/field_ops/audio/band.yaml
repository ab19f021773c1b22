# The synthesisers and drums that play every track.
instruments:
  # These carry the motif: root, fifth, sharp fourth, second, third.
  beacon:
    wave: triangle
    chord: [12]
    attack: 3
    decay: 1100
    sustain: 10
    release: 500
    low_pass: 2400
    echo: 50
    volume: 55
  lead:
    wave: saw
    detune: 9
    vibrato: 16
    slide: -1
    slide_time: 50
    attack: 14
    decay: 500
    sustain: 75
    release: 130
    low_pass: 2000
    sweep: 1800
    echo: 35
    volume: 50
  brass:
    wave: saw
    detune: 7
    attack: 55
    decay: 380
    release: 200
    low_pass: 1600
    sweep: -1000
    echo: 28
    volume: 45
  keys:
    wave: organ
    attack: 4
    decay: 1400
    sustain: 8
    release: 350
    low_pass: 900
    sweep: 1300
    echo: 30
    volume: 55
  reed:
    wave: triangle
    noise: 7
    vibrato: 24
    slide: -1
    slide_time: 110
    attack: 60
    sustain: 75
    release: 160
    low_pass: 3600
    echo: 45
    volume: 45
  wire: { wave: pluck, drive: 12, release: 700, low_pass: 3400, high_pass: 100, echo: 40, volume: 70 }
  glass:
    detune: 7
    chord: [19]
    attack: 6
    decay: 2200
    sustain: 0
    release: 1400
    low_pass: 2400
    echo: 45
    volume: 55

  pulse:
    wave: pulse
    attack: 2
    decay: 150
    sustain: 0
    release: 60
    low_pass: 700
    sweep: 2000
    high_pass: 120
    echo: 25
    volume: 80
  mallet:
    chord: [24]
    attack: 1
    decay: 260
    sustain: 0
    release: 150
    low_pass: 800
    sweep: 1500
    echo: 20
    volume: 70
  pad:
    wave: saw
    doubled: true
    detune: 16
    attack: 650
    release: 900
    low_pass: 1100
    high_pass: 150
    echo: 25
    volume: 12
  stab:
    wave: saw
    doubled: true
    detune: 14
    drive: 35
    decay: 200
    sustain: 20
    release: 50
    low_pass: 2600
    high_pass: 200
    volume: 30
  siren:
    wave: square
    detune: 12
    slide: -5
    slide_time: 600
    attack: 70
    release: 160
    low_pass: 2200
    echo: 30
    volume: 20
  bass: { wave: saw, attack: 3, decay: 220, sustain: 35, release: 45, low_pass: 380, sweep: 900, volume: 85 }
  driven_bass: { extends: bass, drive: 30, low_pass: 650, sweep: 1800, release: 20 }
  drone: { wave: triangle, chord: [12], attack: 120, release: 400, low_pass: 500, volume: 30 }

  # Played with `x`, or `X` for an accent. The tom and the hand drum take notes too.
  kick: { pitch: 54, slide: 24, slide_time: 45, attack: 1, decay: 210, sustain: 0, release: 110, volume: 110 }
  snare:
    wave: triangle
    pitch: 200
    slide: 6
    slide_time: 25
    noise: 68
    attack: 1
    decay: 170
    sustain: 0
    release: 150
    low_pass: 8500
    high_pass: 160
    echo: 10
    volume: 130
  rim:
    wave: triangle
    pitch: 520
    chord: [15]
    noise: 25
    attack: 1
    decay: 40
    sustain: 0
    release: 25
    echo: 30
    volume: 80
  tom:
    pitch: 95
    slide: 8
    slide_time: 130
    noise: 5
    attack: 1
    decay: 420
    sustain: 0
    release: 300
    low_pass: 2500
    volume: 80
  hand_drum:
    pitch: 210
    slide: 4
    slide_time: 35
    noise: 10
    attack: 1
    decay: 150
    sustain: 0
    release: 100
    low_pass: 3200
    volume: 70
  hat: { wave: noise, attack: 1, decay: 45, sustain: 0, release: 30, high_pass: 6500, low_pass: 12000, volume: 45 }
  shaker: { wave: noise, attack: 14, decay: 70, sustain: 0, release: 40, high_pass: 4200, low_pass: 9000, volume: 35 }
  crash:
    wave: metal
    pitch: 1700
    noise: 84
    decay: 1600
    sustain: 0
    release: 1400
    high_pass: 3400
    low_pass: 12000
    volume: 45
  wind: { wave: noise, attack: 2200, release: 2200, high_pass: 300, low_pass: 850, volume: 25 }
