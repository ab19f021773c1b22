# The band that plays every track.
instruments:
  # Power chords: each note brings its fifth and octave. Write `E2m` for a palm mute.
  rhythm_guitar:
    wave: saw
    chord: [7, 12]
    doubled: true
    drive: 85
    decay: 1500
    sustain: 60
    release: 25
    low_pass: 4200
    high_pass: 85
    volume: 46

  # Single notes through the same amplifier, for runs and tremolo picking.
  riff_guitar:
    extends: rhythm_guitar
    chord: []
    detune: 6
    volume: 36

  lead_guitar:
    wave: pulse
    drive: 55
    vibrato: 35
    slide: -1
    slide_time: 35
    attack: 4
    decay: 900
    sustain: 75
    release: 70
    low_pass: 4600
    high_pass: 220
    echo: 35
    volume: 46

  acoustic_guitar: { wave: pluck, release: 900, low_pass: 5200, high_pass: 70, echo: 25, volume: 90 }
  bass: { wave: saw, drive: 18, decay: 320, sustain: 55, release: 20, low_pass: 700, sweep: 1400, volume: 75 }
  choir: { wave: choir, doubled: true, detune: 14, vibrato: 14, attack: 220, release: 450, high_pass: 150, echo: 40, volume: 22 }
  organ: { wave: organ, detune: 6, attack: 18, release: 140, low_pass: 6500, high_pass: 90, echo: 35, volume: 30 }
  flute: { wave: triangle, noise: 3, vibrato: 22, attack: 45, sustain: 80, release: 120, low_pass: 5000, echo: 40, volume: 45 }
  bell: { wave: metal, decay: 2200, sustain: 0, release: 2000, echo: 40, volume: 45 }

  # Drums are played with `x`, or `X` for an accent. Toms take notes too.
  kick: { pitch: 56, slide: 28, slide_time: 45, noise: 2, attack: 0, decay: 170, sustain: 0, release: 90, volume: 140 }
  snare: { wave: triangle, pitch: 190, slide: 7, slide_time: 30, noise: 62, attack: 0, decay: 210, sustain: 0, release: 190, low_pass: 9000, high_pass: 140, echo: 10, volume: 175 }
  tom: { pitch: 130, slide: 9, slide_time: 130, noise: 7, attack: 0, decay: 340, sustain: 0, release: 260, low_pass: 3500, volume: 95 }
  hat: { wave: noise, attack: 0, decay: 55, sustain: 0, release: 40, high_pass: 6500, low_pass: 12000, volume: 42 }
  ride: { wave: metal, pitch: 2900, noise: 55, attack: 0, decay: 420, sustain: 0, release: 420, high_pass: 4500, low_pass: 11000, volume: 34 }
  crash: { wave: metal, pitch: 1900, noise: 82, attack: 1, decay: 1700, sustain: 0, release: 1700, high_pass: 3600, low_pass: 13000, volume: 52 }
