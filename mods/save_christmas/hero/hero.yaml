actors:
  hero:
    name: Robin
    sprite: hero
    glyph: "@"
    color: "#ff6a5a"
    hostile: false
    stats: { hp: 30, stars: 2, lens: 3, level: 1, atk: 10, def: 5, luck: 10 }

systems:
  status: { script: hero/status.rhai }

prompts:
  level_up:
    title: "Level {level}!"
    screen: level_up
    cancel: continue
    options:
      continue: { label: Continue }
