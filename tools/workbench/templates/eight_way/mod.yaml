# A game is a mod with a `game:` section. Every file here reloads as you save it.
id: my_mod
name: My Mod
description: Gather three moon shards in the ruined garden, and bring them to the gate.
version: 0.1.0

game:
  directions: 8 # the number pad steps diagonally
  tile: 32
  canvas: [640, 360] # the window enlarges this by a whole number
  terminal_canvas: [480, 270] # a terminal has fewer letters to a line
  hero: ranger
  first_level: garden
  palette: night
  pools:
    life: { name: Life, vital: true, icon: icon_heart, color: "#d8566a" } # damage drains the vital pool
  stats:
    might: { name: Might, icon: icon_might }
  bag: 4
  bot: { might: 3, life: 1 } # what `delvers sim` values
  screens: { menu: menu, play: play }
  skin: { background: "#0b0c1c", panel: "#151933", card: "#222848", button: "#2c3a62", border: "#47548a", normal: "#c4cdea" }
