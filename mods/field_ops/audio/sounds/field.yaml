# Moving, gear, and what the enemy knows.
sounds:
  step:
    step: 20
    vary: 240
    volume: 35
    layers:
      sole: { notes: "B2:2", instrument: sfx_thud, volume: 30 }
      grit:
        notes: "x:2"
        synth: { wave: noise, attack: 5, decay: 65, sustain: 0, high_pass: 300, low_pass: 1800 }
        volume: 150

  pick_up:
    step: 35
    vary: 50
    volume: 45
    layers:
      pouch: { notes: "x:2", instrument: sfx_cloth, volume: 130 }
      blip: { notes: ". D5 A5", instrument: sfx_beep, volume: 45 }

  equip:
    step: 30
    vary: 70
    volume: 72
    layers:
      strap: { notes: "x:3", instrument: sfx_cloth, volume: 70 }
      catch: { notes: ". D5:3 A5! F5m", instrument: sfx_click, volume: 130 }

  heal:
    step: 60
    volume: 50
    layers:
      wrap: { notes: "x:2 x:2", instrument: sfx_cloth, volume: 90 }
      relief: { notes: ".:2 D4 A4 E5 F#5:3", instrument: keys, volume: 130 }

  hack:
    step: 32
    vary: 20
    volume: 36
    layers:
      data: { notes: "A5 D5 . G#5 E5 E6 . F5 C6 A4 . D6 G#5 .:2 A5 D6:3", instrument: sfx_beep }

  # The motif's tritone, snapped upwards.
  spotted:
    ducks: true
    step: 45
    volume: 95
    layers:
      sting: { notes: "D5 A5 G#5+D6!:5", instrument: lead }
      blow: { notes: ".:2 D3+G#3+D4:4", instrument: stab, volume: 90 }
      drum: { notes: ".:2 D2:4", instrument: tom, volume: 70 }

  lost_track:
    step: 110
    volume: 55
    layers:
      sinking: { notes: "G#5 E5 F5m D5:3", instrument: beacon }
      breath: { notes: "x:3", instrument: sfx_cloth, volume: 25 }
