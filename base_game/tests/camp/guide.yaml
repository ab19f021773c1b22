name: The guide teaches the ground, elites, lairs, runes and gold
map: "#@g#"
legend: { g: guide }
steps:
  - right
  - expect: { options: [quest, fighting, gear, death, survival, tricks, leave] }
  - choose tricks
  - expect: { options: [ground, elites, lairs, runes, gold, back] }
  - choose ground
  - expect: { prompt: guide_ground }
  - choose back
  - choose elites
  - expect: { prompt: guide_elites }
  - choose back
  - choose lairs
  - expect: { prompt: guide_lairs }
  - choose back
  - choose runes
  - expect: { prompt: guide_runes }
  - choose back
  - choose gold
  - expect: { prompt: guide_gold }
  - choose back
  - choose back
  - expect: { prompt: guide, turn: 1 }
