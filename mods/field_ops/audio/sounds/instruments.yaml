# What the sounds share, beside the band. The noises are played with `x`.
instruments:
  sfx_beep: { wave: square, decay: 120, sustain: 40, release: 20, low_pass: 3000 }
  sfx_click: { wave: metal, noise: 45, attack: 1, decay: 40, sustain: 0, release: 25, high_pass: 500, low_pass: 7000 }
  sfx_thud:
    wave: triangle
    slide: 14
    slide_time: 55
    noise: 6
    drive: 12
    attack: 1
    decay: 190
    sustain: 0
    release: 80
    low_pass: 1600
  sfx_report:
    wave: noise
    drive: 45
    attack: 1
    decay: 170
    sustain: 0
    release: 120
    high_pass: 180
    low_pass: 1500
    sweep: 7000
  sfx_cloth: { wave: noise, attack: 25, decay: 120, sustain: 0, release: 50, high_pass: 600, low_pass: 3000 }
  sfx_gas: { wave: noise, attack: 45, decay: 1300, sustain: 0, release: 350, high_pass: 2200, low_pass: 6500 }
  sfx_rumble: { wave: noise, drive: 35, decay: 1500, sustain: 0, release: 700, low_pass: 240, sweep: 2200 }
