# The colours of every sprite, one character each. "." is always transparent.
palettes:
  night:
    colors:
      "0": "#0b0c1c" # ink
      "1": "#151a30" # night
      "2": "#1f2842" # dusk
      "3": "#253049" # floor joint
      "4": "#2f3c56" # floor
      "5": "#36455f" # floor light
      "6": "#4a5878" # stone dark
      "7": "#667698" # stone
      "8": "#8e9dbb" # stone light
      "9": "#c6d2e6" # silver
      "a": "#11222e" # thicket
      "b": "#19373c" # leaf shade
      "c": "#2b4b4e" # moss
      "d": "#386c56" # leaf
      "e": "#5c9a5c" # green
      "f": "#9ccb6c" # green light
      "g": "#e4eea8" # green pale
      "s": "#144c62" # teal dark
      "t": "#1a8088" # teal
      "u": "#35b8a8" # teal light
      "v": "#a0f4e4" # mint
      "i": "#1b3464" # water dark
      "j": "#234a82" # water
      "k": "#4080bc" # water light
      "l": "#86c8f4" # moonlight
      "m": "#4a1f30" # wine
      "n": "#9c3c30" # rust
      "o": "#de6c2c" # orange
      "p": "#f9a040" # amber
      "q": "#ffd772" # gold
      "r": "#e0b49c" # cream shade
      "w": "#fff6e4" # cream
      "B": "#7a4c3e" # brown
      "x": "#2e1f52" # violet dark
      "y": "#54368a" # violet
      "z": "#8a58c0" # violet light
      "Z": "#cc9cf0" # lilac
      "R": "#d4324e" # red
      "P": "#ff8fa8" # pink
      "h": "#0b0c1c66" # shadow, translucent
