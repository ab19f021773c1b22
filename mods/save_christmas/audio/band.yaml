# The village band, which plays every track.
instruments:
  # A filter that closes as the note rings leaves the upper tones to the strike alone.
  music_box:
    chord: [12, 31]
    attack: 1
    decay: 1300
    sustain: 0
    release: 900
    low_pass: 1300
    sweep: 3500
    echo: 28
    volume: 70
  celesta: { wave: triangle, attack: 2, decay: 900, sustain: 0, release: 700, echo: 35, volume: 70 }
  handbell:
    chord: [12, 19]
    detune: 5
    attack: 1
    decay: 1900
    sustain: 0
    release: 1500
    low_pass: 3200
    echo: 30
    volume: 55
  tower_bell: { wave: metal, decay: 2400, sustain: 0, release: 2000, low_pass: 4500, echo: 25, volume: 50 }
  harp: { wave: pluck, release: 600, low_pass: 3800, high_pass: 80, echo: 20, volume: 60 }
  pizzicato:
    wave: saw
    attack: 3
    decay: 260
    sustain: 0
    release: 110
    low_pass: 900
    sweep: 2200
    echo: 12
    volume: 80

  flute:
    wave: triangle
    noise: 2
    vibrato: 18
    attack: 30
    sustain: 80
    release: 110
    low_pass: 5500
    echo: 28
    volume: 45
  clarinet: { wave: square, vibrato: 8, attack: 30, sustain: 85, release: 90, low_pass: 1900, echo: 20, volume: 35 }
  accordion: { wave: pulse, detune: 13, attack: 18, release: 60, low_pass: 3000, high_pass: 180, echo: 12, volume: 35 }
  horn:
    wave: saw
    detune: 4
    vibrato: 10
    attack: 45
    release: 140
    low_pass: 1400
    sweep: -700
    echo: 30
    volume: 50
  trumpet:
    wave: saw
    vibrato: 20
    slide: -1
    slide_time: 30
    attack: 10
    decay: 260
    sustain: 75
    release: 60
    low_pass: 3200
    sweep: 1800
    echo: 20
    volume: 60
  strings:
    wave: saw
    doubled: true
    detune: 12
    attack: 160
    release: 320
    low_pass: 2200
    high_pass: 160
    echo: 22
    volume: 14
  choir:
    wave: choir
    doubled: true
    detune: 12
    vibrato: 12
    attack: 240
    release: 450
    high_pass: 170
    echo: 35
    volume: 14
  organ: { wave: organ, detune: 6, attack: 12, release: 90, low_pass: 5200, high_pass: 110, echo: 22, volume: 35 }
  upright_bass:
    wave: triangle
    chord: [12]
    attack: 5
    decay: 900
    sustain: 25
    release: 110
    low_pass: 600
    sweep: 700
    volume: 60
  tuba: { wave: saw, attack: 12, decay: 240, sustain: 60, release: 45, low_pass: 520, sweep: 900, volume: 70 }

  # Played with `x`, or `X` for an accent. The timpani and the woodblock take notes too.
  sleigh_bells:
    wave: metal
    pitch: 2700
    chord: [1, 3]
    detune: 60
    noise: 35
    attack: 7
    decay: 190
    sustain: 0
    release: 140
    high_pass: 4200
    low_pass: 11000
    volume: 35
  woodblock:
    pitch: 880
    chord: [17]
    slide: 3
    slide_time: 10
    noise: 8
    attack: 1
    decay: 55
    sustain: 0
    release: 35
    volume: 55
  brush: { wave: noise, attack: 12, decay: 150, sustain: 0, release: 90, high_pass: 1800, low_pass: 7000, volume: 40 }
  kick: { pitch: 58, slide: 22, slide_time: 45, attack: 1, decay: 190, sustain: 0, release: 90, volume: 110 }
  snare:
    wave: triangle
    pitch: 215
    slide: 5
    slide_time: 25
    noise: 66
    attack: 1
    decay: 160
    sustain: 0
    release: 130
    low_pass: 9000
    high_pass: 170
    volume: 130
  timpani:
    pitch: 98
    chord: [7]
    slide: 2
    slide_time: 70
    noise: 9
    attack: 2
    decay: 800
    sustain: 0
    release: 600
    low_pass: 700
    sweep: 900
    volume: 90
  cymbal:
    wave: metal
    pitch: 2100
    noise: 80
    decay: 1600
    sustain: 0
    release: 1400
    high_pass: 3800
    low_pass: 12000
    volume: 45
  wind: { wave: noise, attack: 1800, release: 2000, high_pass: 350, low_pass: 900, volume: 25 }
