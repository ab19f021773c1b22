# What the sounds share, beside the band. Those that take notes are pitched by them; the noises are played with `x`.
instruments:
  sfx_blip: { wave: square, decay: 160, sustain: 20, release: 30, low_pass: 3800 }
  sfx_chime: { wave: triangle, chord: [12], decay: 450, sustain: 0, release: 300, echo: 30 }
  sfx_clink: { wave: metal, attack: 1, decay: 170, sustain: 0, release: 150, low_pass: 9000 }
  sfx_thud: { wave: triangle, slide: 14, slide_time: 60, noise: 6, drive: 12, attack: 1, decay: 200, sustain: 0, release: 90, low_pass: 1800 }
  sfx_knock: { wave: triangle, chord: [17], slide: 5, slide_time: 12, noise: 22, attack: 1, decay: 60, sustain: 0, release: 35, low_pass: 5500 }
  sfx_bubble: { slide: -12, slide_time: 70, attack: 4, decay: 140, sustain: 0, release: 30 }
  sfx_crack: { wave: noise, attack: 1, decay: 90, sustain: 0, release: 60, high_pass: 700, low_pass: 6000 }
  sfx_swish: { wave: noise, attack: 55, decay: 140, sustain: 0, release: 60, high_pass: 700, low_pass: 4800, sweep: -4000 }
  sfx_hiss: { wave: noise, attack: 30, decay: 900, sustain: 0, release: 250, high_pass: 3200, low_pass: 8500 }
  sfx_rumble: { wave: noise, drive: 35, decay: 1300, sustain: 0, release: 600, low_pass: 260, sweep: 2400 }
  sfx_growl: { wave: choir, chord: [1, 6], slide: 5, slide_time: 900, noise: 14, drive: 45, attack: 50, decay: 1400, sustain: 35, release: 250, low_pass: 2200, echo: 20 }
