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
