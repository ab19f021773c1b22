systems:
  alarm: { script: stealth/alarm_clock.rhai }

actors:
  # Its music is the alarm's: it is on the map only while one lasts.
  responder:
    extends: rifleman
    name: Responder
    description: Called out by the alarm, and gone when it ends.
    tags: [responder]
    music: alarm
    color: "#ff5a8c"

# What fallen.rhai leaves of a beaten enemy.
props:
  body:
    name: Body
    description: Raises the alarm if it is found. Step on it to hide it.
    sprite: body
    glyph: "_"
    color: "#c05050"
    script: stealth/remains.rhai

  sleeper:
    name: Sleeper
    description: Will be woken if found. Step on it to hide it.
    sprite: sleeper
    glyph: z
    color: "#90b0f0"
    tags: [asleep]
    script: stealth/remains.rhai
