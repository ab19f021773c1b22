# What the sounds share, beside the band. The noises are played with `x`.
instruments:
  sfx_twinkle: { wave: triangle, chord: [12], decay: 320, sustain: 0, release: 220, echo: 22 }
  sfx_glass: { wave: metal, attack: 1, decay: 260, sustain: 0, release: 220, low_pass: 10000, echo: 15 }
  sfx_thump:
    wave: triangle
    slide: 12
    slide_time: 70
    noise: 5
    attack: 1
    decay: 190
    sustain: 0
    release: 80
    low_pass: 1600
  sfx_crunch: { wave: noise, attack: 4, decay: 70, sustain: 0, release: 35, high_pass: 500, low_pass: 3200 }
  sfx_whoosh:
    wave: noise
    attack: 70
    decay: 170
    sustain: 0
    release: 70
    high_pass: 600
    low_pass: 4600
    sweep: -3800
  sfx_hinge:
    wave: pulse
    slide: -9
    slide_time: 380
    drive: 30
    attack: 35
    release: 50
    high_pass: 650
    low_pass: 2300
